models:
  - name: aux_tabwin_sih_def
    description: >-
      Uma linha por linha dos arquivos DEF do TabWin para o SIH, e por código ou faixa das suas tabelas,
      tal como estão escritos.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: TAB_SIH
        ftp_dir: /dissemin/publicos/SIHSUS/200801_/Auxiliar
        cadence: static
        geography: national
        extension: zip
        reader: tabwin_def
        basis: real_files
        includes: [tabwin_linhas]
