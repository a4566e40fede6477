models:
  - name: sinan_atendimento_antirrabico
    description: Uma linha por notificação de atendimento antirrábico humano, em arquivo nacional. Os casos de raiva ficam em sinan_raiva.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: ANTR
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2006}
        basis: real_headers
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_digitacao, sinan_transferencia]
        cases:
          disease: Atendimento antirrábico
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: all
          first_year: 2006
        identity:
          rows: {nu_ano: "{YYYY}"}
        unexplained: >-
          ant_contat ant_arranh ant_lambed ant_morded ant_outro_ ant_mucosa ant_cabeca ant_maos ant_tronco ant_membro
          ant_memb_1 ferimento ant_profun ant_superf ant_dilace ant_dt_exp pre_expos pos_expos tra_antigo doses animal
          condic_ani observacao trat_atual lab_vacina lote_vac dt_vencim dt_dose_1 dt_dose_2 dt_dose_3 dt_dose_4
          dt_dose_5 dt_vac_1 dt_vac_2 dt_vac_3 dt_vac_4 dt_vac_5 fim_animal tra_interr tra_motivo busca_ativ reacao_vac
          tra_indi_n tra_peso tra_qtd_so tip_soro tra_infilt tra_infi_1 lab_soro tra_num_pa reacao_sor

anchors:
  - dictionary: true
    columns:
      - name: id_cns_sus
        description: Cartão Nacional de Saúde (CNS) do paciente
        config: {meta: {personal: true}}
      - name: herbiv_des
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: outro_des
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: lab_vac_de
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: lab_sor_de
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: dt_encerra
        description: Data de encerramento do caso
        config: {meta: {type: date, format: "%Y%m%d"}}
