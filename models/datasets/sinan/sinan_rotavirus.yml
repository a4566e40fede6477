models:
  - name: sinan_rotavirus
    description: "Uma linha por notificação de caso suspeito de rotavírus, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: ROTA
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2009}
        basis: real_headers
        references: [DIC_DADOS_ROTA_NET_v5.1.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_digitacao, sinan_transferencia]
        cases:
          disease: Rotavírus
          source: Dicionário de dados de rotavírus do Sinan NET, versão 5.1
          confirmed: {classi_fin: ["1"]}
          deaths: {evolucao: ["2"]}
        identity:
          columns: [dt_notific]
        unexplained: cs_mening

anchors:
  - dictionary: true
    columns:
      - name: dt_obito
        description: Data do óbito
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_encerra
        description: Data de encerramento do caso
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: classi_fin
        description: Classificação final do caso
        config: {meta: {codes: {"1": Confirmado, "2": Descartado, "8": Inconclusivo}}}
      - name: criterio
        description: Critério de confirmação ou descarte
        config: {meta: {codes: {"1": Laboratorial, "2": Clínico-epidemiológico, "3": Clínico}}}
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura, "2": Óbito pelo agravo, "3": Óbito por outras causas, "9": Ignorado}}}
      - name: vomito
        description: Vômito
        config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: febre
        description: Febre
        config: {meta: {codes: *sim_nao}}
      - name: diarreia
        description: Diarreia
        config: {meta: {codes: *sim_nao}}
      - name: sang
        description: Sangue nas fezes
        config: {meta: {codes: *sim_nao}}
      - name: leite
        description: Aleitamento materno
        config: {meta: {codes: *sim_nao}}
      - name: vacina
        description: Vacinado contra rotavírus
        config: {meta: {codes: *sim_nao}}
      - name: out_virus
        description: Outro vírus na amostra
        config: {meta: {codes: *sim_nao}}
      - name: bacteria
        description: Bactéria na amostra
        config: {meta: {codes: *sim_nao}}
      - name: parasita
        description: Parasita na amostra
        config: {meta: {codes: *sim_nao}}
      - name: medicament
        description: Medicamento antes da coleta
        config: {meta: {codes: *sim_nao}}
      - name: acondic
        description: Amostra bem acondicionada
        config: {meta: {codes: *sim_nao}}
      - name: n_vomito
        description: Episódios de vômito
        config: {meta: {type: integer}}
      - name: d_vomito
        description: Dias com vômito
        config: {meta: {type: integer}}
      - name: n_diar
        description: Episódios de diarreia
        config: {meta: {type: integer}}
      - name: d_diar
        description: Dias com diarreia
        config: {meta: {type: integer}}
      - name: per_leite
        description: Meses de aleitamento
        config: {meta: {type: integer}}
      - name: tipo_leite
        description: Tipo de aleitamento
        config: {meta: {codes: {"1": Exclusivo, "2": Misto}}}
      - name: dt_1vac
        description: Data da 1ª dose
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_2vac
        description: Data da 2ª dose
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_vop
        description: Data da última vacina oral contra poliomielite
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_fezes
        description: Data da coleta das fezes
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_envio
        description: Data de envio da amostra ao laboratório
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: t_febre
        description: Temperatura da febre
      - name: genot_g
        description: Genótipo G
      - name: genot_p
        description: Genótipo P
      - name: nome_virus
        description: Outro vírus identificado
      - name: nome_bact
        description: Bactéria identificada
      - name: nome_paras
        description: Parasita identificado
      - name: local_surt
        description: Local do surto
      - name: caso_isola
        description: Caso isolado
        config: {meta: {codes: &sim_ou_nao {"1": Sim, "2": Não}}}
      - name: surto
        description: Caso de surto
        config: {meta: {codes: *sim_ou_nao}}
      - name: lote1
        description: Lote da 1ª dose da vacina
      - name: lote2
        description: Lote da 2ª dose da vacina
      - name: lab_prod1
        description: Laboratório produtor da 1ª dose
      - name: lab_prod2
        description: Laboratório produtor da 2ª dose
      - name: vop_vorh
        description: Recebeu a VOP no mesmo dia da vacina contra rotavírus
        config: {meta: {codes: *sim_nao}}
      - name: rota_r
        description: Rotavírus identificado nas fezes
        config: {meta: {codes: *sim_ou_nao}}
      - name: out_medic
        description: Medicamento usado antes da coleta, em texto livre
        config: {meta: {personal: true}}
      - name: cs_suspeit
        description: Suspeita, nos agravos que têm subtipos
