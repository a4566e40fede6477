models:
  - name: sinan_animais_peconhentos
    description: Uma linha por notificação de acidente por animal peçonhento, em arquivo nacional.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: ANIM
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_headers
        references: [ANIMPN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_digitacao]
        cases:
          disease: Acidente por animal peçonhento
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I, para os óbitos
          # The form has no final classification, so each notified accident is a case.
          confirmed: all
          deaths: {evolucao: ["2"]}
        identity:
          columns: [dt_notific]
          rows: {nu_ano: "{YYYY}"}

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
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura, "2": Óbito pelo agravo, "3": Óbito por outras causas, "9": Ignorado}}}
      - name: ant_dt_aci
        description: Data do acidente
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ant_uf
        description: UF do acidente
      - name: ant_munic_
        description: Município do acidente
      - name: ant_locali
        description: Localidade do acidente
        config: {meta: {personal: true}}
      - name: cli_loca_1
        description: Outras manifestações locais, em texto livre
        config: {meta: {personal: true}}
      - name: cli_outr_3
        description: Outras manifestações sistêmicas, em texto livre
        config: {meta: {personal: true}}
      - name: ani_tipo_1
        description: Outro animal, em texto livre
        config: {meta: {personal: true}}
      - name: ant_zona
        description: Zona do acidente
        config: {meta: {codes: {"1": Urbana, "2": Rural, "3": Periurbana, "9": Ignorado}}}
      - name: ant_tempo_
        description: Tempo entre a picada e o atendimento
        config: {meta: {codes: {"1": Até 1 hora, "2": De 1 a 3 horas, "3": De 3 a 6 horas, "4": De 6 a 12 horas, "5": De 12 a 24 horas, "6": 24 horas ou mais, "9": Ignorado}}}
      - name: ant_loca_1
        description: Local da picada
        config: {meta: {codes: {"01": Cabeça, "02": Braço, "03": Antebraço, "04": Mão, "05": Dedo da mão, "06": Tronco, "07": Coxa, "08": Perna, "09": Pé, "10": Dedo do pé, "99": Ignorado}}}
      - name: mcli_local
        description: Houve manifestações locais
        config: {meta: {codes: *sim_nao}}
      - name: mcli_sist
        description: Houve manifestações sistêmicas
        config: {meta: {codes: *sim_nao}}
      - name: con_sorote
        description: Recebeu soroterapia
        config: {meta: {codes: *sim_nao}}
      - name: com_loc
        description: Houve complicações locais
        config: {meta: {codes: *sim_nao}}
      - name: com_sistem
        description: Houve complicações sistêmicas
        config: {meta: {codes: *sim_nao}}
      - name: cli_dor
        description: "Manifestação local: dor"
        config: {meta: {codes: *sim_nao}}
      - name: cli_edema
        description: "Manifestação local: edema"
        config: {meta: {codes: *sim_nao}}
      - name: cli_equimo
        description: "Manifestação local: equimose"
        config: {meta: {codes: *sim_nao}}
      - name: cli_necros
        description: "Manifestação local: necrose"
        config: {meta: {codes: *sim_nao}}
      - name: cli_local_
        description: "Manifestação local: outra"
        config: {meta: {codes: *sim_nao}}
      - name: cli_neuro
        description: "Manifestação sistêmica: neuroparalítica"
        config: {meta: {codes: *sim_nao}}
      - name: cli_hemorr
        description: "Manifestação sistêmica: hemorrágica"
        config: {meta: {codes: *sim_nao}}
      - name: cli_vagais
        description: "Manifestação sistêmica: vagal"
        config: {meta: {codes: *sim_nao}}
      - name: cli_miolit
        description: "Manifestação sistêmica: miolítica ou hemolítica"
        config: {meta: {codes: *sim_nao}}
      - name: cli_renal
        description: "Manifestação sistêmica: renal"
        config: {meta: {codes: *sim_nao}}
      - name: cli_outr_2
        description: "Manifestação sistêmica: outra"
        config: {meta: {codes: *sim_nao}}
      - name: cli_tempo_
        description: Tempo de coagulação
        config: {meta: {codes: {"1": Normal, "2": Alterado, "9": Não realizado}}}
      - name: tp_acident
        description: Animal causador
        config: {meta: {codes: {"1": Serpente, "2": Aranha, "3": Escorpião, "4": Lagarta, "5": Abelha, "6": Outros, "9": Ignorado}}}
      - name: ani_serpen
        description: Tipo de acidente por serpente
        config: {meta: {codes: {"1": Botrópico, "2": Crotálico, "3": Elapídico, "4": Laquético, "5": Serpente não peçonhenta, "9": Ignorado}}}
      - name: ani_aranha
        description: Tipo de acidente por aranha
        config: {meta: {codes: {"1": Foneutrismo, "2": Loxoscelismo, "3": Latrodectismo, "4": Outra aranha, "9": Ignorado}}}
      - name: ani_lagart
        description: Tipo de acidente por lagarta
        config: {meta: {codes: {"1": Lonomia, "2": Outra lagarta, "9": Ignorado}}}
      - name: tra_classi
        description: Gravidade do caso
        config: {meta: {codes: {"1": Leve, "2": Moderado, "3": Grave, "9": Ignorado}}}
      - name: nu_ampolas
        description: Ampolas de soro antibotrópico
        config: {meta: {type: integer}}
      - name: nu_ampol_1
        description: Ampolas de soro anticrotálico
        config: {meta: {type: integer}}
      - name: nu_ampol_8
        description: Ampolas de soro antiaracnídico
        config: {meta: {type: integer}}
      - name: nu_ampol_6
        description: Ampolas de soro antibotrópico-laquético
        config: {meta: {type: integer}}
      - name: nu_ampol_4
        description: Ampolas de soro antielapídico
        config: {meta: {type: integer}}
      - name: nu_ampo_7
        description: Ampolas de soro antiloxoscélico
        config: {meta: {type: integer}}
      - name: nu_ampo_5
        description: Ampolas de soro antibotrópico-crotálico
        config: {meta: {type: integer}}
      - name: nu_ampol_9
        description: Ampolas de soro antiescorpiônico
        config: {meta: {type: integer}}
      - name: nu_ampol_3
        description: Ampolas de soro antilonômico
        config: {meta: {type: integer}}
      - name: com_secund
        description: "Complicação: infecção secundária"
        config: {meta: {codes: *sim_nao}}
      - name: com_necros
        description: "Complicação: necrose extensa"
        config: {meta: {codes: *sim_nao}}
      - name: com_compor
        description: "Complicação: síndrome compartimental"
        config: {meta: {codes: *sim_nao}}
      - name: com_defict
        description: "Complicação: déficit funcional"
        config: {meta: {codes: *sim_nao}}
      - name: com_aputac
        description: "Complicação: amputação"
        config: {meta: {codes: *sim_nao}}
      - name: com_renal
        description: "Complicação: insuficiência renal"
        config: {meta: {codes: *sim_nao}}
      - name: com_edema
        description: "Complicação: insuficiência respiratória ou edema pulmonar"
        config: {meta: {codes: *sim_nao}}
      - name: com_septic
        description: "Complicação: septicemia"
        config: {meta: {codes: *sim_nao}}
      - name: com_choque
        description: "Complicação: choque"
        config: {meta: {codes: *sim_nao}}
