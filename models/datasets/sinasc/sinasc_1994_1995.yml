models:
  - name: sinasc_1994_1995
    description: >-
      Uma linha por declaração de nascido vivo de 1994 e 1995, por UF de residência da mãe e ano do nascimento. Campos
      e códigos diferem dos de sinasc_nascidos_vivos. O leiaute da época não foi consultado: as descrições vêm dos
      nomes e valores dos campos, e a maioria dos códigos fica sem rótulo.
    data_tests: [scopes_match_manifest]
    config:
      tags: [core]
      meta:
        prefix: DNR
        ftp_dir: /dissemin/publicos/SINASC/1994_1995/Dados/DNRES
        cadence: yearly
        coverage: {first: 1994, last: 1995}
        basis: real_files
        event:
          name: nascimentos
          columns:
            # Race, delivery and prenatal visits had other codes, and no layout of these years says which.
            data_nascimento: data_nasc
            mes: data_nasc
            sexo: sexo_rotulo
            peso_gramas: peso
            idade_mae: idade_mae
            municipio_residencia: muni_mae
            municipio_ocorrencia: muni_ocor
        identity:
          columns: [muni_mae, data_nasc]
          rows: {muni_mae: "{UF}*", data_nasc: "{YYYY}*"}

anchors:
  - dictionary: true
    columns:
      - name: contador
        description: Número sequencial da linha no arquivo; não é chave
      - name: codigo
        description: Campo sem descrição nos documentos consultados
      - name: cartorio
        description: Código do cartório
      - name: data_cart
        description: Data do registro em cartório
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: local_ocor
        description: Local do nascimento
      - name: muni_ocor
        description: Município do nascimento (IBGE, 7 dígitos)
      - name: crs_ocor
        description: Regional de saúde do nascimento
      - name: estab_ocor
        description: Estabelecimento do nascimento, em código anterior ao CNES
      - name: data_nasc
        description: Data do nascimento; há datas parciais
        config: {meta: {type: date, format: "%Y%m%d", role: date}}
      - name: sexo
        description: Sexo
        config: {meta: {codes: {"1": Masculino, "2": Feminino, "0": Ignorado, "9": Ignorado}}}
      - name: peso
        description: Peso ao nascer, em gramas
        config: {meta: {type: integer, unknown: ["0000", "9999"]}}
      - name: raccor
        description: Raça ou cor
      - name: etnia
        description: Etnia
      - name: apgar1
        description: Índice de Apgar no primeiro minuto
        config: {meta: {type: integer, unknown: ["99"]}}
      - name: apgar5
        description: Índice de Apgar no quinto minuto
        config: {meta: {type: integer, unknown: ["99"]}}
      - name: gestacao
        description: Faixa de duração da gestação
      - name: tipo_grav
        description: Tipo de gravidez
      - name: tipo_parto
        description: Tipo de parto
      - name: pre_natal
        description: Faixa de consultas de pré-natal
      - name: idade_mae
        description: Idade da mãe, em anos
        config: {meta: {type: integer, unknown: ["99"]}}
      - name: instr_mae
        description: Grau de instrução da mãe
      - name: area
        description: Área de residência da mãe
      - name: bairro_mae
        description: Bairro de residência da mãe
      - name: muni_mae
        description: Município de residência da mãe (IBGE, 7 dígitos)
        config: {meta: {role: municipality}}
      - name: crs_mae
        description: Regional de saúde de residência da mãe
      - name: fil_vivos
        description: Filhos nascidos vivos da mãe. 99 quer dizer nenhum, ao que os próprios arquivos indicam
        config: {meta: {type: integer, zero: ["99"]}}
      - name: fil_mortos
        description: Filhos nascidos mortos da mãe. 99 quer dizer nenhum, ao que os próprios arquivos indicam
        config: {meta: {type: integer, zero: ["99"]}}
      - name: fil_abort
        description: Abortos da mãe. 99 quer dizer nenhum, ao que os próprios arquivos indicam
        config: {meta: {type: integer, zero: ["99"]}}
      - name: num_export
        description: Campo sem descrição nos documentos consultados
      - name: critica
        description: Campo sem descrição nos documentos consultados
      - name: ufinform
        description: UF que informou o registro (IBGE)
