models:
  - name: ibge_municipios
    description: >-
      Uma linha por código de município no cadastro do DATASUS (CADMUN), inclusive extintos, transferidos e os códigos
      de município ignorado de cada UF. Municípios recentes podem faltar.
    data_tests: [scopes_match_manifest]
    config:
      tags: [core]
      meta:
        prefix: CADMUN
        ftp_dir: /dissemin/publicos/SIM/CID10/TABELAS
        cadence: static
        geography: national
        encoding: cp850
        basis: real_files
        identity:
          columns: [muncod, munnome, ufcod]

anchors:
  - dictionary: true
    columns:
      - name: muncod
        description: Código do município (IBGE, 6 dígitos)
        config: {meta: {role: municipality}}
      - name: muncoddv
        description: Código do município com dígito verificador (7 dígitos)
      - name: situacao
        description: Situação do código
        config: {meta: {codes: {"ATIVO": Ativo, "EXTIN": Extinto, "IGNOR": Ignorado, "TRANS": Transferido}}}
      - name: munsinp
        description: Código do município no SINPAS
      - name: munsiafi
        description: Código do município no SIAFI
      - name: munnome
        description: Nome do município
      - name: munnomex
        description: Nome em maiúsculas, sem acentos
      - name: observ
        description: Observações, como nomes anteriores
      - name: munsinon
        description: Outros códigos e faixas de 6 dígitos que valem por este
      - name: munsinondv
        description: Outros códigos e faixas de 7 dígitos que valem por este
      - name: amazonia
        description: Se pertence à Amazônia Legal
        config: {meta: {codes: &s_n {"S": Sim, "N": Não}}}
      - name: fronteira
        description: Se está na faixa de fronteira
        config: {meta: {codes: *s_n}}
      - name: capital
        description: Se é capital
        config: {meta: {codes: *s_n}}
      - name: ufcod
        description: UF (IBGE)
      - name: mesocod
        description: Mesorregião
      - name: microcod
        description: Microrregião
      - name: msaudcod
        description: Macrorregião de saúde
      - name: rsaudcod
        description: Regional de saúde
      - name: csaudcod
        description: Campo sem descrição nos documentos consultados
      - name: circod
        description: Região de saúde (CIR)
      - name: rmetrcod
        description: Região metropolitana
      - name: aglcod
        description: Aglomerado urbano
      - name: anoinst
        description: Ano de instalação
        config: {meta: {type: integer}}
      - name: anoext
        description: Ano de extinção
        config: {meta: {type: integer}}
      - name: sucessor
        description: Código que substitui o de um município extinto ou transferido (7 dígitos)
      - name: latitude
        description: Latitude, em graus; 0 onde não há coordenada
        config: {meta: {type: decimal, scale: 5}}
      - name: longitude
        description: Longitude, em graus; 0 onde não há coordenada
        config: {meta: {type: decimal, scale: 5}}
      - name: altitude
        description: Altitude, em metros
        config: {meta: {type: integer}}
      - name: area
        description: Área, em km²
        config: {meta: {type: decimal, scale: 3}}
