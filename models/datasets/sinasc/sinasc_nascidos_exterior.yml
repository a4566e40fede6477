models:
  - name: sinasc_nascidos_exterior
    description: >-
      Uma linha por nascido vivo de mãe residente no exterior registrado no SINASC, em arquivo nacional por ano.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: DNEX
        ftp_dir: /dissemin/publicos/SINASC/1996_/Dados/DNRES
        prelim_dir: /dissemin/publicos/SINASC/PRELIM/DNRES
        cadence: yearly
        geography: national
        coverage: {first: 2014}
        basis: real_files
        references: [Estrutura_SINASC_para_CD.pdf]
        includes: [sinasc_nascidos_vivos]
        identity:
          columns: [dtnasc, codmunnasc]
          rows: {dtnasc: "*{YYYY}"}

anchors:
  - dictionary: true
    columns:
      - name: codmunres
        description: Código de residência no exterior, iniciado por 9; não é município do IBGE
