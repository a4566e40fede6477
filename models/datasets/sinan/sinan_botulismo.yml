models:
  - name: sinan_botulismo
    description: "Uma linha por notificação de botulismo, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: BOTU
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_headers
        references: [BOTUN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_conclusao, sinan_digitacao, sinan_transferencia]
        cases:
          disease: Botulismo
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: {classi_fin: ["1"]}
          deaths: {evolucao: ["2"]}
        identity:
          columns: [dt_notific]
        unexplained: dt_trnasrm

anchors:
  - dictionary: true
    columns:
      - name: classi_fin
        description: Classificação final do caso
        config: {meta: {codes: {"1": Confirmado, "2": Descartado, "8": Inconclusivo}}}
      - name: criterio
        description: Critério de confirmação ou descarte
        config: {meta: {codes: {"1": Laboratorial, "2": Clínico-epidemiológico}}}
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura, "2": Óbito pelo agravo, "3": Óbito por outras causas, "9": Ignorado}}}
      - name: dtatend
        description: Data do primeiro atendimento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dtsuspeic
        description: Data da suspeita clínica
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dtinterna
        description: Data da internação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dtalta
        description: Data da alta
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dtsoro
        description: Data da aplicação do soro antibotulínico
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dtsorocol
        description: Data da coleta de soro
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dtfezescol
        description: Data da coleta de fezes
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_ali1col
        description: Data da coleta do 1º alimento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_ali2col
        description: Data da coleta do 2º alimento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_colout
        description: Data da coleta de outro material
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_liquor
        description: Data da coleta do líquor
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dteletro
        description: Data da eletroneuromiografia
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: nuatend
        description: Atendimentos até a suspeita
        config: {meta: {type: integer}}
      - name: nuconsome
        description: Pessoas que comeram o alimento suspeito
        config: {meta: {type: integer}}
      - name: sthospital
        description: Houve internação
        config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: stalimento
        description: Suspeita de transmissão alimentar
        config: {meta: {codes: *sim_nao}}
      - name: stcomercio
        description: Alimento industrial ou comercial
        config: {meta: {codes: *sim_nao}}
      - name: stcaseira
        description: Alimento caseiro
        config: {meta: {codes: *sim_nao}}
      - name: stclinica
        description: Toxina na amostra clínica
        config: {meta: {codes: *sim_nao}}
      - name: stbromato
        description: Toxina na amostra de alimento
        config: {meta: {codes: *sim_nao}}
      - name: stfebre
        description: "Sinal clínico: febre"
        config: {meta: {codes: *sim_nao}}
      - name: stnausea
        description: "Sinal clínico: náusea"
        config: {meta: {codes: *sim_nao}}
      - name: stvomito
        description: "Sinal clínico: vômito"
        config: {meta: {codes: *sim_nao}}
      - name: stdiarreia
        description: "Sinal clínico: diarreia"
        config: {meta: {codes: *sim_nao}}
      - name: stconstipa
        description: "Sinal clínico: constipação"
        config: {meta: {codes: *sim_nao}}
      - name: stcefaleia
        description: "Sinal clínico: cefaleia"
        config: {meta: {codes: *sim_nao}}
      - name: sttontura
        description: "Sinal clínico: tontura"
        config: {meta: {codes: *sim_nao}}
      - name: stvisao
        description: "Sinal clínico: visão turva"
        config: {meta: {codes: *sim_nao}}
      - name: stdiplopia
        description: "Sinal clínico: diplopia"
        config: {meta: {codes: *sim_nao}}
      - name: stdisartri
        description: "Sinal clínico: disartria"
        config: {meta: {codes: *sim_nao}}
      - name: stdisfonia
        description: "Sinal clínico: disfonia"
        config: {meta: {codes: *sim_nao}}
      - name: stdisfagia
        description: "Sinal clínico: disfagia"
        config: {meta: {codes: *sim_nao}}
      - name: stboca
        description: "Sinal clínico: boca seca"
        config: {meta: {codes: *sim_nao}}
      - name: stferiment
        description: "Sinal clínico: ferimento"
        config: {meta: {codes: *sim_nao}}
      - name: stflacidez
        description: "Sinal clínico: flacidez de pescoço"
        config: {meta: {codes: *sim_nao}}
      - name: stdispneia
        description: "Sinal clínico: dispneia"
        config: {meta: {codes: *sim_nao}}
      - name: strespira
        description: "Sinal clínico: insuficiência respiratória"
        config: {meta: {codes: *sim_nao}}
      - name: stcardiaca
        description: "Sinal clínico: insuficiência cardíaca"
        config: {meta: {codes: *sim_nao}}
      - name: stcoma
        description: "Sinal clínico: coma"
        config: {meta: {codes: *sim_nao}}
      - name: stparestes
        description: "Sinal clínico: parestesia"
        config: {meta: {codes: *sim_nao}}
      - name: stoutrosin
        description: "Sinal clínico: outro"
        config: {meta: {codes: *sim_nao}}
      - name: stptose
        description: "Exame neurológico: ptose palpebral"
        config: {meta: {codes: *sim_nao}}
      - name: stoftalmo
        description: "Exame neurológico: oftalmoparesia ou oftalmoplegia"
        config: {meta: {codes: *sim_nao}}
      - name: stmidriase
        description: "Exame neurológico: midríase"
        config: {meta: {codes: *sim_nao}}
      - name: stfacial
        description: "Exame neurológico: paralisia facial"
        config: {meta: {codes: *sim_nao}}
      - name: stbulbar
        description: "Exame neurológico: comprometimento bulbar"
        config: {meta: {codes: *sim_nao}}
      - name: stmemsup
        description: "Exame neurológico: fraqueza nos membros superiores"
        config: {meta: {codes: *sim_nao}}
      - name: stmeminf
        description: "Exame neurológico: fraqueza nos membros inferiores"
        config: {meta: {codes: *sim_nao}}
      - name: stdescende
        description: "Exame neurológico: fraqueza descendente"
        config: {meta: {codes: *sim_nao}}
      - name: stsimetric
        description: "Exame neurológico: fraqueza simétrica"
        config: {meta: {codes: *sim_nao}}
      - name: stsensivel
        description: "Exame neurológico: alteração de sensibilidade"
        config: {meta: {codes: *sim_nao}}
      - name: tpneuro
        description: Reflexos
        config: {meta: {codes: {"1": Normais, "2": Aumentados, "3": Reduzidos ou ausentes, "9": Ignorado}}}
      - name: stdomicili
        description: "Local da ingestão: domicílio"
        config: {meta: {codes: *sim_nao}}
      - name: stescola
        description: "Local da ingestão: creche ou escola"
        config: {meta: {codes: *sim_nao}}
      - name: sttrabalho
        description: "Local da ingestão: trabalho"
        config: {meta: {codes: *sim_nao}}
      - name: strestaura
        description: "Local da ingestão: restaurante, bar ou lanchonete"
        config: {meta: {codes: *sim_nao}}
      - name: stfesta
        description: "Local da ingestão: festa"
        config: {meta: {codes: *sim_nao}}
      - name: stoutroloc
        description: "Local da ingestão: outro"
        config: {meta: {codes: *sim_nao}}
      - name: stventila
        description: "Tratamento: ventilação"
        config: {meta: {codes: *sim_nao}}
      - name: stantibio
        description: "Tratamento: antibiótico"
        config: {meta: {codes: *sim_nao}}
      - name: stsoro
        description: "Tratamento: soro antibotulínico"
        config: {meta: {codes: *sim_nao}}
      - name: stoutrotra
        description: "Tratamento: outro"
        config: {meta: {codes: *sim_nao}}
      - name: uf_hosp
        description: UF do hospital
      - name: mun_hosp
        description: Município do hospital
      - name: dsalimento
        description: Alimento suspeito
      - name: uf_ing
        description: UF da ingestão
      - name: mun_ing
        description: Município da ingestão
      - name: dscausalim
        description: Causa ou alimento incriminado
      - name: stsorores
        description: Pesquisa de toxina no soro
        config: {meta: {codes: &stsorores {"1": Presença de toxina, "2": Ausência de toxina, "3": Inconclusivo, "4": Não realizado}}}
      - name: stfezesres
        description: Pesquisa de toxina nas fezes
        config: {meta: {codes: *stsorores}}
      - name: resalim1
        description: Pesquisa de toxina no 1º alimento
        config: {meta: {codes: *stsorores}}
      - name: st_ali2res
        description: Pesquisa de toxina no 2º alimento
        config: {meta: {codes: *stsorores}}
      - name: resalimout
        description: Pesquisa de toxina em outro material
        config: {meta: {codes: *stsorores}}
      - name: tpsorotox
        description: Tipo de toxina no soro
        config: {meta: {codes: &tpsorotox {"1": A, "2": B, "3": AB, "4": E, "5": F, "6": G, "7": Outra, "9": Ignorado}}}
      - name: tpfezestox
        description: Tipo de toxina nas fezes
        config: {meta: {codes: *tpsorotox}}
      - name: tpclinica
        description: Tipo de toxina na amostra clínica
        config: {meta: {codes: *tpsorotox}}
      - name: tpbromato
        description: Tipo de toxina na amostra de alimento
        config: {meta: {codes: *tpsorotox}}
      - name: tpbotulism
        description: Forma de botulismo
        config: {meta: {codes: {"1": Alimentar, "2": Intestinal, "3": Por ferimento, "4": Outra}}}
      - name: stexpalim
        description: Exposição única ou múltipla ao alimento suspeito
      - name: stantibotu
        description: Soro antibotulínico dado após a coleta do material
        config: {meta: {codes: *sim_nao}}
      - name: stsoromat
        description: Soro coletado
        config: {meta: {codes: *sim_nao}}
      - name: stfezesmat
        description: Fezes coletadas
        config: {meta: {codes: *sim_nao}}
      - name: steletro
        description: Eletroneuromiografia
        config: {meta: {codes: &realizado {"1": Realizado, "2": Não realizado}}}
      - name: agente_out
        description: Outro agente, no caso descartado, em texto livre
        config: {meta: {personal: true}}
      - name: ds_pares
        description: Local da parestesia, em texto livre
        config: {meta: {personal: true}}
      - name: ds_outrosi
        description: Outros sinais, em texto livre
        config: {meta: {personal: true}}
      - name: ds_indus
        description: Marca, validade e lote do alimento industrial, em texto livre
        config: {meta: {personal: true}}
      - name: ds_ingest
        description: Horas entre a ingestão única e os sintomas
      - name: ds_ini_ges
        description: Horas entre a primeira ingestão e os sintomas
      - name: ds_fim_ges
        description: Horas entre a última ingestão e os sintomas
      - name: ds_outr_lo
        description: Outro local de ingestão, em texto livre
        config: {meta: {personal: true}}
      - name: ds_trat
        description: Outro tratamento, em texto livre
        config: {meta: {personal: true}}
      - name: st_ali1col
        description: 1º alimento coletado
        config: {meta: {codes: *sim_nao}}
      - name: ds_ali1out
        description: 1º alimento analisado, em texto livre
        config: {meta: {personal: true}}
      - name: tp_ali1tox
        description: Tipo de toxina no 1º alimento
        config: {meta: {codes: *tpsorotox}}
      - name: st_ali2col
        description: 2º alimento coletado
        config: {meta: {codes: *sim_nao}}
      - name: ds_ali2out
        description: 2º alimento analisado, em texto livre
        config: {meta: {personal: true}}
      - name: tp_ali2to
        description: Tipo de toxina no 2º alimento
        config: {meta: {codes: *tpsorotox}}
      - name: tp_colout
        description: Outro material coletado
        config: {meta: {codes: *sim_nao}}
      - name: ds_outro
        description: Outro material, em texto livre
        config: {meta: {personal: true}}
      - name: tp_toxoutr
        description: Tipo de toxina no outro material
        config: {meta: {codes: *tpsorotox}}
      - name: tp_liquor
        description: Exame do líquor
        config: {meta: {codes: *realizado}}
      - name: nu_celula
        description: Células por mm³ no líquor
      - name: nu_protei
        description: Proteínas no líquor, em mg%
      - name: tp_sensiti
        description: Neurocondução sensitiva
        config: {meta: {codes: &neuroconducao {"1": Normal, "2": Diminuição de amplitude, "3": Lentificações}}}
      - name: tp_motora
        description: Neurocondução motora
        config: {meta: {codes: *neuroconducao}}
      - name: tp_repete
        description: Estimulação repetitiva
        config: {meta: {codes: {"1": Normal, "2": Decremento, "3": Incremento}}}
      - name: ds_ali1
        description: 1º alimento suspeito, em texto livre
        config: {meta: {personal: true}}
      - name: ds_ali2
        description: 2º alimento suspeito, em texto livre
        config: {meta: {personal: true}}
      - name: ds_local1
        description: Local de consumo do 1º alimento, em texto livre
        config: {meta: {personal: true}}
      - name: ds_local2
        description: Local de consumo do 2º alimento, em texto livre
        config: {meta: {personal: true}}
      - name: dt_nasc
        description: Data de nascimento
        config: {meta: {type: date, format: "%Y%m%d"}}
