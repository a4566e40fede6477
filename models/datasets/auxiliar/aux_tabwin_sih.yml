models:
  - name: aux_tabwin_sih
    description: >-
      Uma linha por código, ou faixa de códigos, das tabelas de rótulos do TabWin para o sistema SIH. Tabelas de mesmo
      nome em outros sistemas podem ter outro significado.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: TAB_SIH
        ftp_dir: /dissemin/publicos/SIHSUS/200801_/Auxiliar
        cadence: static
        geography: national
        extension: zip
        reader: tabwin
        basis: real_files
        includes: [tabwin_rotulos]
        identity:
          columns: [tabela, codigo, rotulo]
