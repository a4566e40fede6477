models:
  - name: mortalidade_geral
    description: >-
      Uma linha por UF de residência e ano com óbitos ou população no lake. O lado que falta é nulo, nunca zero.
    columns: &taxas
      - {name: obitos, description: "Óbitos não fetais, inclusive os de idade ignorada"}
      - {name: taxa_bruta, description: Óbitos por 100.000 habitantes}
      - {name: taxa_padronizada, description: "Por 100.000, pelo método direto e o padrão da OMS, sem as idades ignoradas"}
      - {name: taxa_bruta_ic95_inf, description: Limite inferior do intervalo de 95% de Poisson}
      - {name: taxa_padronizada_ic95_inf, description: Limite inferior do intervalo gama de 95% de Fay e Feuer}
      - &preliminar {name: preliminar, description: Algum arquivo usado é preliminar}
      - &repetida {name: publicacao_repetida, description: "Algum escopo foi publicado mais de uma vez, e as contagens podem estar dobradas"}

  - name: mortalidade_por_sexo
    description: Uma linha por UF, ano e sexo. Os óbitos de sexo ignorado ficam em linha própria, sem taxa.
    columns: *taxas

  - name: mortalidade_por_capitulo
    description: Uma linha por UF, ano e capítulo da CID-10, desde 1996. Causas sem capítulo ficam em linha própria, sem taxa.
    columns: *taxas

  - name: mortalidade_por_capitulo_sexo
    description: Uma linha por UF, ano, sexo e capítulo da CID-10, desde 1996.
    columns: *taxas

  - name: mortalidade_geral_brasil
    description: Uma linha por ano. Óbitos e população são os das UFs cujos óbitos estão no lake.
    columns: &nacional
      - {name: ufs_faltantes, description: UFs que não entram no total}
      - {name: completo, description: As 27 UFs entram no total}
      - *preliminar
      - *repetida

  - name: mortalidade_infantil
    description: >-
      Uma linha por UF de residência e ano com óbitos ou nascimentos no lake. As taxas são por mil nascidos vivos, sem
      correção de sub-registro.
    columns:
      - {name: obitos_infantis, description: "Menores de um ano, inclusive os sem idade em dias ou meses, que não entram nas partes"}
      - {name: obitos_neonatais_precoces, description: De 0 a 6 dias}
      - {name: obitos_neonatais_tardios, description: De 7 a 27 dias}
      - {name: obitos_pos_neonatais, description: De 28 dias a 11 meses}
      - *preliminar
      - *repetida

  - name: mortalidade_infantil_brasil
    description: Uma linha por ano, com as UFs que têm óbitos e nascimentos no lake.
    columns: *nacional

  - name: nascimentos_por_ano
    description: Uma linha por UF de residência da mãe e ano. Cada percentual exclui os nascimentos sem a informação.
    columns:
      - {name: pct_baixo_peso, description: "Com menos de 2.500 g, sobre com_peso"}
      - {name: pct_cesareos, description: "Partos cesáreos, sobre com_tipo_parto"}
      - {name: pct_pre_natal_7_mais, description: "Com sete consultas ou mais, sobre com_consultas"}
      - {name: pct_sem_pre_natal, description: "Sem nenhuma consulta, sobre com_consultas"}
      - *preliminar
      - *repetida

  - name: nascimentos_por_ano_brasil
    description: Uma linha por ano, com as UFs cujos nascimentos estão no lake.
    columns: *nacional

  - name: internacoes_por_mes
    description: Uma linha por UF do hospital e mês de processamento que está no lake.
    columns:
      - {name: aihs, description: AIHs aprovadas}
      - {name: internacoes, description: AIHs que não continuam uma longa permanência}
      - {name: valor_total, description: "Valor nominal de todas as AIHs, na moeda da época"}
      - {name: permanencia_media, description: "Dias de todas as AIHs, sobre as internações"}
      - *preliminar
      - *repetida

  - name: internacoes_por_mes_brasil
    description: Uma linha por mês de processamento, com as UFs que estão no lake.
    columns: *nacional
