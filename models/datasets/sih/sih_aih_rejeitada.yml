models:
  - name: sih_aih_rejeitada
    description: >-
      Uma linha por AIH rejeitada no SIH/SUS, por UF do hospital e mês de processamento. Uma AIH rejeitada pode ser
      reapresentada e aprovada: não some com sih_aih_reduzida.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: RJ
        ftp_dir: /dissemin/publicos/SIHSUS/200801_/Dados
        cadence: monthly
        coverage: {first: "2008-01"}
        basis: real_files
        references: [IT_SIHSUS_1603.pdf, TAB_SIH.zip]
        includes: [sih_aih_reduzida, sih_rejeicao]
        identity:
          columns: [n_aih, st_situac]
          rows: {uf_zi: "{UF}*", ano_cmpt: "{YYYY}|{YY}", mes_cmpt: "{MM}|{M}"}
