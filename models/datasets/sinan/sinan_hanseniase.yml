models:
  - name: sinan_hanseniase
    description: Uma linha por notificação de hanseníase, em arquivo nacional. Inclui recidivas e transferências; o ano do arquivo pode não ser o da notificação.
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: HANS
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2001}
        basis: common_fields
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao]
