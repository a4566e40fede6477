models:
  - name: aux_tabwin_sim
    description: >-
      Uma linha por código, ou faixa de códigos, das tabelas de rótulos do TabWin para o sistema SIM. Tabelas de mesmo
      nome em outros sistemas podem ter outro significado.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: OBITOS_CID10_TAB
        ftp_dir: /dissemin/publicos/SIM/CID10/TAB
        cadence: static
        geography: national
        extension: zip
        reader: tabwin
        basis: real_files
        includes: [tabwin_rotulos]
        identity:
          columns: [tabela, codigo, rotulo]
