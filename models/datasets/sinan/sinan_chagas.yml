models:
  - name: sinan_chagas
    description: "Uma linha por notificação de doença de Chagas aguda, em arquivo nacional. Os arquivos do Sinan Windows, como o de 2003, têm outras colunas (nu_idade, con_classi). Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: CHAG
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2000}
        basis: real_files
        references: [CHAGAN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_conclusao, sinan_local_infeccao]
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "B57*"}
    columns:
      - name: in_vincula
        description: Vínculo com outra notificação
        config: {meta: {codes: {"1": Vinculado}}}
      - name: dt_nasc
        description: Data de nascimento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: nduplic_n
        description: Marca de duplicidade
        config: {meta: {codes: {"1": Não é duplicidade, "2": Duplicidade (não contar)}}}
