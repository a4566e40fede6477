models:
  - name: aux_tabwin_cih
    description: >-
      Uma linha por código, ou faixa de códigos, das tabelas de rótulos do TabWin para o sistema CIH. Tabelas de mesmo
      nome em outros sistemas podem ter outro significado.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: TAB_CIH
        ftp_dir: /dissemin/publicos/CIH/200801_201012/Auxiliar
        cadence: static
        geography: national
        extension: zip
        reader: tabwin
        basis: common_fields
        includes: [tabwin_rotulos]
        identity:
          columns: [tabela, codigo, rotulo]
