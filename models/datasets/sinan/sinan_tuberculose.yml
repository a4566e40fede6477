models:
  - name: sinan_tuberculose
    description: Uma linha por notificação de tuberculose, em arquivo nacional. Inclui retratamentos e transferências; parte das linhas foi notificada depois do ano do arquivo.
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: TUBE
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2001}
        basis: real_files
        references: [TUBEN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao]
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "A1*"}
    columns:
      - name: dt_diag
        description: Data do diagnóstico
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: nduplic_n
        description: Marca de duplicidade
        config: {meta: {codes: {"1": Não é duplicidade, "2": Duplicidade (não contar)}}}
      - name: in_vincula
        description: Vínculo com outra notificação
        config: {meta: {codes: {"1": Vinculado}}}
      - name: migrado_w
        description: Origem do registro
        config: {meta: {codes: {"1": Migrado do Sinan Windows}}}
      - name: doenca_tra
        description: Doença relacionada ao trabalho
        config: {meta: {codes: {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: dt_encerra
        description: Data de encerramento do caso
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: tpuninot
        description: Tipo da unidade notificadora
