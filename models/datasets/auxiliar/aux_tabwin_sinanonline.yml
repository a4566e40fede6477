models:
  - name: aux_tabwin_sinanonline
    description: >-
      Uma linha por código, ou faixa de códigos, das tabelas de rótulos do TabWin para o SINAN Online (dengue e
      chikungunya). Tabelas de mesmo nome em outros sistemas podem ter outro significado.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: TAB_SINANONLINE
        ftp_dir: /dissemin/publicos/SINAN/AUXILIAR
        cadence: static
        geography: national
        extension: zip
        reader: tabwin
        basis: real_files
        includes: [tabwin_rotulos]
        identity:
          columns: [tabela, codigo, rotulo]
