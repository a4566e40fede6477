models:
  - name: sinan_leptospirose
    description: "Uma linha por notificação de leptospirose, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: LEPT
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2000}
        basis: real_headers
        references: [LEPTON_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_conclusao, sinan_local_infeccao, sinan_windows, sinan_rotina, sinan_digitacao, sinan_transferencia]
        cases:
          disease: Leptospirose
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: {classi_fin: ["1"]}
          deaths: {evolucao: ["2"]}
        identity:
          columns: [dt_notific]
          rows: {nu_ano: "{YYYY}"}
        unexplained: >-
          id_ev_not id_dg_not ant_cb_lim ant_cb_car ant_cb_lav ant_ocupac cli_outras lab_s_2 lab_s_1 lab_micro lab_macro
          lab_uf lab_soroag con_clas_e lab_potass lab_plaque lab_tgo lab_tgp lab_bt lab_bd lab_bi lab_creati lab_ureia
          lab_metodo lab_r_2 lab_r_1 lab_dt_3 lab_s_5 lab_s_4 lab_s_3 con_doenca con_esgoto con_alimen con_animai
          con_rio con_entulh con_terren con_enchen con_roedor id_dt_resi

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
      - name: ant_cb_lam
        description: "Exposição nos 30 dias anteriores: água ou lama de enchente"
        config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: ant_cb_cri
        description: "Exposição nos 30 dias anteriores: criação de animais"
        config: {meta: {codes: *sim_nao}}
      - name: ant_cb_cai
        description: "Exposição nos 30 dias anteriores: caixa d'água"
        config: {meta: {codes: *sim_nao}}
      - name: ant_cb_fos
        description: "Exposição nos 30 dias anteriores: fossa ou esgoto"
        config: {meta: {codes: *sim_nao}}
      - name: ant_cb_sin
        description: "Exposição nos 30 dias anteriores: local com sinais de roedores"
        config: {meta: {codes: *sim_nao}}
      - name: ant_cb_pla
        description: "Exposição nos 30 dias anteriores: lavoura"
        config: {meta: {codes: *sim_nao}}
      - name: ant_cb_cor
        description: "Exposição nos 30 dias anteriores: rio, córrego, lagoa ou represa"
        config: {meta: {codes: *sim_nao}}
      - name: ant_cb_roe
        description: "Exposição nos 30 dias anteriores: roedores"
        config: {meta: {codes: *sim_nao}}
      - name: ant_cb_gra
        description: "Exposição nos 30 dias anteriores: armazenamento de grãos"
        config: {meta: {codes: *sim_nao}}
      - name: ant_cb_ter
        description: "Exposição nos 30 dias anteriores: terreno baldio"
        config: {meta: {codes: *sim_nao}}
      - name: ant_cb_lix
        description: "Exposição nos 30 dias anteriores: lixo ou entulho"
        config: {meta: {codes: *sim_nao}}
      - name: ant_cb_out
        description: "Exposição nos 30 dias anteriores: outra"
        config: {meta: {codes: *sim_nao}}
      - name: ant_humano
        description: Casos humanos recentes no local de infecção
        config: {meta: {codes: *sim_nao}}
      - name: ant_animai
        description: Casos animais recentes no local de infecção
        config: {meta: {codes: *sim_nao}}
      - name: ate_hosp
        description: Houve internação
        config: {meta: {codes: *sim_nao}}
      - name: cli_febre
        description: "Sinal clínico: febre"
        config: {meta: {codes: *sim_nao}}
      - name: cli_mialgi
        description: "Sinal clínico: mialgia"
        config: {meta: {codes: *sim_nao}}
      - name: cli_cefale
        description: "Sinal clínico: cefaleia"
        config: {meta: {codes: *sim_nao}}
      - name: cli_prost
        description: "Sinal clínico: prostração"
        config: {meta: {codes: *sim_nao}}
      - name: cli_conges
        description: "Sinal clínico: congestão conjuntival"
        config: {meta: {codes: *sim_nao}}
      - name: cli_pantur
        description: "Sinal clínico: dor na panturrilha"
        config: {meta: {codes: *sim_nao}}
      - name: cli_vomito
        description: "Sinal clínico: vômito"
        config: {meta: {codes: *sim_nao}}
      - name: cli_diarre
        description: "Sinal clínico: diarreia"
        config: {meta: {codes: *sim_nao}}
      - name: cli_icteri
        description: "Sinal clínico: icterícia"
        config: {meta: {codes: *sim_nao}}
      - name: cli_renal
        description: "Sinal clínico: insuficiência renal"
        config: {meta: {codes: *sim_nao}}
      - name: cli_respir
        description: "Sinal clínico: alterações respiratórias"
        config: {meta: {codes: *sim_nao}}
      - name: cli_cardia
        description: "Sinal clínico: alterações cardíacas"
        config: {meta: {codes: *sim_nao}}
      - name: cli_hemopu
        description: "Sinal clínico: hemorragia pulmonar"
        config: {meta: {codes: *sim_nao}}
      - name: cli_hemorr
        description: "Sinal clínico: outras hemorragias"
        config: {meta: {codes: *sim_nao}}
      - name: cli_mening
        description: "Sinal clínico: meningismo"
        config: {meta: {codes: *sim_nao}}
      - name: cli_outros
        description: "Sinal clínico: outro"
        config: {meta: {codes: *sim_nao}}
      - name: ant_ou_des
        description: Outra exposição, em texto livre
        config: {meta: {personal: true}}
      - name: cli_otrdes
        description: Outros sinais, em texto livre
        config: {meta: {personal: true}}
      - name: ate_uf
        description: UF do hospital
      - name: ate_munici
        description: Município do hospital
      - name: cli_dt_ate
        description: Data do atendimento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ate_dt_int
        description: Data da internação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ate_dt_alt
        description: Data da alta
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: lab_dt_1
        description: Data da coleta para ELISA, 1ª amostra
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: lab_dt_2
        description: Data da coleta para ELISA, 2ª amostra
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dtmicro1
        description: Data da coleta para microaglutinação, 1ª amostra
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dtmicro2
        description: Data da coleta para microaglutinação, 2ª amostra
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dtisola
        description: Data da coleta para isolamento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dtimuno
        description: Data da coleta para imuno-histoquímica
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_pcr
        description: Data da coleta para RT-PCR
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: lab_elis_1
        description: ELISA IgM na 1ª amostra
        config: {meta: {codes: &sorologia {"1": Reagente, "2": Não reagente, "3": Inconclusivo, "4": Não realizado}}}
      - name: lab_elis_2
        description: ELISA IgM na 2ª amostra
        config: {meta: {codes: *sorologia}}
      - name: lab_micr_1
        description: Microaglutinação na 1ª amostra
        config: {meta: {codes: &lab_micr_1 {"1": Reagente, "2": Não reagente, "3": Não realizado, "9": Ignorado}}}
      - name: lab_micr_2
        description: Microaglutinação na 2ª amostra
        config: {meta: {codes: *lab_micr_1}}
      - name: micro1_s1
        description: Microaglutinação, 1º sorovar da 1ª amostra
      - name: micro1_t_1
        description: Microaglutinação, 1º título da 1ª amostra
      - name: micro1_s_2
        description: Microaglutinação, 2º sorovar da 1ª amostra
      - name: micro1_t_2
        description: Microaglutinação, 2º título da 1ª amostra
      - name: micro2_s1
        description: Microaglutinação, 1º sorovar da 2ª amostra
      - name: micro2_t_1
        description: Microaglutinação, 1º título da 2ª amostra
      - name: micro2_s_2
        description: Microaglutinação, 2º sorovar da 2ª amostra
      - name: micro2_t_2
        description: Microaglutinação, 2º título da 2ª amostra
      - name: res_isol
        description: Isolamento
        config: {meta: {codes: &resultado {"1": Positivo, "2": Negativo, "3": Inconclusivo, "4": Não realizado}}}
      - name: res_imuno
        description: Imuno-histoquímica
        config: {meta: {codes: *resultado}}
      - name: res_pcr
        description: RT-PCR
        config: {meta: {codes: *resultado}}
      - name: con_area
        description: Zona provável de infecção
        config: {meta: {codes: {"1": Urbana, "2": Rural, "3": Periurbana, "9": Ignorado}}}
      - name: con_ambien
        description: Ambiente provável de infecção
        config: {meta: {codes: {"1": Domiciliar, "2": Trabalho, "3": Lazer, "4": Outro, "9": Ignorado}}}
      - name: dt_risco1
        description: Data da 1ª situação de risco, nos 30 dias antes dos sintomas
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_risco2
        description: Data da 2ª situação de risco, nos 30 dias antes dos sintomas
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_risco3
        description: Data da 3ª situação de risco, nos 30 dias antes dos sintomas
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_risco4
        description: Data da 4ª situação de risco, nos 30 dias antes dos sintomas
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: co_mun_r1
        description: Município da 1ª situação de risco, nos 30 dias antes dos sintomas
      - name: co_mun_r2
        description: Município da 2ª situação de risco, nos 30 dias antes dos sintomas
      - name: co_mun_r3
        description: Município da 3ª situação de risco, nos 30 dias antes dos sintomas
      - name: co_mun_r4
        description: Município da 4ª situação de risco, nos 30 dias antes dos sintomas
      - name: co_uf_r1
        description: UF da 1ª situação de risco, nos 30 dias antes dos sintomas
      - name: co_uf_r2
        description: UF da 2ª situação de risco, nos 30 dias antes dos sintomas
      - name: co_uf_r3
        description: UF da 3ª situação de risco, nos 30 dias antes dos sintomas
      - name: co_uf_r4
        description: UF da 4ª situação de risco, nos 30 dias antes dos sintomas
      - name: cli_desc_o
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: lab_met_d
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: con_criter
        description: Critério de confirmação (Sinan Windows)
      - name: nduplic
        description: Marca de duplicidade (Sinan Windows)
      - name: in_vincula
        description: Vínculo com outra notificação
        config: {meta: {codes: {"0": Não vinculado, "1": Vinculado}}}
      - name: cs_zona
        description: Zona de residência
        config: {meta: {codes: {"1": Urbana, "2": Rural, "3": Periurbana, "9": Ignorado}}}
      - name: nu_lote_i
        description: Lote da transferência vertical da investigação
