models:
  - name: aux_tabwin_sinasc_def
    description: >-
      Uma linha por linha dos arquivos DEF do TabWin para o SINASC, e por código ou faixa das suas tabelas,
      tal como estão escritos.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: Arq_Para_Tabulacao_A_Partir_1996
        ftp_dir: /dissemin/publicos/SINASC/1996_/Auxiliar
        cadence: static
        geography: national
        extension: zip
        reader: tabwin_def
        basis: real_files
        includes: [tabwin_linhas]
