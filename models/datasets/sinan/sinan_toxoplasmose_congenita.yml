models:
  - name: sinan_toxoplasmose_congenita
    description: "Uma linha por notificação de toxoplasmose congênita, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: TOXC
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2019}
        basis: real_files
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_conclusao, sinan_local_infeccao]
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "P37*|B58*"}
    columns:
      - name: nduplic_n
        description: Marca de duplicidade
        config: {meta: {codes: {"0": Não identificado, "1": Não é duplicidade, "2": Duplicidade (não contar)}}}
      - name: in_vincula
        description: Vínculo com outra notificação
        config: {meta: {codes: {"0": Não vinculado, "1": Vinculado}}}
      - name: classi_fin
        description: Classificação final do caso
        config: {meta: {codes: {"1": Confirmado, "2": Descartado, "8": Inconclusivo}}}
      - name: dt_digita
        description: Data da digitação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: tp_sistema
        description: Campo sem descrição nos documentos consultados
      - name: tpuninot
        description: Tipo da unidade notificadora
