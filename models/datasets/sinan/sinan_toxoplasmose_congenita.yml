models:
  - name: sinan_toxoplasmose_congenita
    description: "Uma linha por notificação de toxoplasmose congênita, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest]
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
        includes: [sinan_notificacao, sinan_conclusao, sinan_local_infeccao, sinan_ficha_conclusao]
        cases:
          disease: Toxoplasmose congênita
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), campos 32 a 42
          confirmed: {classi_fin: ["1"]}
          per: nascimentos
          deaths: {evolucao: ["2"]}
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "P37*|B58*"}
