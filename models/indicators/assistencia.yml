# docs/indicators.md explains the keys. dbt reads nothing under `anchors`. The cards are model-compiled.
anchors:
  - &recalled {better: neither, source: "RIPSA, lista de indicadores de 2025, que dá o código e o nome", basis: recollection}
  - &of_stays {<<: *recalled, theme: Internações, subject: internacoes}
  - &stays_per_residents {denominator: habitantes.populacao, per: 10000, unit: por 10 mil habitantes ao ano}
  - &residents Residentes, um doze avos por mês importado
  - &screening
    theme: Rastreamento de câncer
    subject: producao
    better: higher
    target: O valor de referência é 1
    source: Resumo de terceiros das fichas do INCA, com os procedimentos tirados de código de terceiros
    basis: third_party
    differs: O ano é o do processamento, e não o do atendimento. Só há os exames do SUS, e o denominador tem também quem tem plano de saúde
  - &of_network {<<: *recalled, theme: Rede e recursos}

  - indicators:
      ripsa:COB.2.01:
        <<: *of_stays
        title: Taxa de internações hospitalares no SUS
        measure: {<<: *stays_per_residents, numerator: internacoes, per: 100, unit: por 100 habitantes ao ano, decimals: 2}
        numerator: Internações de residentes, sem as AIHs que continuam uma longa permanência
        denominator: *residents
        differs: Segundo terceiros, a RIPSA tira as internações em hospital-dia, que aqui contam

      ripsa:MRB.4.01:
        <<: *of_stays
        title: Taxa de internação hospitalar no SUS por causas externas
        measure: taxa_internacao
        where: {causa_externa: V01-Y98}
        numerator: Internações de residentes com uma causa externa no diagnóstico principal ou nos secundários, sem as AIHs de continuação
        denominator: *residents
        codes: V01-Y98, em DIAG_PRINC, DIAG_SECUN ou DIAGSEC1 a DIAGSEC9
        better: lower
        source: RIPSA, ficha D.30, de 2012
        basis: official
        differs: As lesões (S00-T98) sem causa externa informada ficam de fora. O multiplicador é o da ficha de 2012, e o de 2025 não foi encontrado

      ripsa:MRB.4.02:
        <<: *of_stays
        title: Taxa de internação hospitalar no SUS por condições sensíveis à atenção primária
        measure: {<<: *stays_per_residents, numerator: icsap}
        numerator: Internações de residentes com o diagnóstico principal na lista, sem as AIHs de continuação
        denominator: *residents
        codes: Os 19 grupos da Portaria SAS/MS 221, de 2008
        better: lower
        source: Terceiros que dizem ter refeito o número da RIPSA
        basis: third_party
        differs: Segundo terceiros, a RIPSA tira as internações em hospital-dia, que aqui contam. O seu multiplicador não foi encontrado

      ms:COV.2:
        <<: *of_stays
        title: Internações no SUS para tratamento de covid-19
        measure: {formula: internacoes, unit: internações, since: 2020-03}
        where: {procedimento: "0303010223"}
        place: ocorrencia
        numerator: Internações com esse procedimento realizado, sem as AIHs de continuação
        codes: Procedimento 0303010223, que vale desde março de 2020
        better: lower
        source: Terceiros que citam a Portaria SAES/MS 245, de 2020
        basis: third_party
        differs: Outros contam pelo diagnóstico B34.2. Não foi encontrada uma regra oficial

      ripsa:REC.3.02:
        <<: *of_stays
        title: Valor médio por autorização de internação hospitalar
        measure: {numerator: valor_total, denominator: aihs, unit: reais, decimals: 2, since: 1994-07}
        place: ocorrencia
        numerator: Valor total das AIHs aprovadas
        denominator: AIHs aprovadas, com as de continuação
        codes: Soma de VAL_TOT

      ripsa:REC.3.01:
        <<: *recalled
        theme: Rede e recursos
        title: Valor médio por atendimento ambulatorial de média e alta complexidade no SUS
        subject: producao
        measure: {numerator: valor_total, denominator: quantidade, unit: reais, decimals: 2}
        where: {complexidade: [Média complexidade, Alta complexidade]}
        numerator: Valor aprovado dos procedimentos de média e de alta complexidade
        denominator: Sua quantidade aprovada
        codes: PA_NIVCPL 2 e 3
        differs: A RIPSA publica as duas complexidades em separado, e pode deixar de fora os medicamentos, que aqui contam por unidade

      ms:SCR.1:
        <<: *screening
        title: Razão de exames citopatológicos do colo do útero em mulheres de 25 a 64 anos
        also: pactuacao:11
        measure: razao_citopatologico
        numerator: Quantidade aprovada desses exames em mulheres residentes de 25 a 64 anos
        denominator: Um terço das mulheres residentes de 25 a 64 anos, um doze avos por mês importado
        codes: Procedimentos 0203010019 e 0203010086

      ms:SCR.2:
        <<: *screening
        title: Razão de exames de mamografia de rastreamento em mulheres de 50 a 69 anos
        also: pactuacao:12
        measure: razao_mamografia
        numerator: Quantidade aprovada desse exame em mulheres residentes de 50 a 69 anos, desde 2010
        denominator: Metade das mulheres residentes de 50 a 69 anos, um doze avos por mês importado
        codes: Procedimento 0204030188

      ripsa:REC.2.01:
        <<: *of_network
        title: Leitos hospitalares por população
        subject: leitos
        measure: leitos_por_mil
        numerator: Leitos existentes de todos os tipos, do SUS ou não, no último mês importado do período
        denominator: Residentes
        codes: Soma de QT_EXIST
        differs: O mês que a RIPSA usa não foi encontrado. Nas edições antigas, era a média dos meses

      ms:CNES.1:
        <<: *of_network
        title: Leitos de internação por população
        subject: leitos
        measure: leitos_por_mil
        where: {tipo_leito: [Cirúrgico, Clínico, Obstétrico, Pediátrico]}
        numerator: Leitos existentes cirúrgicos, clínicos, obstétricos e pediátricos, no último mês importado do período
        denominator: Residentes
        codes: Soma de QT_EXIST, com TP_LEITO 1, 2, 4 e 5
        source: CONASS, minuta de ficha de leitos
        basis: third_party
        differs: Os leitos de internação do TabNet têm também os de outras especialidades e os de hospital-dia

      ms:CNES.2:
        <<: *of_network
        title: Médicos por população
        also: ods:3.c.1
        subject: profissionais
        measure: medicos_por_mil
        numerator: Pessoas com algum vínculo de médico no lugar, contadas uma vez pelo CPF, no último mês importado do período
        denominator: Residentes
        codes: Famílias 2231, 2251, 2252 e 2253 da CBO, e os códigos antigos que começam com 061
        better: higher
        source: Descrições de terceiros. Não foi encontrada uma regra oficial
        basis: third_party
        differs: O Relatório Anual de Gestão conta vínculos, e não pessoas. O indicador dos ODS também traz outras profissões

      ms:VAC.1:
        <<: &of_vaccines
          theme: Vacinação
          subject: vacinacao
          where: {dataset: pni_cobertura}
          better: higher
          basis: official
          source: PNI, regras de cálculo das coberturas vacinais, de 2013
          denominator: A população-alvo do arquivo, que é a de nascidos vivos ou a de menores de um ano
          differs: É a série por local de aplicação, que vai até 2019. Para os anos seguintes, peça a cobertura de vacinacao por vacina
        title: Cobertura da vacina pentavalente
        measure: cobertura_pentavalente
        numerator: Terceiras doses em menores de um ano
        codes: QT_DOSE e POP dos arquivos CPNI, com IMUNO 080
        target: 95%

      ms:VAC.2:
        <<: *of_vaccines
        title: Cobertura da vacina pneumocócica
        measure: cobertura_pneumococica
        numerator: Doses que completam o esquema básico em menores de um ano
        codes: QT_DOSE e POP dos arquivos CPNI, com IMUNO 012
        target: 95%

      ms:VAC.3:
        <<: *of_vaccines
        title: Cobertura da vacina contra a poliomielite
        measure: cobertura_poliomielite
        numerator: Terceiras doses em menores de um ano, oral ou inativada
        codes: QT_DOSE e POP dos arquivos CPNI, com IMUNO 074
        target: 95%

      ms:VAC.4:
        <<: *of_vaccines
        title: Cobertura da primeira dose da tríplice viral
        measure: cobertura_triplice_viral
        numerator: Primeiras doses em crianças de um ano
        codes: QT_DOSE e POP dos arquivos CPNI, com IMUNO 021
        target: 95%

      ms:VAC.5:
        <<: *of_vaccines
        title: Cobertura da vacina BCG
        measure: cobertura
        where: {dataset: pni_cobertura, vacina: "072"}
        numerator: Doses em menores de um ano
        codes: QT_DOSE e POP dos arquivos CPNI, com IMUNO 072
        target: 90%

      ods:3.b.1:
        <<: *of_vaccines
        title: Cobertura de três doses contra difteria, tétano e coqueluche
        measure: cobertura
        where: {dataset: pni_cobertura, vacina: "075"}
        numerator: Terceiras doses de qualquer vacina com esses componentes, em menores de um ano
        codes: QT_DOSE e POP dos arquivos CPNI, com IMUNO 075
        source: ONU, lista global de indicadores, que dá o código e o nome
        basis: recollection
        differs: O indicador global também acompanha as vacinas do sarampo, do pneumococo e do HPV. É a série por local de aplicação, que vai até 2019

      pactuacao:4:
        <<: *of_vaccines
        also: [pqavs:4]
        title: Proporção de vacinas selecionadas para menores de dois anos com a cobertura preconizada
        measure: pct_vacinas_na_meta
        numerator: Quantas têm cobertura de 95% ou mais, entre a pentavalente, a pneumocócica, a da poliomielite e a primeira dose da tríplice viral
        denominator: As quatro vacinas
        codes: A soma de QT_DOSE sobre a de POP nos arquivos CPNI, para IMUNO 080, 012, 074 e 021
        target: 100%
        source: Terceiros que citam as fichas da Pactuação e do PQA-VS
        basis: third_party
