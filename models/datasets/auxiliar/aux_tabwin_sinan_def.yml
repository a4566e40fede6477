models:
  - name: aux_tabwin_sinan_def
    description: >-
      Uma linha por linha dos arquivos DEF do TabWin para o SINAN, e por código ou faixa das suas tabelas,
      tal como estão escritos.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: TAB_SINANNET
        ftp_dir: /dissemin/publicos/SINAN/AUXILIAR
        cadence: static
        geography: national
        extension: zip
        reader: tabwin_def
        basis: common_fields
        includes: [tabwin_linhas]
