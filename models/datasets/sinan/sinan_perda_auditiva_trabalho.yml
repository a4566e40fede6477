models:
  - name: sinan_perda_auditiva_trabalho
    description: Uma linha por notificação de perda auditiva induzida por ruído no trabalho, em arquivo nacional.
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: PAIR
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2006}
        basis: real_files
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao]
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "H83*"}
    columns:
      - name: dt_diag
        description: Data do diagnóstico
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: sem_diag
        description: Semana epidemiológica do diagnóstico
      - name: evolucao
        description: Evolução do caso
      - name: dt_obito
        description: Data do óbito
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: nu_lote_i
        description: Campo sem descrição nos documentos consultados
