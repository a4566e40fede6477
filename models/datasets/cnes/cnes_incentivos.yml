models:
  - name: cnes_incentivos
    description: "Uma linha por incentivo de um estabelecimento, por UF e mês. Cada mês é um retrato completo do cadastro: não some meses."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: IN
        ftp_dir: /dissemin/publicos/CNES/200508_/Dados/IN
        cadence: monthly
        over_time: last
        coverage: {first: "2007-10"}
        basis: real_files
        includes: [cnes_identificacao, cnes_portaria]
        identity:
          columns: [cnes, competen, sgruphab]
          rows: {codufmun: "{UF}*", competen: "{YYYY}{MM}"}
