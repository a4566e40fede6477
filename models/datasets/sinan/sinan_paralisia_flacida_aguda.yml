models:
  - name: sinan_paralisia_flacida_aguda
    description: "Uma linha por notificação de paralisia flácida aguda, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: PFAN
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: published_layout
        references: [PFAN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao]
        identity:
          columns: [dt_notific]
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
        config: {meta: {codes: {"1": Confirmado por poliovírus selvagem, "2": Compatível, "3": Associado à vacina, "4": Descartado, "5": Confirmado por poliovírus derivado da vacina, "6": Inconclusivo}}}
      - name: criterio
        description: Critério de classificação
        config: {meta: {codes: {"1": Laboratorial, "2": Clínico-epidemiológico, "3": Perda de seguimento, "4": Óbito, "5": Evolução}}}
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura com sequela, "2": Cura sem sequela, "3": Óbito por paralisia flácida ou poliomielite, "4": Óbito por outras causas, "9": Ignorado}}}
      - name: dtpricons
        description: Data da primeira consulta
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ant_dt_vac
        description: Data da última dose
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: cli_dt
        description: Data de início da deficiência motora
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: cli_dt_exa
        description: Data do exame na fase aguda
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ate_dt_int
        description: Data da internação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: lab_dt_f1
        description: Data da coleta das fezes
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: lab_dt_nle
        description: Data de envio da amostra ao nível estadual
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: lab_dt_cen
        description: Data de envio da amostra ao laboratório
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: lab_dt_r1
        description: Data de chegada da amostra ao laboratório
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: lab_dt_re1
        description: Data do resultado
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: evor_dt_re
        description: Data da revisita
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: evor1_dt_r
        description: Data da revisão
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ant_vacina
        description: Vacinado contra poliomielite
        config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: ant_30_dia
        description: Viagem ou visita de área endêmica nos 30 dias anteriores
        config: {meta: {codes: *sim_nao}}
      - name: cli_contat
        description: Contato com substância tóxica
        config: {meta: {codes: *sim_nao}}
      - name: cli_injeca
        description: Injeção intramuscular prévia
        config: {meta: {codes: *sim_nao}}
      - name: ate_hosp
        description: Houve internação
        config: {meta: {codes: *sim_nao}}
      - name: ant_doses
        description: Doses válidas da vacina
        config: {meta: {type: integer}}
      - name: cli_febre
        description: "Sinal clínico: febre"
        config: {meta: {codes: *sim_nao}}
      - name: cli_diarre
        description: "Sinal clínico: diarreia"
        config: {meta: {codes: *sim_nao}}
      - name: cli_dores
        description: "Sinal clínico: dores musculares"
        config: {meta: {codes: *sim_nao}}
      - name: cli_sintom
        description: "Sinal clínico: sintomas respiratórios"
        config: {meta: {codes: *sim_nao}}
      - name: cli_vomito
        description: "Sinal clínico: vômito"
        config: {meta: {codes: *sim_nao}}
      - name: cli_obstip
        description: "Sinal clínico: obstipação"
        config: {meta: {codes: *sim_nao}}
      - name: cli_cefale
        description: "Sinal clínico: cefaleia"
        config: {meta: {codes: *sim_nao}}
      - name: cli_outros
        description: "Sinal clínico: outro"
        config: {meta: {codes: *sim_nao}}
      - name: cli_aguda
        description: Deficiência motora aguda
        config: {meta: {codes: *sim_nao}}
      - name: cli_flacid
        description: Deficiência motora flácida
        config: {meta: {codes: *sim_nao}}
      - name: cli_assime
        description: Deficiência motora assimétrica
        config: {meta: {codes: *sim_nao}}
      - name: cli_progre
        description: Deficiência motora com progressão após 3 dias
        config: {meta: {codes: *sim_nao}}
      - name: cli_ascend
        description: Deficiência motora ascendente
        config: {meta: {codes: *sim_nao}}
      - name: cli_descen
        description: Deficiência motora descendente
        config: {meta: {codes: *sim_nao}}
      - name: cli_respir
        description: Deficiência motora na musculatura respiratória
        config: {meta: {codes: *sim_nao}}
      - name: cli_cervic
        description: Deficiência motora na musculatura cervical
        config: {meta: {codes: *sim_nao}}
      - name: cli_face
        description: Deficiência motora na face
        config: {meta: {codes: *sim_nao}}
      - name: cli_a_fmie
        description: Força na fase aguda, membro inferior esquerdo
        config: {meta: {codes: &cli_a_fmie {"1": Diminuída, "2": Ausente, "3": Normal, "9": Ignorado}}}
      - name: cli_a_fmse
        description: Força na fase aguda, membro superior esquerdo
        config: {meta: {codes: *cli_a_fmie}}
      - name: cli_a_fmid
        description: Força na fase aguda, membro inferior direito
        config: {meta: {codes: *cli_a_fmie}}
      - name: cli_a_fmsd
        description: Força na fase aguda, membro superior direito
        config: {meta: {codes: *cli_a_fmie}}
      - name: evor_f_mie
        description: Força na revisita, membro inferior esquerdo
        config: {meta: {codes: *cli_a_fmie}}
      - name: evor_f_mse
        description: Força na revisita, membro superior esquerdo
        config: {meta: {codes: *cli_a_fmie}}
      - name: evor_f_mid
        description: Força na revisita, membro inferior direito
        config: {meta: {codes: *cli_a_fmie}}
      - name: evor_f_msd
        description: Força na revisita, membro superior direito
        config: {meta: {codes: *cli_a_fmie}}
      - name: ant_pais
        description: País da viagem ou da visita
      - name: ate_uf
        description: UF do hospital
      - name: ate_munici
        description: Município do hospital
      - name: ate_hipote
        description: Hipótese diagnóstica (CID-10)
        config: {meta: {labels: aux_tabwin_sih/CID10.DBF}}
      - name: con_descar
        description: Diagnóstico do caso descartado (CID-10)
        config: {meta: {labels: aux_tabwin_sih/CID10.DBF}}
      - name: lab_q_f
        description: Quantidade da amostra de fezes
        config: {meta: {codes: {"1": Suficiente, "2": Insuficiente}}}
      - name: lab_con_f
        description: Temperatura da amostra
        config: {meta: {codes: {"1": Adequada, "2": Alterada}}}
      - name: lab_res_f1
        description: Resultado da amostra de fezes
        config: {meta: {codes: {"01": P1 vacinal, "02": P2 vacinal, "03": P3 vacinal, "04": P1 selvagem, "05": P2 selvagem, "06": P3 selvagem, "07": Negativo, "08": Não pólio, "09": Outros, "10": Inconclusivo, "11": PVDV 1, "12": PVDV 2, "13": PVDV 3}}}
