models:
  - name: sinan_peste
    description: "Uma linha por notificação de peste, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: PEST
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_files
        references: [PESTEN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_conclusao, sinan_local_infeccao, sinan_transferencia]
        cases:
          disease: Peste
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: {classi_fin: ["1"]}
          deaths: {evolucao: ["2"]}
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "A20*"}

anchors:
  - dictionary: true
    columns:
      - name: co_risco
        description: Há as condições básicas de risco
        config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: epi_peste
        description: Associado a evento de importância para a peste
        config: {meta: {codes: *sim_nao}}
      - name: com_pest
        description: Quadro compatível com a definição de caso
        config: {meta: {codes: *sim_nao}}
      - name: sin_gang
        description: Sintomas ganglionares
        config: {meta: {codes: *sim_nao}}
      - name: sin_pulm
        description: Sintomas pulmonares
        config: {meta: {codes: *sim_nao}}
      - name: tratado
        description: Caso tratado
        config: {meta: {codes: *sim_nao}}
      - name: criterio
        description: Critério de confirmação ou descarte
        config: {meta: {codes: {"1": Laboratorial, "2": Clínico-epidemiológico, "3": Clínico}}}
      - name: classi_fin
        description: Classificação final do caso
        config: {meta: {codes: {"1": Confirmado, "2": Descartado, "8": Inconclusivo}}}
      - name: con_gravid
        description: Gravidade
        config: {meta: {codes: {"1": Benigno ou ambulatorial, "2": Moderado, "3": Grave}}}
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura, "2": Óbito pelo agravo, "3": Óbito por outras causas, "9": Ignorado}}}
      - name: dt_digita
        description: Data da digitação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: con_classi
        description: Forma clínica
        config: {meta: {codes: {"1": Bubônica, "2": Pneumônica, "3": Septicêmica, "4": Outra}}}
      - name: lab_esfr
        description: Esfregaço
        config: {meta: {codes: &resultado {"1": Positivo, "2": Negativo, "3": Inconclusivo, "4": Não realizado}}}
      - name: dt_s1
        description: Data da 1ª amostra de soro
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: lab_hemo
        description: Hemocultura
        config: {meta: {codes: *resultado}}
      - name: dt_s2
        description: Data da 2ª amostra de soro
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: elisa1
        description: ELISA na 1ª amostra
        config: {meta: {codes: &sorologia {"1": Reagente, "2": Não reagente, "3": Inconclusivo, "4": Não realizado}}}
      - name: elisa2
        description: ELISA na 2ª amostra
        config: {meta: {codes: *sorologia}}
      - name: hemo_igm
        description: Hemaglutinação, IgM
        config: {meta: {codes: *sorologia}}
      - name: hemo_igg
        description: Hemaglutinação, IgG
        config: {meta: {codes: *sorologia}}
      - name: igm_t1
        description: Título de IgM
      - name: igg_t2
        description: Título de IgG
      - name: co_focal
        description: Controle focal instituído
        config: {meta: {codes: *sim_nao}}
