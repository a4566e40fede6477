models:
  - name: sinan_dengue_2000_2012
    description: Uma linha por notificação de dengue, de 2000 a 2012, em arquivo nacional. A ficha e a classificação dos casos diferem das de sinan_dengue.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: DENG
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2000, last: 2012}
        basis: real_headers
        references: [NINDIN_DIC_DADOS.pdf, DengueNET.def]
        includes: [sinan_notificacao, sinan_conclusao, sinan_local_infeccao, sinan_dengue_2007, sinan_dengue_hemorragias, sinan_windows, sinan_rotina, sinan_digitacao]
        cases:
          disease: Dengue
          source: Classdeng.cnv e evodeng.cnv, do Sinan Online; Boletim Epidemiológico da SVS, v. 49, n. 31, 2018
          confirmed: {classi_fin: ["1", "01", "2", "02", "3", "03", "4", "04", "10", "11", "12"]}
          probable: {except: {classi_fin: ["5", "05"]}}
          deaths: {evolucao: ["2"]}
        identity:
          rows: {nu_ano: "{YYYY}"}
        unexplained: >-
          id_dg_not id_ev_not ocupacao dengue ano vacinado dt_dose febre dt_febre duracao laco cefaleia exantema dor
          prostacao mialgia nauseas artralgia diarreia outros sin_out outros_m ascite pleural pericardi abdominal hepato
          miocardi hipotensao choque manifesta insuficien outro_s dt_choque dt_col_hem hema_maior dt_col_plq palq_maior
          dt_col_he2 hema_menor dt_col_pl2 plaq_menor dt_soro1 dt_soro2 dt_soror1 dt_soror2 s1_igm s1_igg s2_igm s2_igg
          s1_tit1 s2_tit1 material soro1 soro2 tecidos resul_vira histopa imunoh amos_pcr resul_pcr amos_out tecnica
          resul_out con_fhd con_doenca in_aids

anchors:
  - dictionary: true
    columns:
      - name: con_classi
        description: Classificação final (Sinan Windows)
        config: {meta: {codes: {"1": Dengue clássico, "2": Dengue com complicações, "3": Febre hemorrágica do dengue, "4": Síndrome do choque do dengue, "5": Descartado}}}
      - name: outros_m_d
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: outro_s_d
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: con_criter
        description: Critério de confirmação (Sinan Windows)
      - name: in_vincula
        description: Vínculo com outra notificação
        config: {meta: {codes: {"0": Não vinculado, "1": Vinculado}}}
      - name: nduplic
        description: Marca de duplicidade (Sinan Windows)
      - name: tp_sistema
        description: Sistema em que o registro foi digitado
        config: {meta: {codes: {"1": Sinan NET, "2": Sinan Online}}}
