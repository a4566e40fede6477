models:
  - name: aux_tabwin_ciha
    description: >-
      Uma linha por código, ou faixa de códigos, das tabelas de rótulos do TabWin para o sistema CIHA. Tabelas de
      mesmo nome em outros sistemas podem ter outro significado.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: TAB_CIHA
        ftp_dir: /dissemin/publicos/CIHA/201101_/Auxiliar
        cadence: static
        geography: national
        extension: zip
        reader: tabwin
        basis: common_fields
        includes: [tabwin_rotulos]
        identity:
          columns: [tabela, codigo, rotulo]
