models:
  - name: sinan_chagas
    description: "Uma linha por notificação de doença de Chagas aguda, em arquivo nacional. Os arquivos do Sinan Windows, como o de 2003, têm outras colunas (nu_idade, con_classi). Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: CHAG
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2000}
        basis: real_files
        references: [CHAGAN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_conclusao, sinan_local_infeccao, sinan_digitacao, sinan_transferencia]
        cases:
          disease: Doença de Chagas aguda
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: {classi_fin: ["1"]}
          deaths: {evolucao: ["2"]}
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "B57*"}

anchors:
  - dictionary: true
    columns:
      - name: cs_escolar
        description: Escolaridade (Sinan Windows)
      - name: nu_idade
        description: Idade no Sinan Windows, com uma letra de unidade (A anos, M meses, D dias) e três dígitos
      - name: id_dg_not
        description: Campo sem descrição nos documentos consultados
      - name: id_ev_not
        description: Campo sem descrição nos documentos consultados
      - name: ant_dt_inv
        description: Data da investigação (Sinan Windows)
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ocupacao
        description: Ocupação (Sinan Windows)
      - name: presenca
        description: Vestígios de triatomíneos no domicílio
        config: {meta: {codes: {"1": Sim, "2": Não, "3": Não realizado, "9": Ignorado}}}
      - name: suspeitos
        description: Campo sem descrição nos documentos consultados
      - name: afirmativo
        description: Campo sem descrição nos documentos consultados
      - name: confirmad
        description: Campo sem descrição nos documentos consultados
      - name: quantos
        description: Campo sem descrição nos documentos consultados
      - name: historia
        description: Recebeu sangue ou hemoderivados nos últimos 120 dias
        config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: controle
        description: Controle sorológico na unidade de hemoterapia
        config: {meta: {codes: &sim_nao_aplica {"1": Sim, "2": Não, "3": Não se aplica, "9": Ignorado}}}
      - name: manipula
        description: Manipulou material com T. cruzi
        config: {meta: {codes: *sim_nao_aplica}}
      - name: recemnasc
        description: Campo sem descrição nos documentos consultados
      - name: assintoma
        description: Caso assintomático
        config: {meta: {codes: *sim_nao}}
      - name: febre
        description: "Sinal clínico: febre persistente"
        config: {meta: {codes: *sim_nao}}
      - name: cefaleia
        description: "Sinal clínico no Sinan Windows: cefaleia"
      - name: arritmias
        description: "Sinal clínico: taquicardia persistente ou arritmia"
        config: {meta: {codes: *sim_nao}}
      - name: astenia
        description: "Sinal clínico: astenia"
        config: {meta: {codes: *sim_nao}}
      - name: anorexia
        description: "Sinal clínico no Sinan Windows: anorexia"
      - name: hiporexia
        description: "Sinal clínico no Sinan Windows: hiporexia"
      - name: sinais
        description: Campo sem descrição nos documentos consultados
      - name: edema
        description: "Sinal clínico: edema"
        config: {meta: {codes: *sim_nao}}
      - name: hepatome
        description: "Sinal clínico: hepatomegalia"
        config: {meta: {codes: *sim_nao}}
      - name: esplenom
        description: "Sinal clínico: esplenomegalia"
        config: {meta: {codes: *sim_nao}}
      - name: meningoe
        description: "Sinal clínico: meningoencefalite"
        config: {meta: {codes: *sim_nao}}
      - name: hepaesple
        description: "Sinal clínico no Sinan Windows: hepatoesplenomegalia"
      - name: chagoma
        description: "Sinal clínico: chagoma de inoculação ou sinal de Romaña"
        config: {meta: {codes: *sim_nao}}
      - name: ganglios
        description: "Sinal clínico no Sinan Windows: gânglios"
      - name: aumento
        description: Campo sem descrição nos documentos consultados
      - name: exame
        description: Parasitológico direto a fresco
        config: {meta: {codes: &exame {"1": Positivo, "2": Negativo, "3": Não realizado, "9": Ignorado}}}
      - name: xenodiag
        description: Xenodiagnóstico
        config: {meta: {codes: *exame}}
      - name: hemo
        description: Campo sem descrição nos documentos consultados
      - name: imuno
        description: Campo sem descrição nos documentos consultados
      - name: elisa
        description: Sorologia por ELISA (Sinan Windows)
      - name: ecg
        description: Eletrocardiograma (Sinan Windows)
      - name: ecg_result
        description: Resultado do eletrocardiograma, em texto livre
        config: {meta: {personal: true}}
      - name: raiox
        description: Radiografia (Sinan Windows)
      - name: rai_result
        description: Resultado da radiografia, em texto livre
        config: {meta: {personal: true}}
      - name: especifico
        description: Tratamento específico
        config: {meta: {codes: *sim_nao}}
      - name: inespecif
        description: Tratamento inespecífico (Sinan Windows)
      - name: droga
        description: Droga do tratamento específico (texto livre no Sinan Windows)
        config: {meta: {codes: {"1": Benznidazol, "2": Outra}}}
      - name: dosagem
        description: Dosagem da droga (Sinan Windows)
      - name: duracao
        description: Duração do tratamento (Sinan Windows)
      - name: med_contr
        description: Campo sem descrição nos documentos consultados
      - name: fiscaliza
        description: "Medida tomada: fiscalização de unidade de hemoterapia"
        config: {meta: {codes: *sim_nao_aplica}}
      - name: implanta
        description: Campo sem descrição nos documentos consultados
      - name: med_outro
        description: "Medida tomada: outra"
        config: {meta: {codes: *sim_nao_aplica}}
      - name: con_classi
        description: Classificação final (Sinan Windows)
      - name: con_criter
        description: Critério de confirmação (Sinan Windows)
      - name: con_provav
        description: Modo provável de infecção no Sinan NET (1 transfusional, 2 vetorial, 3 transplacentária, 4 acidental, 5 oral, 6 outro, 9 ignorado). Os códigos do Sinan Windows não estão documentados
      - name: con_infecc
        description: Campo sem descrição nos documentos consultados
      - name: con_inf_ou
        description: Campo sem descrição nos documentos consultados
      - name: con_inf_mu
        description: Município provável de infecção (Sinan Windows)
      - name: con_inf_uf
        description: UF provável de infecção (Sinan Windows)
      - name: con_inf_pa
        description: País provável de infecção (Sinan Windows)
      - name: con_doenca
        description: Campo sem descrição nos documentos consultados
      - name: con_evoluc
        description: Evolução do caso (Sinan Windows)
      - name: con_dt_obi
        description: Data do óbito (Sinan Windows)
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: con_dt_enc
        description: Data de encerramento (Sinan Windows)
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: in_vincula
        description: Vínculo com outra notificação
        config: {meta: {codes: {"0": Não vinculado, "1": Vinculado}}}
      - name: nduplic
        description: Marca de duplicidade (Sinan Windows)
      - name: dt_nasc
        description: Data de nascimento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: nduplic_n
        description: Marca de duplicidade
        config: {meta: {codes: {"0": Não identificado, "1": Não é duplicidade, "2": Duplicidade (não contar)}}}
      - name: ant_uf_1
        description: UF do 1º deslocamento
      - name: mun_1
        description: Município do 1º deslocamento
      - name: ant_uf_2
        description: UF do 2º deslocamento
      - name: mun_2
        description: Município do 2º deslocamento
      - name: ant_uf_3
        description: UF do 3º deslocamento
      - name: mun_3
        description: Município do 3º deslocamento
      - name: parasito
        description: Data do encontro de vestígios de triatomíneos
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: maechaga
        description: Mãe com infecção chagásica, em criança de até 9 meses
        config: {meta: {codes: *sim_nao_aplica}}
      - name: oral
        description: Possível transmissão oral
        config: {meta: {codes: *sim_nao}}
      - name: poliadeno
        description: "Sinal clínico: poliadenopatia"
        config: {meta: {codes: *sim_nao}}
      - name: sinais_icc
        description: "Sinal clínico: insuficiência cardíaca congestiva"
        config: {meta: {codes: *sim_nao}}
      - name: outro_sin
        description: "Sinal clínico: outro"
        config: {meta: {codes: *sim_nao}}
      - name: outro_esp
        description: Outros sinais, em texto livre
        config: {meta: {personal: true}}
      - name: dt_col_dir
        description: Data da coleta do parasitológico direto
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: micro_hema
        description: Parasitológico direto por Strout, micro-hematócrito ou QBC
        config: {meta: {codes: *exame}}
      - name: outro
        description: Outro parasitológico direto
        config: {meta: {codes: *exame}}
      - name: dt_col_ind
        description: Data da coleta do parasitológico indireto
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: hemocult
        description: Hemocultivo
        config: {meta: {codes: *exame}}
      - name: dt_col_s1
        description: Data da 1ª amostra de soro
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_col_s2
        description: Data da 2ª amostra de soro
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: eli_igm_s1
        description: ELISA, IgM na 1ª amostra
        config: {meta: {codes: &sorologia {"1": Reagente, "2": Não reagente, "3": Inconclusivo, "4": Não realizado}}}
      - name: eli_igg_s1
        description: ELISA, IgG na 1ª amostra
        config: {meta: {codes: *sorologia}}
      - name: eli_igm_s2
        description: ELISA, IgM na 2ª amostra
        config: {meta: {codes: *sorologia}}
      - name: eli_igg_s2
        description: ELISA, IgG na 2ª amostra
        config: {meta: {codes: *sorologia}}
      - name: hem_igm_s1
        description: Hemaglutinação, IgM na 1ª amostra
        config: {meta: {codes: *sorologia}}
      - name: hem_igg_s1
        description: Hemaglutinação, IgG na 1ª amostra
        config: {meta: {codes: *sorologia}}
      - name: hem_igm_s2
        description: Hemaglutinação, IgM na 2ª amostra
        config: {meta: {codes: *sorologia}}
      - name: hem_igg_s2
        description: Hemaglutinação, IgG na 2ª amostra
        config: {meta: {codes: *sorologia}}
      - name: imu_igm_s1
        description: Imunofluorescência indireta, IgM na 1ª amostra
        config: {meta: {codes: *sorologia}}
      - name: tit_igm_s1
        description: Título de IgM na 1ª amostra
      - name: imu_igm_s2
        description: Imunofluorescência indireta, IgM na 2ª amostra
        config: {meta: {codes: *sorologia}}
      - name: tit_igm_s2
        description: Título de IgM na 2ª amostra
      - name: imu_igg_s1
        description: Imunofluorescência indireta, IgG na 1ª amostra
        config: {meta: {codes: *sorologia}}
      - name: tit_igg_s1
        description: Título de IgG na 1ª amostra
      - name: imu_igg_s2
        description: Imunofluorescência indireta, IgG na 2ª amostra
        config: {meta: {codes: *sorologia}}
      - name: tit_igg_s2
        description: Título de IgG na 2ª amostra
      - name: resul_his
        description: Data da coleta para histopatologia
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: res_hist
        description: Histopatologia
        config: {meta: {codes: *exame}}
      - name: sintomatic
        description: Tratamento sintomático
        config: {meta: {codes: *sim_nao}}
      - name: tempo
        description: Dias de tratamento
        config: {meta: {type: integer}}
      - name: con_triat
        description: "Medida tomada: controle de triatomíneos"
        config: {meta: {codes: *sim_nao_aplica}}
      - name: biosseg
        description: "Medida tomada: normas de biossegurança em laboratório"
        config: {meta: {codes: *sim_nao_aplica}}
      - name: outro_des
        description: Outras medidas, em texto livre
        config: {meta: {personal: true}}
      - name: classi_fin
        description: Classificação final do caso
        config: {meta: {codes: {"1": Confirmado, "2": Descartado, "8": Inconclusivo}}}
      - name: criterio
        description: Critério de confirmação ou descarte
        config: {meta: {codes: {"1": Laboratorial, "2": Clínico-epidemiológico, "3": Clínico}}}
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Vivo, "2": Óbito por doença de Chagas aguda, "3": Óbito por outras causas, "9": Ignorado}}}
      - name: con_outra
        description: Outro modo de infecção, em texto livre
        config: {meta: {personal: true}}
      - name: con_local
        description: Tipo do local provável de infecção
        config: {meta: {codes: {"1": Unidade de hemoterapia, "2": Domicílio, "3": Laboratório, "4": Outro, "9": Ignorado}}}
