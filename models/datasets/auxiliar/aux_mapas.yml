models:
  - name: aux_mapas
    description: >-
      Uma linha por forma dos mapas de municípios e de UFs do TabWin, na edição mais recente. Para desenhar uma região
      de saúde, junte os seus municípios.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: br_mapas
        ftp_dir: /territorio/mapas
        finder: newest
        cadence: static
        geography: national
        extension: zip
        reader: map
        members: ["*_municip.map", "*_uf.map"]
        basis: real_files

anchors:
  - dictionary: true
    columns:
      - name: tabela
        description: Nome do arquivo do mapa, em maiúsculas, como AC_MUNICIP.MAP
      - name: codigo
        description: Código do município (6 dígitos) ou da UF (2 dígitos)
      - name: nome
        description: Nome, com até 25 caracteres
      - name: longitude
        description: Longitude do ponto de referência da forma, em graus
        config: {meta: {type: decimal, scale: 5}}
      - name: latitude
        description: Latitude do ponto de referência da forma, em graus
        config: {meta: {type: decimal, scale: 5}}
      - name: aneis
        description: Lista JSON de anéis fechados de pontos [longitude, latitude]; um anel dentro de outro é um buraco
