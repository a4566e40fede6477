models:
  - name: cnes_habilitacoes
    description: "Uma linha por habilitação de um estabelecimento, por UF e mês. Cada mês é um retrato completo do cadastro: não some meses."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: HB
        ftp_dir: /dissemin/publicos/CNES/200508_/Dados/HB
        cadence: monthly
        over_time: last
        coverage: {first: "2007-03"}
        basis: real_files
        includes: [cnes_identificacao, cnes_portaria]
        identity:
          columns: [cnes, competen, sgruphab, nuleitos]
          rows: {codufmun: "{UF}*", competen: "{YYYY}{MM}"}

anchors:
  - dictionary: true
    columns:
      - name: nuleitos
        description: Leitos habilitados
        config: {meta: {type: integer}}
