models:
  - name: sinan_tetano_neonatal
    description: "Uma linha por notificação de tétano neonatal, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: TETN
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2014}
        basis: real_headers
        references: [TETANN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_local_infeccao, sinan_digitacao, sinan_transferencia]
        cases:
          disease: Tétano neonatal
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: {classi_fin: ["1"]}
          per: nascimentos
          deaths: {evolucao: ["2"]}
        identity:
          columns: [dt_notific]

anchors:
  - dictionary: true
    columns:
      - name: dt_invest
        description: Data de início da investigação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_obito
        description: Data do óbito
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_encerra
        description: Data de encerramento do caso
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: classi_fin
        description: Classificação final do caso
        config: {meta: {codes: {"1": Confirmado, "2": Descartado, "8": Inconclusivo}}}
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura, "2": Óbito pelo agravo, "3": Óbito por outras causas, "9": Ignorado}}}
      - name: id_ocupa_n
        description: Ocupação da mãe (CBO)
        config: {meta: {labels: ocupacao}}
      - name: num_con_n
        description: Consultas de pré-natal
        config: {meta: {codes: {"1": Uma, "2": Duas, "3": De 3 a 5, "4": Seis ou mais, "5": Nenhuma, "9": Ignorado}}}
      - name: cs_vacteta
        description: Vacinação da mãe contra tétano
        config: {meta: {codes: {"1": Vacinada, "2": Não vacinada, "9": Ignorado}}}
      - name: dt_1_dose
        description: Data da 1ª dose
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_2_dose
        description: Data da 2ª dose
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_3_dose
        description: Data da 3ª dose
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_reforco
        description: Data do último reforço
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_trismo
        description: Data de início do trismo
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: idade_mae
        description: Idade da mãe, em anos
        config: {meta: {type: integer}}
      - name: nu_gesta
        description: Gestações, incluindo a atual
        config: {meta: {codes: {"1": Uma, "2": Duas, "3": Três, "4": Quatro, "5": Cinco ou mais, "9": Ignorado}}}
      - name: escolmae_n
        description: Escolaridade da mãe
        config: {meta: {codes: {"0": Analfabeto, "00": Analfabeto, "1": 1ª a 4ª série incompleta do ensino fundamental, "01": 1ª a 4ª série incompleta do ensino fundamental, "2": 4ª série completa do ensino fundamental, "02": 4ª série completa do ensino fundamental, "3": 5ª a 8ª série incompleta do ensino fundamental, "03": 5ª a 8ª série incompleta do ensino fundamental, "4": Ensino fundamental completo, "04": Ensino fundamental completo, "5": Ensino médio incompleto, "05": Ensino médio incompleto, "6": Ensino médio completo, "06": Ensino médio completo, "7": Educação superior incompleta, "07": Educação superior incompleta, "8": Educação superior completa, "08": Educação superior completa, "9": Ignorado, "09": Ignorado, "10": Não se aplica}}}
      - name: cs_nascido
        description: Local do parto
        config: {meta: {codes: &cs_nascido {"1": Hospital, "2": Domicílio, "3": Casa de parto, "4": Outro, "9": Ignorado}}}
      - name: ds_inf_loc
        description: Tipo do local provável de infecção
        config: {meta: {codes: *cs_nascido}}
      - name: cs_atend_n
        description: Quem assistiu o parto
        config: {meta: {codes: {"1": Médico, "2": Enfermeiro, "3": Auxiliar de enfermagem, "4": Parteira treinada, "5": Parteira não treinada, "6": Outros, "9": Ignorado}}}
      - name: cs_sugou
        description: Mamou normalmente após nascer
        config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: cs_hospita
        description: Houve internação
        config: {meta: {codes: *sim_nao}}
      - name: cs_mamar
        description: "Sinal clínico: dificuldade de mamar"
        config: {meta: {codes: *sim_nao}}
      - name: cs_trismo
        description: "Sinal clínico: trismo"
        config: {meta: {codes: *sim_nao}}
      - name: cs_nuca
        description: "Sinal clínico: rigidez de nuca"
        config: {meta: {codes: *sim_nao}}
      - name: cs_choro
        description: "Sinal clínico: choro excessivo"
        config: {meta: {codes: *sim_nao}}
      - name: cs_riso
        description: "Sinal clínico: contratura labial"
        config: {meta: {codes: *sim_nao}}
      - name: cs_abdomen
        description: "Sinal clínico: rigidez abdominal"
        config: {meta: {codes: *sim_nao}}
      - name: cs_inf_cot
        description: "Sinal clínico: inflamação do coto umbilical"
        config: {meta: {codes: *sim_nao}}
      - name: cs_opistot
        description: "Sinal clínico: opistótono"
        config: {meta: {codes: *sim_nao}}
      - name: cs_membros
        description: "Sinal clínico: rigidez de membros"
        config: {meta: {codes: *sim_nao}}
      - name: cs_crise
        description: "Sinal clínico: crises de contratura"
        config: {meta: {codes: *sim_nao}}
      - name: cs_outros
        description: "Sinal clínico: outro"
        config: {meta: {codes: *sim_nao}}
      - name: cs_origem
        description: Como o caso foi conhecido
        config: {meta: {codes: {"1": Notificação, "2": Busca ativa, "3": Declaração de óbito}}}
      - name: cs_cobertu
        description: Programa de atenção básica que cobre a residência
        config: {meta: {codes: {"1": PACS, "2": PSF, "3": PACS e PSF, "4": Nenhum, "5": Outro, "9": Ignorado}}}
      - name: cs_vacinac
        description: "Medida tomada: vacinação da mãe"
        config: {meta: {codes: *sim_nao}}
      - name: cs_cadastr
        description: "Medida tomada: cadastro e capacitação de parteiras"
        config: {meta: {codes: *sim_nao}}
      - name: cs_divulga
        description: "Medida tomada: divulgação do problema"
        config: {meta: {codes: *sim_nao}}
      - name: cs_buscaat
        description: "Medida tomada: busca ativa de casos"
        config: {meta: {codes: *sim_nao}}
      - name: cs_orienta
        description: "Medida tomada: orientação sobre o coto umbilical"
        config: {meta: {codes: *sim_nao}}
      - name: cs_analise
        description: "Medida tomada: análise da cobertura vacinal"
        config: {meta: {codes: *sim_nao}}
      - name: no_ouparto
        description: Outro local do parto, em texto livre
        config: {meta: {personal: true}}
      - name: no_atenout
        description: Quem mais atendeu o parto, em texto livre
        config: {meta: {personal: true}}
      - name: nm_out_sin
        description: Outros sinais, em texto livre
        config: {meta: {personal: true}}
      - name: no_coboutr
        description: Outro programa que cobre a residência, em texto livre
        config: {meta: {personal: true}}
      - name: cs_outras
        description: Outras medidas adotadas
      - name: no_outras
        description: Outras medidas, em texto livre
        config: {meta: {personal: true}}
      - name: ds_inf_out
        description: Outro local provável de infecção, em texto livre
        config: {meta: {personal: true}}
      - name: counidinf
        description: Unidade de saúde provável de infecção
      - name: dt_nasc
        description: Data de nascimento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: nu_notific
        description: Número da notificação
        config: {meta: {personal: true}}
      - name: nu_lote_i
        description: Lote da transferência vertical da investigação
