models:
  - name: cnes_regras_contratuais
    description: "Uma linha por regra contratual de um estabelecimento, por UF e mês. Cada mês é um retrato completo do cadastro: não some meses."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: RC
        ftp_dir: /dissemin/publicos/CNES/200508_/Dados/RC
        cadence: monthly
        over_time: last
        coverage: {first: "2007-03"}
        basis: real_files
        includes: [cnes_identificacao, cnes_portaria]
        identity:
          columns: [cnes, competen, sgruphab]
          rows: {codufmun: "{UF}*", competen: "{YYYY}{MM}"}
