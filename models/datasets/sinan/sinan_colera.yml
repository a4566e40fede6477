models:
  - name: sinan_colera
    description: "Uma linha por notificação de cólera, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: COLE
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_files
        references: [COLEN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_conclusao, sinan_local_infeccao, sinan_transferencia]
        cases:
          disease: Cólera
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: {classi_fin: ["1"]}
          deaths: {evolucao: ["2"]}
        identity:
          columns: [dt_notific, nu_ano, cs_caimbra]

anchors:
  - dictionary: true
    columns:
      - name: dt_nasc
        description: Data de nascimento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: fc_contato
        description: Onde houve contato com caso nos 10 dias anteriores
        config: {meta: {codes: {"1": Domicílio, "2": Vizinhança, "3": Trabalho, "4": Creche ou escola, "5": Posto de saúde ou hospital, "6": Outro estado ou município, "7": Outro, "8": Sem história de contato, "9": Ignorado}}}
      - name: fc_cont_de
        description: Outro contato, em texto livre
        config: {meta: {personal: true}}
      - name: vinculo
        description: Vínculo sugerido
        config: {meta: {codes: {"1": Consumo de água não tratada, "2": Exposição a esgoto, "3": Alimento, "4": Deslocamento, "5": Outros, "9": Ignorado}}}
      - name: out_vincul
        description: Outro vínculo, em texto livre
        config: {meta: {personal: true}}
      - name: cs_assinto
        description: Caso assintomático
        config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: cs_diarre
        description: "Sinal clínico: diarreia"
        config: {meta: {codes: *sim_nao}}
      - name: cs_caimbra
        description: "Sinal clínico: cãibras"
        config: {meta: {codes: *sim_nao}}
      - name: cs_febre
        description: "Sinal clínico: febre"
        config: {meta: {codes: *sim_nao}}
      - name: cs_vomitos
        description: "Sinal clínico: vômitos"
        config: {meta: {codes: *sim_nao}}
      - name: cs_dor
        description: "Sinal clínico: dor abdominal"
        config: {meta: {codes: *sim_nao}}
      - name: cs_choque
        description: "Sinal clínico: choque"
        config: {meta: {codes: *sim_nao}}
      - name: cs_desit
        description: Desidratação
        config: {meta: {codes: {"1": Não, "2": Algum grau, "3": Grave, "9": Ignorado}}}
      - name: tip_diarre
        description: Aspecto da diarreia
        config: {meta: {codes: {"1": Aquosa amarelada, "2": Aquosa em água de arroz, "3": Pastosa, "9": Ignorado}}}
      - name: cs_frequen
        description: Evacuações por dia
        config: {meta: {codes: {"1": Até 5, "2": De 6 a 10, "3": De 11 a 20, "4": Mais de 20}}}
      - name: cs_sangue
        description: Sangue nas fezes
        config: {meta: {codes: *sim_nao}}
      - name: cs_muco
        description: Muco nas fezes
        config: {meta: {codes: *sim_nao}}
      - name: cs_tipo
        description: Tipo de atendimento
        config: {meta: {codes: {"1": Hospitalar, "2": Ambulatorial, "3": Domiciliar, "4": Nenhum, "9": Ignorado}}}
      - name: dt_atendim
        description: Data do atendimento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_interna
        description: Data da internação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: uf_hospita
        description: UF do hospital
      - name: nm_munic_h
        description: Município do hospital
      - name: cs_materia
        description: Fezes colhidas
        config: {meta: {codes: *sim_nao}}
      - name: cs_vomito
        description: Vômito colhido
        config: {meta: {codes: *sim_nao}}
      - name: dt_coleta
        description: Data da coleta
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: cs_antib
        description: Antibiótico antes da coleta
        config: {meta: {codes: *sim_nao}}
      - name: nm_antibio
        description: Antibiótico usado antes da coleta
      - name: cs_resulta
        description: Resultado do exame
        config: {meta: {codes: {"1": Positivo, "2": Negativo}}}
      - name: cs_positiv
        description: Sorotipo
        config: {meta: {codes: {"1": Ogawa, "2": Inaba, "3": Hikojima, "4": Outro sorotipo, "5": Não víbrio}}}
      - name: cs_neg_esp
        description: Detalhe do resultado negativo
      - name: cs_reidrat
        description: Via de reidratação
        config: {meta: {codes: {"1": Oral, "2": Venosa, "3": Oral e venosa}}}
      - name: cs_antib_t
        description: Antibiótico no tratamento
        config: {meta: {codes: *sim_nao}}
      - name: antib_des
        description: Antibiótico usado no tratamento
      - name: classi_fin
        description: Classificação final do caso
        config: {meta: {codes: {"1": Confirmado, "2": Descartado, "8": Inconclusivo}}}
      - name: criterio
        description: Critério de confirmação ou descarte
        config: {meta: {codes: {"1": Laboratorial, "2": Clínico-epidemiológico}}}
      - name: codisinf
        description: Distrito provável de infecção
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura, "2": Óbito pelo agravo, "3": Óbito por outras causas, "9": Ignorado}}}
      - name: dt_digita
        description: Data da digitação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_desc1
        description: Data do 1º deslocamento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_desc2
        description: Data do 2º deslocamento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_desc3
        description: Data do 3º deslocamento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: co_uf_des1
        description: UF do 1º deslocamento
      - name: co_uf_des2
        description: UF do 2º deslocamento
      - name: co_uf_des3
        description: UF do 3º deslocamento
      - name: mun_des1
        description: Município do 1º deslocamento
      - name: mun_des2
        description: Município do 2º deslocamento
      - name: mun_des3
        description: Município do 3º deslocamento
      - name: pa_des1
        description: País do 1º deslocamento
      - name: pa_des2
        description: País do 2º deslocamento
      - name: pa_des3
        description: País do 3º deslocamento
      - name: ds_trans1
        description: Transporte do 1º deslocamento
      - name: ds_trans2
        description: Transporte do 2º deslocamento
      - name: ds_trans3
        description: Transporte do 3º deslocamento
