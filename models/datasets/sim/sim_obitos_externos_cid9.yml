models:
  - name: sim_obitos_externos_cid9
    description: >-
      Uma linha por óbito por causa externa da era CID-9 do SIM, em arquivo nacional por ano. Repete linhas de
      sim_obitos_cid9: nunca some os dois.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: DOEXT
        ftp_dir: /dissemin/publicos/SIM/CID9/DOFET
        cadence: yearly
        geography: national
        coverage: {first: 1979, last: 1995}
        basis: real_headers
        includes: [sim_obitos_cid9]
        identity:
          rows: {dataobito: "{YY}*"}
