models:
  - name: sinan_rubeola_congenita
    description: "Uma linha por notificação de síndrome da rubéola congênita, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin. Publicado apenas como preliminar."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: SRC
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_headers
        references: [SRCN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_diagnostico, sinan_digitacao, sinan_transferencia]
        cases:
          disease: Síndrome da rubéola congênita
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
        config: {meta: {codes: {"1": Confirmado, "2": Infecção congênita, "3": Descartado}}}
      - name: criterio
        description: Critério de confirmação ou descarte
        config: {meta: {codes: {"1": Laboratorial, "2": Clínico, "9": Ignorado}}}
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Alta, "2": Óbito pela síndrome, "3": Óbito por outras causas, "9": Ignorado}}}
      - name: recem_nasc
        description: Maturidade ao nascer
        config: {meta: {codes: {"1": A termo, "2": Prematuro, "9": Ignorado}}}
      - name: peso
        description: Peso ao nascer, em gramas
        config: {meta: {type: integer}}
      - name: idademae
        description: Idade da mãe, em anos
        config: {meta: {type: integer}}
      - name: catarata
        description: "Sinal clínico: catarata"
        config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: retinopa
        description: "Sinal clínico: retinopatia pigmentar"
        config: {meta: {codes: *sim_nao}}
      - name: glaucoma
        description: "Sinal clínico: glaucoma congênito"
        config: {meta: {codes: *sim_nao}}
      - name: auditiva
        description: "Sinal clínico: deficiência auditiva"
        config: {meta: {codes: *sim_nao}}
      - name: cardiopati
        description: "Sinal clínico: cardiopatia congênita"
        config: {meta: {codes: *sim_nao}}
      - name: retar_pm
        description: "Sinal clínico: atraso psicomotor"
        config: {meta: {codes: *sim_nao}}
      - name: microcefa
        description: "Sinal clínico: microcefalia"
        config: {meta: {codes: *sim_nao}}
      - name: meningo
        description: "Sinal clínico: meningoencefalite"
        config: {meta: {codes: *sim_nao}}
      - name: hepa_esp
        description: "Sinal clínico: hepatoesplenomegalia"
        config: {meta: {codes: *sim_nao}}
      - name: ictericia
        description: "Sinal clínico: icterícia"
        config: {meta: {codes: *sim_nao}}
      - name: purpura
        description: "Sinal clínico: púrpura"
        config: {meta: {codes: *sim_nao}}
      - name: ossea
        description: "Sinal clínico: alterações ósseas"
        config: {meta: {codes: *sim_nao}}
      - name: dt_col1
        description: Data da 1ª amostra
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_col2
        description: Data da 2ª amostra
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_col3
        description: Data da 3ª amostra
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_vacina
        description: Data da última dose da mãe
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: s1_igm
        description: IgM na 1ª amostra
        config: {meta: {codes: &sorologia {"1": Reagente, "2": Não reagente, "3": Inconclusivo, "4": Não realizado}}}
      - name: s2_igm
        description: IgM na 2ª amostra
        config: {meta: {codes: *sorologia}}
      - name: s3_igm
        description: IgM na 3ª amostra
        config: {meta: {codes: *sorologia}}
      - name: s1_igg
        description: IgG na 1ª amostra
        config: {meta: {codes: *sorologia}}
      - name: s2_igg
        description: IgG na 2ª amostra
        config: {meta: {codes: *sorologia}}
      - name: s3_igg
        description: IgG na 3ª amostra
        config: {meta: {codes: *sorologia}}
      - name: cs_sangue
        description: "Amostra para detecção viral: sangue"
        config: {meta: {codes: *sim_nao}}
      - name: cs_secreca
        description: "Amostra para detecção viral: secreção nasofaríngea"
        config: {meta: {codes: *sim_nao}}
      - name: cs_urina
        description: "Amostra para detecção viral: urina"
        config: {meta: {codes: *sim_nao}}
      - name: cs_liquor
        description: "Amostra para detecção viral: líquor"
        config: {meta: {codes: *sim_nao}}
      - name: cs_resulta
        description: Vírus detectado
        config: {meta: {codes: {"1": Rubéola selvagem, "2": Rubéola vacinal, "3": Outros vírus, "4": Não detectado}}}
      - name: bloqueio
        description: Bloqueio vacinal dos contatos
        config: {meta: {codes: *sim_nao}}
      - name: isolamento
        description: Isolamento na maternidade
        config: {meta: {codes: *sim_nao}}
      - name: vacinacao
        description: Mãe tomou a tríplice viral
        config: {meta: {codes: *sim_nao}}
      - name: vacinarube
        description: Mãe tomou a vacina monovalente
        config: {meta: {codes: *sim_nao}}
      - name: vacinadupl
        description: Mãe tomou a dupla viral
        config: {meta: {codes: *sim_nao}}
      - name: sinais
        description: Mãe teve sintomas de rubéola
        config: {meta: {codes: *sim_nao}}
      - name: periodo
        description: Período da gestação na exposição
        config: {meta: {codes: {"1": 1º trimestre, "2": 2º trimestre, "3": 3º trimestre, "9": Ignorado}}}
      - name: diag_mae
        description: Critério do diagnóstico da mãe
        config: {meta: {codes: {"1": Laboratorial, "2": Clínico-epidemiológico, "3": Clínico}}}
      - name: id_dg_des
        description: Diagnóstico do caso descartado
        config: {meta: {codes: {"1": Toxoplasmose, "2": Citomegalovírus, "3": Sífilis congênita, "4": Outras}}}
      - name: dscardiop
        description: Cardiopatia congênita, em texto livre
        config: {meta: {personal: true}}
      - name: ds_resu_ou
        description: Outro vírus, em texto livre
        config: {meta: {personal: true}}
      - name: dg_out_n
        description: Outro diagnóstico de descarte, em texto livre
        config: {meta: {personal: true}}
