models:
  - name: sih_aih_rejeitada_2006_2007
    description: >-
      Uma linha por AIH rejeitada em 2006 e 2007, por UF do hospital e mês de processamento. Uma AIH rejeitada pode
      ser reapresentada e aprovada: não some com sih_aih_reduzida_1998_2007.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: RJ
        ftp_dir: /dissemin/publicos/SIHSUS/199201_200712/Dados
        cadence: monthly
        coverage: {first: "2006-04", last: "2007-12"}
        basis: real_files
        includes: [sih_aih_reduzida_1998_2007, sih_rejeicao]
        identity:
          columns: [n_aih, st_situac]
          rows: {uf_zi: "{UF}*", ano_cmpt: "{YYYY}|{YY}", mes_cmpt: "{MM}|{M}"}
