models:
  - name: sinan_toxoplasmose_gestacional
    description: Uma linha por notificação de toxoplasmose gestacional, em arquivo nacional.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: TOXG
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2019}
        basis: real_headers
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_conclusao, sinan_local_infeccao, sinan_ficha_conclusao]
        cases:
          disease: Toxoplasmose gestacional
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), campos 32 a 42
          confirmed: {classi_fin: ["1"]}
          per: nascimentos
          deaths: {evolucao: ["2"]}
        identity:
          rows: {nu_ano: "{YYYY}"}
