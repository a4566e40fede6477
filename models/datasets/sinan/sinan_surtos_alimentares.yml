models:
  - name: sinan_surtos_alimentares
    description: Uma linha por surto notificado de doença transmitida por alimento, em arquivo nacional. Não são notificações individuais.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: SDTA
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_headers
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_digitacao]
        unexplained: >-
          qt_total_c cs_local id_muni_re dttransus dttransdm dttransrm dttranssm dttransrs dttransse cs_trans tp_indiret
          tp_local nu_entr nu_ent_doe nu_tot nu_tot_hos nu_obito nu_1_m_nu nu_1_4_nu nu_5_9_nu nu_10_19_m nu_20_49_n
          nu_50_m_nu nu_igra_nu nu_f_tot_n nu_1_f_nu nu1_4_f_nu nu5_9_f_nu nu10_19_n nu_20_49_f nu_50_f_nu nu_ig_f_nu
          nu_to_f_nu nu_1_ign nu_1_4_ign nu_5_9_ign nu_10_19ig nu_20_49ig nu_50_ign nu_ig_ign nu_tot_ign nu_1_tot_n
          nu_1_4_tot nu_5_9_tot nu_10_19 nu_20_49 nu_50_tot nu_ign_nu nu_f_tot nu_nause_p nu_vomto_n nu_diarr_n
          nu_cefal_n nu_abdom_n nu_neuro_n nu_outro_n nu_febre_n nu_incub_m st_incub_m max_inc max_st_inc nu_inc_me
          st_inc_me tp_pro_pre st_impro st_inad st_manip st_f_outro st_a_clini nu_num_3 st_alimen nu_a_num_3 agente_eti
          agente_et0 agente_et1 alimento_c nu_a_clini nu_cli_num nu_num_2 nu_resu_3 nu_a_alim nu_a_num_1 nu_a_num_2
          agente_et2 agente_et3 st_impro_

anchors:
  - dictionary: true
    columns:
      - name: tp_not
        description: Tipo de notificação
        config: {meta: {codes: {"1": Negativa, "2": Individual, "3": Surto, "4": Agregado}}}
      - name: id_agravo
        description: Agravo notificado (CID-10)
        config: {meta: {labels: cid10, role: diagnosis}}
      - name: dt_notific
        description: Data da notificação
        config: {meta: {type: date, format: "%Y%m%d", role: date, week: sem_not}}
      - name: sem_not
        description: Semana epidemiológica da notificação (AAAASS, ou SSAAAA no Sinan Windows)
      - name: nu_ano
        description: Ano da notificação
      - name: sg_uf_not
        description: UF de notificação (código IBGE ou sigla)
      - name: id_municip
        description: Município de notificação (IBGE)
        config: {meta: {role: municipality}}
      - name: id_regiona
        description: Regional de saúde da notificação
      - name: id_unidade
        description: Unidade notificadora (CNES)
      - name: dt_sin_pri
        description: Data dos primeiros sintomas
        config: {meta: {type: date, format: "%Y%m%d", week: sem_pri}}
      - name: sem_pri
        description: Semana epidemiológica dos primeiros sintomas
      - name: sg_uf
        description: UF de residência (código IBGE ou sigla)
      - name: id_rg_resi
        description: Regional de saúde da residência
      - name: id_pais
        description: País de residência
      - name: dt_invest
        description: Data de início da investigação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ds_f_outro
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: criterio
        description: Critério de confirmação ou descarte
      - name: dt_encerra
        description: Data de encerramento do caso
        config: {meta: {type: date, format: "%Y%m%d"}}
