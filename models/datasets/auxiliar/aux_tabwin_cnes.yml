models:
  - name: aux_tabwin_cnes
    description: >-
      Uma linha por código, ou faixa de códigos, das tabelas de rótulos do TabWin para o sistema CNES. Tabelas de
      mesmo nome em outros sistemas podem ter outro significado.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: TAB_CNES
        ftp_dir: /dissemin/publicos/CNES/200508_/Auxiliar
        cadence: static
        geography: national
        extension: zip
        reader: tabwin
        basis: common_fields
        includes: [tabwin_rotulos]
        identity:
          columns: [tabela, codigo, rotulo]
