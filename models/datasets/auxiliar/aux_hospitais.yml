models:
  - name: aux_hospitais
    description: >-
      Uma linha por hospital (CNES) das listas do pacote do TabWin para o SIH. Ficam de fora os nomes que podem ser de
      uma pessoa.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: TAB_SIH
        ftp_dir: /dissemin/publicos/SIHSUS/200801_/Auxiliar
        cadence: static
        geography: national
        extension: zip
        reader: hospitals
        members: ["TCNES*.DBF", "HUF_*.DBF"]
        basis: real_files

anchors:
  - dictionary: true
    columns:
      - name: cnes
        description: Código do estabelecimento no CNES
      - name: nome
        description: Nome fantasia
      - name: tabela
        description: Lista de onde veio o nome, como TCNESAC.DBF
