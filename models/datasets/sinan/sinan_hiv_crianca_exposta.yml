models:
  - name: sinan_hiv_crianca_exposta
    description: Uma linha por notificação de criança exposta ao HIV, em arquivo nacional. O ano do arquivo pode não ser o da notificação. Publicado apenas como preliminar.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: HIVE
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2015}
        basis: real_headers
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_conclusao, sinan_diagnostico]
        cases: {disease: Criança exposta ao HIV}
