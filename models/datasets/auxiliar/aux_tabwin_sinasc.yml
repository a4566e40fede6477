models:
  - name: aux_tabwin_sinasc
    description: >-
      Uma linha por código, ou faixa de códigos, das tabelas de rótulos do TabWin para o sistema SINASC. Tabelas de
      mesmo nome em outros sistemas podem ter outro significado.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: Arq_Para_Tabulacao_A_Partir_1996
        ftp_dir: /dissemin/publicos/SINASC/1996_/Auxiliar
        cadence: static
        geography: national
        extension: zip
        reader: tabwin
        basis: real_files
        includes: [tabwin_rotulos]
        identity:
          columns: [tabela, codigo, rotulo]
