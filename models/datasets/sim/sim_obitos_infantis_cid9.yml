models:
  - name: sim_obitos_infantis_cid9
    description: >-
      Uma linha por óbito de menor de um ano da era CID-9 do SIM, em arquivo nacional por ano. Em 1991, dataobito só
      traz ano e mês. Repete linhas de sim_obitos_cid9: nunca some os dois.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: DOINF
        ftp_dir: /dissemin/publicos/SIM/CID9/DOFET
        cadence: yearly
        geography: national
        coverage: {first: 1979, last: 1995}
        basis: real_files
        includes: [sim_obitos_cid9]
        identity:
          columns: [dataobito, causabas]
          rows: {dataobito: "{YY}*"}
