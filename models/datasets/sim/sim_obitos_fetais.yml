models:
  - name: sim_obitos_fetais
    description: >-
      Uma linha por óbito fetal (SIM, CID-10), em arquivo nacional por ano. Estes óbitos não estão em sim_obitos.
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: DOFET
        ftp_dir: /dissemin/publicos/SIM/CID10/DOFET
        prelim_dir: /dissemin/publicos/SIM/PRELIM/DOFET
        cadence: yearly
        geography: national
        coverage: {first: 1996}
        basis: published_layout
        references: [Estrutura_do_SIM_2025.pdf, Estrutura_SIM_para_CD.pdf]
        includes: [sim_obitos]
        identity:
          columns: [dtobito, causabas]
          rows: {dtobito: "*{YYYY}", tipobito: "1"}
