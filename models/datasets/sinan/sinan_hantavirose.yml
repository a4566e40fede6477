models:
  - name: sinan_hantavirose
    description: "Uma linha por notificação de hantavirose, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: HANT
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 1999}
        basis: real_files
        references: [HANTAN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_local_infeccao, sinan_transferencia]
        cases:
          disease: Hantavirose
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: {classi_fin: ["1"]}
          deaths: {evolucao: ["2"]}
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "A98*"}
        unexplained: >-
          id_dg_not id_ev_not ant_ocupac ant_desmat ant_arrumo ant_colhei ant_corte ant_moagem ant_planti ant_aragem
          ant_lazer ant_roedor ant_limpez ant_contat ant_exposi cli_munici cli_rinorr cli_h cli_gargan cli_mialgi
          cli_angust lab_realiz lab_igg_r lab_outro lab_igm lab_igg lab_l_out lab_out_e lab_bilate lab_hemato lab_leuc_n
          lab_micron lab_histop tra_dt_alt conf_inf_u conf_inf_m con_area con_diagno con_doenca ano_dt_sin in_aids
          cs_mening dt_trnasrs

anchors:
  - dictionary: true
    columns:
      - name: id_ocupa_n
        description: Ocupação (CBO). Os arquivos cortam o sexto dígito, e por isso o rótulo é o da família; 99999 reúne estudantes, donas de casa, aposentados e outros sem ocupação
        config: {meta: {labels: aux_tabwin_sim/GRUPO4.CNV}}
      - name: cs_suspeit
        description: Suspeita, nos agravos que têm subtipos
      - name: dtdiasinac
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_invest
        description: Data de início da investigação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: treina_mil
        description: "Exposição nos 60 dias anteriores: treinamento militar"
        config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: desmata_n
        description: "Exposição nos 60 dias anteriores: desmatamento, aragem ou plantio"
        config: {meta: {codes: *sim_nao}}
      - name: expo_n
        description: "Exposição nos 60 dias anteriores: limpeza de casa fechada, galpão ou depósito"
        config: {meta: {codes: *sim_nao}}
      - name: moagem_n
        description: "Exposição nos 60 dias anteriores: moagem ou armazenamento de grãos e fardos"
        config: {meta: {codes: *sim_nao}}
      - name: dormiu_n
        description: "Exposição nos 60 dias anteriores: pernoite em barraca, galpão ou paiol"
        config: {meta: {codes: *sim_nao}}
      - name: transpo_n
        description: "Exposição nos 60 dias anteriores: transporte de cargas"
        config: {meta: {codes: *sim_nao}}
      - name: pescou_n
        description: "Exposição nos 60 dias anteriores: pesca, caça ou ecoturismo"
        config: {meta: {codes: *sim_nao}}
      - name: roedor_n
        description: "Exposição nos 60 dias anteriores: ratos ou seus vestígios"
        config: {meta: {codes: *sim_nao}}
      - name: outra_ativ
        description: "Exposição nos 60 dias anteriores: outra"
        config: {meta: {codes: *sim_nao}}
      - name: outr_ati_d
        description: Outra exposição, em texto livre
        config: {meta: {personal: true}}
      - name: cli_dt_ate
        description: Data do primeiro atendimento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: cli_febre
        description: "Sinal clínico: febre"
        config: {meta: {codes: *sim_nao}}
      - name: cli_tosse
        description: "Sinal clínico: tosse seca"
        config: {meta: {codes: *sim_nao}}
      - name: cli_dispne
        description: "Sinal clínico: dispneia"
        config: {meta: {codes: *sim_nao}}
      - name: cli_respi
        description: "Sinal clínico: insuficiência respiratória aguda"
        config: {meta: {codes: *sim_nao}}
      - name: cli_cefale
        description: "Sinal clínico: cefaleia"
        config: {meta: {codes: *sim_nao}}
      - name: cli_mial_g
        description: "Sinal clínico: mialgia generalizada"
        config: {meta: {codes: *sim_nao}}
      - name: cli_lombar
        description: "Sinal clínico: dor lombar"
        config: {meta: {codes: *sim_nao}}
      - name: cli_abdomi
        description: "Sinal clínico: dor abdominal"
        config: {meta: {codes: *sim_nao}}
      - name: cli_hipote
        description: "Sinal clínico: hipotensão"
        config: {meta: {codes: *sim_nao}}
      - name: cli_choque
        description: "Sinal clínico: choque"
        config: {meta: {codes: *sim_nao}}
      - name: cli_vomito
        description: "Sinal clínico: náusea ou vômito"
        config: {meta: {codes: *sim_nao}}
      - name: cli_diarre
        description: "Sinal clínico: diarreia"
        config: {meta: {codes: *sim_nao}}
      - name: cli_toraci
        description: "Sinal clínico: dor torácica"
        config: {meta: {codes: *sim_nao}}
      - name: cli_tontur
        description: "Sinal clínico: tontura"
        config: {meta: {codes: *sim_nao}}
      - name: cli_cardia
        description: "Sinal clínico: insuficiência cardíaca"
        config: {meta: {codes: *sim_nao}}
      - name: cli_renal
        description: "Sinal clínico: insuficiência renal"
        config: {meta: {codes: *sim_nao}}
      - name: cli_neurol
        description: "Sinal clínico: sintomas neurológicos"
        config: {meta: {codes: *sim_nao}}
      - name: cli_asteni
        description: "Sinal clínico: astenia"
        config: {meta: {codes: *sim_nao}}
      - name: cli_petequ
        description: "Sinal clínico: petéquias"
        config: {meta: {codes: *sim_nao}}
      - name: cli_hemo
        description: "Sinal clínico: outras hemorragias"
        config: {meta: {codes: *sim_nao}}
      - name: cli_h_desc
        description: Outras hemorragias, em texto livre
        config: {meta: {personal: true}}
      - name: cli_outros
        description: "Sinal clínico: outro"
        config: {meta: {codes: *sim_nao}}
      - name: cli_out_d
        description: Outros sinais, em texto livre
        config: {meta: {personal: true}}
      - name: am_sangue
        description: Sangue colhido para exames bioquímicos
        config: {meta: {codes: *sim_nao}}
      - name: lab_hema_n
        description: Hematócrito acima de 45%
        config: {meta: {codes: &sim_nao_realizado {"1": Sim, "2": Não, "3": Não realizado, "9": Ignorado}}}
      - name: lab_trombo
        description: Trombocitopenia
        config: {meta: {codes: *sim_nao_realizado}}
      - name: lab_atipic
        description: Linfócitos atípicos
        config: {meta: {codes: *sim_nao_realizado}}
      - name: lab_ureia
        description: Ureia e creatinina aumentadas
        config: {meta: {codes: *sim_nao_realizado}}
      - name: lab_tgo
        description: Exame de TGO
        config: {meta: {codes: *sim_nao_realizado}}
      - name: lab_tgo_d
        description: Valor de TGO
      - name: lab_tgp
        description: Exame de TGP
        config: {meta: {codes: *sim_nao_realizado}}
      - name: lab_tgp_d
        description: Valor de TGP
      - name: lab_res_b
        description: Leucócitos
        config: {meta: {codes: {"1": Normais, "2": Aumentados com desvio à esquerda, "3": Diminuídos, "4": Aumentados sem desvio à esquerda, "5": Não realizado, "9": Ignorado}}}
      - name: lab_radiol
        description: Fez radiografia de tórax
        config: {meta: {codes: *sim_nao}}
      - name: lab_difuso
        description: Infiltrado pulmonar difuso
        config: {meta: {codes: *sim_nao}}
      - name: lab_local
        description: Infiltrado pulmonar localizado
        config: {meta: {codes: *sim_nao}}
      - name: lab_derram
        description: Derrame pleural
        config: {meta: {codes: *sim_nao}}
      - name: lab_colheu
        description: Campo sem descrição nos documentos consultados
      - name: dt_col_igm
        description: Data da coleta para IgM
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: lab_igm_r
        description: Sorologia IgM
        config: {meta: {codes: {"1": Reagente, "2": Não reagente, "3": Inconclusivo, "4": Não realizado}}}
      - name: lab_imuno
        description: Imuno-histoquímica
        config: {meta: {codes: &resultado {"1": Positivo, "2": Negativo, "3": Inconclusivo, "4": Não realizado}}}
      - name: dt_rtpcr
        description: Data da coleta para RT-PCR
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: lab_rtpcr
        description: RT-PCR
        config: {meta: {codes: *resultado}}
      - name: tra_hosp
        description: Houve internação
        config: {meta: {codes: *sim_nao}}
      - name: tra_dt_int
        description: Data da internação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: tra_uf
        description: UF do hospital
      - name: tra_munici
        description: Município do hospital
      - name: tra_mecani
        description: "Tratamento: ventilação mecânica"
        config: {meta: {codes: *sim_nao}}
      - name: tra_antivi
        description: "Tratamento: antiviral"
        config: {meta: {codes: *sim_nao}}
      - name: tra_cortic
        description: "Tratamento: corticoide"
        config: {meta: {codes: *sim_nao}}
      - name: tra_cpap
        description: "Tratamento: CPAP ou BiPAP"
        config: {meta: {codes: *sim_nao}}
      - name: tra_vasoat
        description: "Tratamento: droga vasoativa"
        config: {meta: {codes: *sim_nao}}
      - name: tra_antibi
        description: "Tratamento: antibiótico"
        config: {meta: {codes: *sim_nao}}
      - name: tra_tratam
        description: "Tratamento: outro"
        config: {meta: {codes: *sim_nao}}
      - name: tra_especi
        description: Outro tratamento, em texto livre
        config: {meta: {personal: true}}
      - name: classi_fin
        description: Classificação final do caso
        config: {meta: {codes: {"1": Confirmado, "2": Descartado, "8": Inconclusivo}}}
      - name: con_forma
        description: Forma clínica
        config: {meta: {codes: {"1": Prodrômica ou inespecífica, "2": Síndrome cardiopulmonar por hantavírus}}}
      - name: criterio
        description: Critério de confirmação ou descarte
        config: {meta: {codes: {"1": Laboratorial, "2": Clínico-epidemiológico}}}
      - name: con_ambien
        description: Ambiente provável de infecção
        config: {meta: {codes: {"1": Domiciliar, "2": Trabalho, "3": Lazer, "4": Outro, "9": Ignorado}}}
      - name: con_amb_de
        description: Outro ambiente, em texto livre
        config: {meta: {personal: true}}
      - name: con_locali
        description: Distância do local de infecção à sede do município, em km
      - name: con_local2
        description: Direção do local de infecção a partir da sede do município
        config: {meta: {codes: {"1": Sul, "2": Norte, "3": Leste, "4": Oeste}}}
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura, "2": Óbito pelo agravo, "3": Óbito por outras causas, "9": Ignorado}}}
      - name: dt_evoluc
        description: Data do óbito ou da alta
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: con_autops
        description: Houve necropsia
        config: {meta: {codes: *sim_nao}}
      - name: doenca_tra
        description: Doença relacionada ao trabalho
        config: {meta: {codes: *sim_nao}}
      - name: dt_encerra
        description: Data de encerramento do caso
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_digita
        description: Data da digitação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: cs_escolar
        description: Escolaridade (Sinan Windows)
      - name: nu_idade
        description: Idade no Sinan Windows, com uma letra de unidade (A anos, M meses, D dias) e três dígitos
      - name: ant_dt_inv
        description: Data da investigação (Sinan Windows)
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: cli_mial_d
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: lab_out_d
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: lab_l_c_de
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: lab_l_s_de
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: con_inf_pa
        description: País provável de infecção (Sinan Windows)
      - name: con_diag_d
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: con_criter
        description: Critério de confirmação (Sinan Windows)
      - name: con_evoluc
        description: Evolução do caso (Sinan Windows)
      - name: con_dt_obi
        description: Data do óbito (Sinan Windows)
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: con_dt_enc
        description: Data de encerramento (Sinan Windows)
        config: {meta: {type: date, format: "%Y%m%d"}}
