models:
  - name: sinan_raiva
    description: "Uma linha por notificação de raiva humana, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: RAIV
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_headers
        references: [RAIVAN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_local_infeccao, sinan_rotina, sinan_digitacao, sinan_transferencia]
        cases:
          disease: Raiva
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: {classi_fin: ["1"]}
        identity:
          columns: [dt_notific]
        unexplained: uf

anchors:
  - dictionary: true
    columns:
      - name: dt_invest
        description: Data de início da investigação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: doenca_tra
        description: Doença relacionada ao trabalho
        config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "9": Ignorado}}}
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
        config: {meta: {codes: {"1": Laboratorial, "2": Óbito com clínica compatível e vínculo epidemiológico, "3": Evolução clínica incompatível}}}
      - name: arranhao
        description: Exposição por arranhão
        config: {meta: {codes: *sim_nao}}
      - name: lambedura
        description: Exposição por lambedura
        config: {meta: {codes: *sim_nao}}
      - name: mordedura
        description: Exposição por mordedura
        config: {meta: {codes: *sim_nao}}
      - name: contato
        description: Exposição por contato indireto
        config: {meta: {codes: *sim_nao}}
      - name: mucosa
        description: Ferimento em mucosa
        config: {meta: {codes: *sim_nao}}
      - name: cabeca
        description: Ferimento na cabeça ou no pescoço
        config: {meta: {codes: *sim_nao}}
      - name: maos_n
        description: Ferimento nas mãos
        config: {meta: {codes: *sim_nao}}
      - name: pes
        description: Ferimento nos pés
        config: {meta: {codes: *sim_nao}}
      - name: tronco
        description: Ferimento no tronco
        config: {meta: {codes: *sim_nao}}
      - name: superiores
        description: Ferimento nos membros superiores
        config: {meta: {codes: *sim_nao}}
      - name: inferiores
        description: Ferimento nos membros inferiores
        config: {meta: {codes: *sim_nao}}
      - name: profundo
        description: Ferimento profundo
        config: {meta: {codes: *sim_nao}}
      - name: superficia
        description: Ferimento superficial
        config: {meta: {codes: *sim_nao}}
      - name: dilacerant
        description: Ferimento dilacerante
        config: {meta: {codes: *sim_nao}}
      - name: feriment_n
        description: Quantidade de ferimentos
        config: {meta: {codes: {"1": Único, "2": Múltiplo, "3": Sem ferimento, "9": Ignorado}}}
      - name: antec_pre
        description: Profilaxia pré-exposição anterior
        config: {meta: {codes: *sim_nao}}
      - name: antec_pos
        description: Profilaxia pós-exposição anterior
        config: {meta: {codes: *sim_nao}}
      - name: vacinad
        description: Animal vacinado
        config: {meta: {codes: *sim_nao}}
      - name: hospitaliz
        description: Houve internação
        config: {meta: {codes: *sim_nao}}
      - name: anti_rab
        description: Vacina aplicada nesta exposição
        config: {meta: {codes: *sim_nao}}
      - name: tra_soro
        description: Soro aplicado
        config: {meta: {codes: *sim_nao}}
      - name: num_doses
        description: Doses da profilaxia anterior
        config: {meta: {type: integer}}
      - name: doses_a
        description: Doses aplicadas nesta exposição
        config: {meta: {type: integer}}
      - name: dt_expo
        description: Data da exposição
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_tr_rab
        description: Data da última dose anterior
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_interna
        description: Data da internação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_r_tra
        description: Data de início do tratamento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_vac1
        description: Data da 1ª dose
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_vac_ult
        description: Data da última dose
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_apli_so
        description: Data da aplicação do soro
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: especie_n
        description: Espécie do animal agressor
        config: {meta: {codes: {"1": Canina, "2": Felina, "3": Morcego, "4": Primata, "5": Raposa, "6": Herbívora, "7": Outra, "9": Ignorada}}}
      - name: aerofobia
        description: "Sinal clínico: aerofobia"
        config: {meta: {codes: *sim_nao}}
      - name: hidrofobi
        description: "Sinal clínico: hidrofobia"
        config: {meta: {codes: *sim_nao}}
      - name: disfagia
        description: "Sinal clínico: disfagia"
        config: {meta: {codes: *sim_nao}}
      - name: parestesi
        description: "Sinal clínico: parestesia"
        config: {meta: {codes: *sim_nao}}
      - name: agressivi
        description: "Sinal clínico: agressividade"
        config: {meta: {codes: *sim_nao}}
      - name: paralisia
        description: "Sinal clínico: paralisia"
        config: {meta: {codes: *sim_nao}}
      - name: agitacao
        description: "Sinal clínico: agitação psicomotora"
        config: {meta: {codes: *sim_nao}}
      - name: febre
        description: "Sinal clínico: febre"
        config: {meta: {codes: *sim_nao}}
      - name: outro
        description: "Sinal clínico: outro"
        config: {meta: {codes: *sim_nao}}
      - name: esp_out
        description: Outra espécie, em texto livre
        config: {meta: {personal: true}}
      - name: municipio
        description: Município do hospital
      - name: quantid
        description: Soro aplicado, em ml
      - name: varia_vir
        description: Variante viral
      - name: infiltra
        description: Infiltração de soro no ferimento
        config: {meta: {codes: {"1": Total, "2": Parcial, "3": Não, "9": Ignorado}}}
      - name: imuno_dire
        description: Imunofluorescência direta
        config: {meta: {codes: &resultado {"1": Positivo, "2": Negativo, "3": Inconclusivo, "4": Não realizado}}}
      - name: prova_biol
        description: Prova biológica
        config: {meta: {codes: *resultado}}
      - name: imuno_indi
        description: Imunofluorescência indireta
        config: {meta: {codes: *resultado}}
      - name: histolog_n
        description: Exame histológico
        config: {meta: {codes: *resultado}}
      - name: con_zona
        description: Zona provável de infecção
        config: {meta: {codes: {"1": Urbana, "2": Rural, "3": Periurbana, "9": Ignorado}}}
      - name: outro_des
        description: Outros sinais, em texto livre
        config: {meta: {personal: true}}
