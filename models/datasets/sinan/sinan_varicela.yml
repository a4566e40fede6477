models:
  - name: sinan_varicela
    description: Uma linha por notificação de varicela, em arquivo nacional. Publicado apenas como preliminar.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: VARC
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_headers
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_conclusao, sinan_local_infeccao, sinan_ficha_conclusao, sinan_rotina]
        cases:
          disease: Varicela
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), campos 32 a 42
          confirmed: {classi_fin: ["1"]}
          deaths: {evolucao: ["2"]}
        identity:
          rows: {nu_ano: "{YYYY}"}
