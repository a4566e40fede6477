models:
  - name: aux_tabwin_sinanonline_def
    description: >-
      Uma linha por linha dos arquivos DEF do TabWin para o SINAN Online, e por código ou faixa das suas tabelas,
      tal como estão escritos.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: TAB_SINANONLINE
        ftp_dir: /dissemin/publicos/SINAN/AUXILIAR
        cadence: static
        geography: national
        extension: zip
        reader: tabwin_def
        basis: real_files
        includes: [tabwin_linhas]
