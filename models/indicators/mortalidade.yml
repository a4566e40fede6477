# docs/indicators.md explains the keys. dbt reads nothing under `anchors`. The cards are model-compiled.
anchors:
  - &of_deaths {theme: Mortalidade, subject: obitos, better: lower}
  - &by_cause
    <<: *of_deaths
    measure: taxa_bruta
    numerator: Óbitos com uma destas causas básicas
    denominator: Residentes
    source: Zanchetta Jr., Weise e Veloso, Causa Mortis, 2026, que diz seguir a ficha da RIPSA
    basis: third_party
  - &recalled {source: "RIPSA, lista de indicadores de 2025, que dá o código e o nome", basis: recollection}
  - &premature
    <<: *by_cause
    numerator: Óbitos de 30 a 69 anos com uma destas causas básicas
    denominator: Residentes de 30 a 69 anos
    source: Resumo de terceiros do Plano de Enfrentamento das Doenças Crônicas e Agravos não Transmissíveis
  - &of_children
    <<: *of_deaths
    theme: Saúde materna e infantil
    denominator: Nascidos vivos
    source: Fichas da RIPSA anteriores a 2025, como as transcrevem os pacotes pcdasindi e bilis, da Fiocruz
    basis: third_party
    differs: A RIPSA corrige o sub-registro de óbitos e de nascimentos, e este número não. Onde o registro é pior, ele fica abaixo do publicado
  - &maternal >-
    O00-O99, menos O96 e O97; A34, F53 e M83.0, se OBITOPUERP não é 2 nem 3; e B20-B24, D39.2 e E23.0, se OBITOGRAV ou OBITOPUERP é 1
  - &fetal >-
    SEMAGESTAC de 22 a 98, ou GESTACAO de 2 a 6 onde as semanas estão em branco ou são 99, ou PESO de 500 a 9998

  - indicators:
      ripsa:MRT.1.01:
        <<: *of_children
        title: Taxa de mortalidade infantil
        also: pactuacao:15
        measure: mortalidade_infantil
        numerator: Óbitos de menores de um ano
        target: Na Pactuação, o município com menos de 100 mil habitantes pactua o número de óbitos, que é o numerador

      ripsa:MRT.1.02:
        <<: *of_children
        title: Taxa de mortalidade neonatal precoce
        measure: mortalidade_neonatal_precoce
        numerator: Óbitos de 0 a 6 dias

      ripsa:MRT.1.03:
        <<: *of_children
        title: Taxa de mortalidade neonatal tardia
        measure: mortalidade_neonatal_tardia
        numerator: Óbitos de 7 a 27 dias

      ripsa:MRT.1.04:
        <<: *of_children
        title: Taxa de mortalidade pós-neonatal
        measure: mortalidade_pos_neonatal
        numerator: Óbitos de 28 dias a 11 meses, sem os menores de um ano cuja idade não tem dias nem meses

      ripsa:MRT.1.05:
        <<: *of_children
        title: Taxa de mortalidade em menores de 5 anos
        also: ods:3.2.1
        measure: mortalidade_menor_5
        numerator: Óbitos de menores de cinco anos
        target: No máximo 8 em 2030, na meta brasileira dos ODS (Ipea)

      ods:3.2.2:
        <<: *of_children
        title: Taxa de mortalidade neonatal
        measure: mortalidade_neonatal
        numerator: Óbitos de 0 a 27 dias
        target: No máximo 5 em 2030, na meta brasileira dos ODS (Ipea)
        source: ONU, lista global dos indicadores dos ODS, que dá o nome
        basis: recollection

      ripsa:MRT.2.01:
        <<: *of_children
        title: Razão de mortalidade materna
        also: ods:3.1.1
        measure: mortalidade_materna
        numerator: Óbitos maternos de mulheres, sem os tardios
        codes: *maternal
        target: No máximo 30 em 2030, na meta brasileira dos ODS (Ipea)
        source: IBGE, metadados do indicador 3.1.1; Ministério da Saúde, Guia de vigilância epidemiológica do óbito materno, 2009
        basis: official
        differs: O publicado multiplica os óbitos por um fator de correção, e este número não

      pactuacao:16:
        <<: *of_deaths
        theme: Saúde materna e infantil
        title: Número de óbitos maternos
        measure: {formula: obitos_maternos, unit: óbitos, within: maternos}
        numerator: Óbitos maternos de mulheres, sem os tardios
        codes: *maternal
        source: Pactuação Interfederativa 2017-2021
        basis: recollection

      ms:FET.1:
        <<: *of_children
        title: Taxa de mortalidade fetal
        subject: obitos_fetais
        measure: mortalidade_fetal
        numerator: Óbitos fetais a partir de 22 semanas ou de 500 g
        denominator: Nascidos vivos mais esses óbitos fetais
        codes: *fetal
        source: Observatório Obstétrico Brasileiro, painel de vigilância da saúde materna
        differs: &unknown_gestation >-
          Ficam de fora os óbitos fetais sem semanas nem peso, que a ficha da RIPSA de 2000 manda contar. Nada é corrigido para sub-registro

      ms:FET.2:
        <<: *of_children
        title: Taxa de mortalidade perinatal
        measure: mortalidade_perinatal
        numerator: Óbitos de 0 a 6 dias, mais os óbitos fetais a partir de 22 semanas ou de 500 g
        denominator: Nascidos vivos mais esses óbitos fetais
        codes: *fetal
        source: RIPSA, IDB 2000, ficha da mortalidade perinatal
        basis: official
        differs: *unknown_gestation

      ripsa:MRT.3.02:
        <<: [*recalled, *of_deaths]
        title: Proporção de óbitos por causas mal definidas
        measure: {numerator: {count: "capitulo_cid10 = 'XVIII'"}, denominator: obitos, per: 100, unit: "%"}
        numerator: Óbitos com causa básica no capítulo XVIII
        denominator: Óbitos não fetais
        codes: R00-R99

      pactuacao:3:
        <<: *of_deaths
        title: Proporção de registro de óbitos com causa básica definida
        measure: {numerator: {count: "capitulo_cid10 <> 'XVIII'"}, denominator: obitos, per: 100, unit: "%"}
        numerator: Óbitos com causa básica informada e fora do capítulo XVIII
        denominator: Óbitos não fetais
        codes: Todos, menos R00-R99
        better: higher
        source: Pactuação Interfederativa 2017-2021
        basis: recollection

      ripsa:MRT.4.01:
        <<: *by_cause
        title: Taxa de mortalidade por agressão
        where: {cid: X85-Y09}
        codes: X85-Y09, sem a intervenção legal

      ripsa:MRT.4.02:
        <<: *by_cause
        title: Taxa de mortalidade por lesão autoprovocada
        where: {cid: X60-X84, idade: 5-}
        codes: X60-X84
        numerator: Óbitos de 5 anos e mais com uma destas causas básicas
        denominator: Residentes de 5 anos e mais
        differs: A RIPSA também conta os óbitos de idade ignorada, o que em 2023 somou 0,01 à taxa do Brasil

      ripsa:MRT.4.03:
        <<: *by_cause
        title: Taxa de mortalidade por lesão de trânsito
        where: {causa: transito}
        codes: V01-V89
        also: ods:3.6.1
        target: Cair à metade até 2030, na meta brasileira dos ODS

      ripsa:MRT.4.04:
        <<: *by_cause
        title: Taxa de mortalidade por causas acidentais
        where: {cid: W00-X59}
        codes: W00-X59, sem os acidentes de transporte

      ripsa:MRT.5.01:
        <<: *premature
        title: Taxa de mortalidade prematura por doenças crônicas não transmissíveis
        where: {causa: dcnt, idade: 30-69}
        codes: &chronic C00-C97, E10-E14, I00-I99 e J30-J98, menos J36
        also: ods:3.4.1
        target: Cair um terço até 2030, nos ODS
        differs: O Plano do Ministério padroniza a taxa por idade, e esta é bruta

      pactuacao:1:
        <<: *premature
        title: Mortalidade prematura (30 a 69 anos) pelas quatro principais doenças crônicas
        where: {cid: [C00-C97, E10-E14, I00-I99, J30-J98], idade: 30-69}
        codes: C00-C97, E10-E14, I00-I99 e J30-J98
        target: O município com menos de 100 mil habitantes pactua o número de óbitos, que é o numerador
        source: Pactuação Interfederativa 2017-2021, em cópia de terceiros de 2019

      ripsa:MRT.5.02:
        <<: *by_cause
        title: Taxa de mortalidade por neoplasias malignas
        where: {cid: C00-C97}
        codes: C00-C97

      ripsa:MRT.5.03:
        <<: [*recalled, *by_cause]
        title: Taxa de mortalidade por diabetes mellitus
        where: {cid: E10-E14}
        codes: E10-E14

      ripsa:MRT.5.04:
        <<: *by_cause
        title: Taxa de mortalidade por doenças cardiovasculares
        where: {cid: I00-I99}
        codes: I00-I99

      ripsa:MRT.5.05:
        <<: [*recalled, *by_cause]
        title: Taxa de mortalidade por doenças respiratórias crônicas
        where: {cid: [J30-J35, J37-J98]}
        codes: J30-J98, menos J36

      ripsa:MRT.5.06:
        <<: *premature
        title: Probabilidade de morte prematura por doenças crônicas não transmissíveis
        where: {causa: dcnt}
        codes: *chronic
        measure: probabilidade_30_69
        numerator: >-
          Óbitos com uma destas causas básicas, por faixa de cinco anos dos 30 aos 69. Da taxa m de cada faixa vem q = 5m / (1 + 2,5m), e
          a probabilidade é 1 menos o produto dos 1 − q
        denominator: Residentes de cada faixa

      ripsa:MRT.6.01:
        <<: *by_cause
        title: Taxa de mortalidade por doenças infecciosas e parasitárias
        where: {cid: [A00-B99, G00-G03, J00-J22]}
        codes: A00-B99, G00-G03 e J00-J22
        source: Ficha C.17 da RIPSA, de doenças transmissíveis, como a transcreve o pacote pcdasindi, da Fiocruz
        differs: Os códigos são os do indicador que este sucede, com as pneumonias. Os de 2025 não foram encontrados, e podem ser outros

      ods:3.4.2:
        <<: *by_cause
        title: Taxa de mortalidade por suicídio
        where: {cid: [X60-X84, Y870]}
        codes: X60-X84 e Y87.0
        source: ONU, lista global dos indicadores dos ODS, que dá o nome
        basis: recollection

      ods:3.9.2:
        <<: *by_cause
        title: Taxa de mortalidade atribuída a água e saneamento inseguros e falta de higiene
        where: {cid: [A00-A01, A03-A04, A06-A09, B76-B77, B79, E40-E46]}
        codes: A00, A01, A03, A04, A06-A09, B76, B77, B79 e E40-E46
        source: IBGE, metadados do indicador 3.9.2
        basis: official

      ods:3.9.3:
        <<: *by_cause
        title: Taxa de mortalidade por intoxicação não intencional
        where: {cid: [X40, X43, X46-X49]}
        codes: X40, X43 e X46-X49
        source: OMS, metadados do indicador 3.9.3, de 2021
        basis: official
        differs: A lista é a da OMS. A do IBGE não foi encontrada, e pode incluir X44

      ods:16.1.1:
        <<: *by_cause
        title: Taxa de vítimas de homicídio intencional
        where: {cid: [X85-Y09, Y35]}
        codes: X85-Y09 e Y35
        source: Ipea, Atlas da Violência. A ficha do IBGE não foi encontrada

      ms:TB.5:
        <<: *by_cause
        title: Taxa de mortalidade por tuberculose
        where: {cid: A15-A19}
        codes: A15-A19
        theme: Tuberculose
        source: Painel de terceiros que segue o Boletim Epidemiológico de Tuberculose de 2024

      ms:COV.1:
        <<: *of_deaths
        title: Óbitos por covid-19
        measure: {formula: obitos, unit: óbitos, since: 2020}
        where: {causa: covid, cid_mencionada: U071-U072}
        numerator: Óbitos desde 2020 com essa causa básica e um dos marcadores em alguma linha do atestado
        codes: B34.2, com U07.1 ou U07.2
        source: Terceiros que citam as orientações de codificação do Ministério da Saúde
        basis: third_party
        differs: Quem conta só a causa básica B34.2, como faz o filtro causa=covid, acha alguns óbitos a mais
