models:
  - name: sinan_influenza_pandemica
    description: Uma linha por notificação de influenza pandêmica, em arquivo nacional. Não há arquivos na listagem do servidor de abril de 2026.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: INFL
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        cadence: yearly
        geography: national
        basis: common_fields
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao]
        cases: {disease: Influenza pandêmica}
