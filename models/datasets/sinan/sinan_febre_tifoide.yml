models:
  - name: sinan_febre_tifoide
    description: "Uma linha por notificação de febre tifoide, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: FTIF
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_headers
        references: [FTIFON_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_conclusao, sinan_local_infeccao, sinan_deslocamentos, sinan_digitacao, sinan_transferencia]
        cases:
          disease: Febre tifoide
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: {classi_fin: ["1"]}
          deaths: {evolucao: ["2"]}
        identity:
          columns: [dt_notific]
          rows: {nu_ano: "{YYYY}"}
        unexplained: uf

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
      - name: contato
        description: Onde houve contato com caso nos 45 dias anteriores
        config: {meta: {codes: {"1": Domicílio, "2": Vizinhança, "3": Trabalho, "4": Creche ou escola, "5": Posto de saúde ou hospital, "6": Outro estado ou município, "7": Outro, "8": Sem história de contato, "9": Ignorado}}}
      - name: suge_vincu
        description: Vínculo sugerido
        config: {meta: {codes: {"1": Consumo de água não tratada, "2": Exposição a esgoto, "3": Alimento, "4": Deslocamento, "5": Outros, "9": Ignorado}}}
      - name: assintomat
        description: Caso assintomático
        config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: sangue
        description: Sangue colhido
        config: {meta: {codes: *sim_nao}}
      - name: fezes
        description: Fezes colhidas
        config: {meta: {codes: *sim_nao}}
      - name: urina
        description: Urina colhida
        config: {meta: {codes: *sim_nao}}
      - name: antibiotic
        description: Antibiótico antes da coleta
        config: {meta: {codes: *sim_nao}}
      - name: febre
        description: "Sinal clínico: febre"
        config: {meta: {codes: *sim_nao}}
      - name: cefaleia
        description: "Sinal clínico: cefaleia"
        config: {meta: {codes: *sim_nao}}
      - name: diarreia
        description: "Sinal clínico: diarreia"
        config: {meta: {codes: *sim_nao}}
      - name: constipa
        description: "Sinal clínico: constipação"
        config: {meta: {codes: *sim_nao}}
      - name: astenia
        description: "Sinal clínico: astenia"
        config: {meta: {codes: *sim_nao}}
      - name: tosse
        description: "Sinal clínico: tosse"
        config: {meta: {codes: *sim_nao}}
      - name: espleno
        description: "Sinal clínico: esplenomegalia"
        config: {meta: {codes: *sim_nao}}
      - name: tifica
        description: "Sinal clínico: roséola tífica"
        config: {meta: {codes: *sim_nao}}
      - name: nauseas
        description: "Sinal clínico: náuseas"
        config: {meta: {codes: *sim_nao}}
      - name: vomitos
        description: "Sinal clínico: vômitos"
        config: {meta: {codes: *sim_nao}}
      - name: dor
        description: "Sinal clínico: dor abdominal"
        config: {meta: {codes: *sim_nao}}
      - name: pulso
        description: "Sinal clínico: dissociação entre pulso e temperatura"
        config: {meta: {codes: *sim_nao}}
      - name: entero
        description: "Complicação: enterorragia"
        config: {meta: {codes: *sim_nao}}
      - name: perfura
        description: "Complicação: perfuração intestinal"
        config: {meta: {codes: *sim_nao}}
      - name: comp_out
        description: "Complicação: outra"
        config: {meta: {codes: *sim_nao}}
      - name: atendiment
        description: Tipo de atendimento
        config: {meta: {codes: {"1": Hospitalar, "2": Ambulatorial, "3": Domiciliar, "4": Nenhum, "9": Ignorado}}}
      - name: municipio
        description: Município do hospital
      - name: dt_atende
        description: Data do atendimento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_hemo1
        description: Data da 1ª hemocultura
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_hemo2
        description: Data da 2ª hemocultura
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_hemo3
        description: Data da 3ª hemocultura
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_uro
        description: Data da 1ª urocultura
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_uro2
        description: Data da 2ª urocultura
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_uro3
        description: Data da 3ª urocultura
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_copro1
        description: Data da 1ª coprocultura
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_copro2
        description: Data da 2ª coprocultura
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_copro3
        description: Data da 3ª coprocultura
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: hemo_r1
        description: Resultado da 1ª hemocultura
        config: {meta: {codes: &hemo_r1 {"1": Salmonella typhi, "2": Salmonella spp., "3": Negativo, "4": Outro agente}}}
      - name: hemo_r2
        description: Resultado da 2ª hemocultura
        config: {meta: {codes: *hemo_r1}}
      - name: hemo_r3
        description: Resultado da 3ª hemocultura
        config: {meta: {codes: *hemo_r1}}
      - name: uro_r1
        description: Resultado da 1ª urocultura
        config: {meta: {codes: *hemo_r1}}
      - name: uro_r2
        description: Resultado da 2ª urocultura
        config: {meta: {codes: *hemo_r1}}
      - name: uro_r3
        description: Resultado da 3ª urocultura
        config: {meta: {codes: *hemo_r1}}
      - name: copro_r1
        description: Resultado da 1ª coprocultura
        config: {meta: {codes: *hemo_r1}}
      - name: copro_r2
        description: Resultado da 2ª coprocultura
        config: {meta: {codes: *hemo_r1}}
      - name: copro_r3
        description: Resultado da 3ª coprocultura
        config: {meta: {codes: *hemo_r1}}
      - name: clorafen
        description: "Tratamento: cloranfenicol"
        config: {meta: {codes: *sim_nao}}
      - name: ampicilina
        description: "Tratamento: ampicilina"
        config: {meta: {codes: *sim_nao}}
      - name: sulfa
        description: "Tratamento: sulfametoxazol com trimetoprima"
        config: {meta: {codes: *sim_nao}}
      - name: quinolona
        description: "Tratamento: quinolona"
        config: {meta: {codes: *sim_nao}}
      - name: ant_outr
        description: "Tratamento: outro antibiótico"
        config: {meta: {codes: *sim_nao}}
      - name: dias
        description: Dias de antibiótico
        config: {meta: {type: integer}}
      - name: cont_out
        description: Outro contato, em texto livre
        config: {meta: {personal: true}}
      - name: vinc_out
        description: Outro vínculo, em texto livre
        config: {meta: {personal: true}}
      - name: comp_out_d
        description: Outras complicações, em texto livre
        config: {meta: {personal: true}}
      - name: ant_out_d
        description: Outro antibiótico, em texto livre
        config: {meta: {personal: true}}
      - name: hemo_d_1
        description: Outro agente na 1ª hemocultura, em texto livre
        config: {meta: {personal: true}}
      - name: uro_d
        description: Outro agente na 1ª urocultura, em texto livre
        config: {meta: {personal: true}}
      - name: copro_d_1
        description: Outro agente na 1ª coprocultura, em texto livre
        config: {meta: {personal: true}}
      - name: dt_outr1
        description: Data da 1ª coleta de outro exame
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: outr_r1
        description: Resultado da 1ª coleta de outro exame
        config: {meta: {codes: *hemo_r1}}
      - name: outr_d1
        description: Outro agente na 1ª coleta de outro exame, em texto livre
        config: {meta: {personal: true}}
      - name: hemo_d_2
        description: Outro agente na 2ª hemocultura, em texto livre
        config: {meta: {personal: true}}
      - name: uro_d_2
        description: Outro agente na 2ª urocultura, em texto livre
        config: {meta: {personal: true}}
      - name: copro_d_2
        description: Outro agente na 2ª coprocultura, em texto livre
        config: {meta: {personal: true}}
      - name: dt_outr2
        description: Data da 2ª coleta de outro exame
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: outr_r2
        description: Resultado da 2ª coleta de outro exame
        config: {meta: {codes: *hemo_r1}}
      - name: outr_d2
        description: Outro agente na 2ª coleta de outro exame, em texto livre
        config: {meta: {personal: true}}
      - name: hemo_d_3
        description: Outro agente na 3ª hemocultura, em texto livre
        config: {meta: {personal: true}}
      - name: uro_d_3
        description: Outro agente na 3ª urocultura, em texto livre
        config: {meta: {personal: true}}
      - name: copro_d_3
        description: Outro agente na 3ª coprocultura, em texto livre
        config: {meta: {personal: true}}
      - name: dt_outr3
        description: Data da 3ª coleta de outro exame
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: outr_r3
        description: Resultado da 3ª coleta de outro exame
        config: {meta: {codes: *hemo_r1}}
      - name: outr_d3
        description: Outro agente na 3ª coleta de outro exame, em texto livre
        config: {meta: {personal: true}}
      - name: nu_lote_i
        description: Lote da transferência vertical da investigação
