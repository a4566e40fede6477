models:
  - name: aux_territorio
    description: >-
      Uma linha por registro das tabelas da base territorial do DATASUS, na edição mais recente: municípios, UFs,
      regiões e macrorregiões de saúde, e a região de cada município. Cada tabela preenche só as suas colunas.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: base_territori
        ftp_dir: /territorio/tabelas
        finder: newest_by_year
        cadence: static
        geography: national
        extension: zip
        reader: dbf_tables
        members:
          - tb_municip.dbf
          - tb_uf.dbf
          - tb_regsaud.dbf
          - tb_macsaud.dbf
          - rl_municip_regsaud.dbf
          - rl_municip_macsaud.dbf
        # Some tables are in UTF-8 and others in Latin-1, which is how any byte that is not UTF-8 is read.
        encoding: utf-8
        basis: real_files
        identity:
          columns: [co_municip, co_regsaud, co_macsaud, ds_nome]

anchors:
  - dictionary: true
    columns:
      - name: tabela
        description: Nome do arquivo da tabela, em maiúsculas, como TB_MUNICIP.DBF
      - name: co_municip
        description: Código do município (IBGE, 6 dígitos)
      - name: co_municdv
        description: Código do município com dígito verificador (7 dígitos)
      - name: co_regsaud
        description: Código da região de saúde; em TB_REGSAUD.DBF pode repetir-se, em linhas que não estão ativas
      - name: co_macsaud
        description: Código da macrorregião de saúde
      - name: co_uf
        description: Código da UF (IBGE)
      - name: co_regiao
        description: Código da grande região (IBGE)
      - name: co_status
        description: Situação do código; ATIVO, ou S em algumas tabelas das edições recentes, quando está em vigor
      - name: co_tipo
        description: Tipo de unidade, como MUNIC ou DISFED
      - name: ds_nome
        description: Nome
      - name: ds_nomepad
        description: Nome padronizado, em geral em maiúsculas e sem acentos
      - name: ds_abrev
        description: Nome abreviado da região ou da macrorregião de saúde
      - name: ds_sigla
        description: Sigla da UF
      - name: ds_observ
        description: Observações
      - name: co_alter
        description: Outros códigos e faixas que valem por este
      - name: co_alterdv
        description: Outros códigos e faixas de 7 dígitos que valem por este
      - name: in_capital
        description: E na capital de estado, F na capital federal, e N nos demais municípios
      - name: in_amazleg
        description: Se pertence à Amazônia Legal (S ou N)
      - name: in_semiar
        description: Se pertence ao Semiárido (S ou N)
      - name: in_frontzn
        description: Se está na zona de fronteira (S ou N)
      - name: in_frontfx
        description: Se está na faixa de fronteira (S ou N)
      - name: in_pobreza
        description: Campo sem descrição nos documentos consultados
      - name: dt_instal
        description: Ano de instalação
        config: {meta: {type: integer}}
      - name: dt_extin
        description: Ano de extinção
        config: {meta: {type: integer}}
      - name: co_sucess
        description: Código que substitui um extinto ou transferido
      - name: nu_ordem
        description: Campo sem descrição nos documentos consultados
      - name: nu_ordmap
        description: Campo sem descrição nos documentos consultados
      - name: nu_latitud
        description: Latitude, em graus, com ponto ou vírgula decimal conforme a edição; 0 onde não há coordenada
      - name: nu_longit
        description: Longitude, em graus, com ponto ou vírgula decimal conforme a edição; 0 onde não há coordenada
      - name: nu_altitud
        description: Altitude, em metros
        config: {meta: {type: integer}}
      - name: nu_area
        description: Área, em km², com ponto ou vírgula decimal conforme a edição
