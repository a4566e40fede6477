models:
  - name: sim_obitos_infantis
    description: >-
      Uma linha por óbito de menor de um ano (SIM, CID-10), em arquivo nacional por ano. Repete linhas de sim_obitos:
      nunca some os dois.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: DOINF
        ftp_dir: /dissemin/publicos/SIM/CID10/DOFET
        prelim_dir: /dissemin/publicos/SIM/PRELIM/DOFET
        cadence: yearly
        geography: national
        coverage: {first: 1996}
        basis: real_files
        references: [Estrutura_do_SIM_2025.pdf, Estrutura_SIM_para_CD.pdf]
        includes: [sim_obitos]
        identity:
          columns: [dtobito, causabas]
          rows: {dtobito: "*{YYYY}", idade: "0*|1*|2*|3*|400"}
