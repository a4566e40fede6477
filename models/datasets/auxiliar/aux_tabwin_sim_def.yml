models:
  - name: aux_tabwin_sim_def
    description: >-
      Uma linha por linha dos arquivos DEF do TabWin para o SIM, e por código ou faixa das suas tabelas,
      tal como estão escritos.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: OBITOS_CID10_TAB
        ftp_dir: /dissemin/publicos/SIM/CID10/TAB
        cadence: static
        geography: national
        extension: zip
        reader: tabwin_def
        basis: real_files
        includes: [tabwin_linhas]
