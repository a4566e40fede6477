models:
  - name: cnes_estabelecimentos_ensino
    description: "Uma linha por qualificação de ensino de um estabelecimento, por UF e mês. Cada mês é um retrato completo do cadastro: não some meses."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: EE
        ftp_dir: /dissemin/publicos/CNES/200508_/Dados/EE
        cadence: monthly
        over_time: last
        coverage: {first: "2007-03"}
        basis: real_files
        includes: [cnes_identificacao, cnes_portaria]
        identity:
          columns: [cnes, competen, sgruphab]
          rows: {codufmun: "{UF}*", competen: "{YYYY}{MM}"}
