models:
  - name: sinan_acidente_trabalho
    description: Uma linha por notificação de acidente de trabalho, em arquivo nacional.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: ACGR
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2006}
        basis: real_headers
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_trabalho]
        cases:
          disease: Acidente de trabalho
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: all
          deaths: {evolucao: ["5"]}
          first_year: 2006
        identity:
          rows: {nu_ano: "{YYYY}"}
        unexplained: >-
          nutempo tptempo local_acid cnae_prin hora_acid min_acid hora_jor min_jor uf_acid mun_acid
          cid_acid tipo_acid mais_trab nu_trab atende_med dt_atende uf_atende mun_atende uni_atende part_corp1
          part_corp2 part_corp3 cid_lesao regime

anchors:
  - dictionary: true
    columns:
      - name: dt_acid
        description: Data do acidente
        config: {meta: {type: date, format: "%Y%m%d", week: sem_acid}}
      - name: sem_acid
        description: Semana epidemiológica do acidente
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura, "2": Incapacidade temporária, "3": Incapacidade parcial permanente, "4": Incapacidade total permanente, "5": Óbito pelo acidente, "6": Óbito por outras causas, "7": Outro, "9": Ignorado}}}
