models:
  - name: sinan_difteria
    description: "Uma linha por notificação de difteria, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: DIFT
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_files
        references: [DIFTEN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_conclusao, sinan_transferencia]
        cases:
          disease: Difteria
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: {classi_fin: ["1"]}
          deaths: {evolucao: ["3"]}
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "A36*"}

anchors:
  - dictionary: true
    columns:
      - name: nduplic_n
        description: Marca de duplicidade
        config: {meta: {codes: {"0": Não identificado, "1": Não é duplicidade, "2": Duplicidade (não contar)}}}
      - name: dt_digita
        description: Data da digitação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: cs_flxret
        description: Fluxo de retorno ao município de residência
        config: {meta: {codes: {"0": Não, "1": Habilitado para envio, "2": Enviado}}}
      - name: flxrecebi
        description: Registro recebido por fluxo de retorno
      - name: migrado_w
        description: Origem do registro
        config: {meta: {codes: {"1": Migrado do Sinan Windows}}}
      - name: ant_tipoco
        description: Onde houve contato com caso nos 14 dias anteriores
        config: {meta: {codes: {"1": Domicílio, "2": Vizinhança, "3": Trabalho, "4": Creche ou escola, "5": Posto de saúde ou hospital, "6": Outro estado ou município, "7": Outro, "8": Sem história de contato, "9": Ignorado}}}
      - name: ant_outros
        description: Outro contato, em texto livre
        config: {meta: {personal: true}}
      - name: ant_dos_n
        description: Doses de vacina com componente diftérico
        config: {meta: {codes: {"1": Uma, "2": Duas, "3": Três, "4": Três e um reforço, "5": Três e dois reforços, "6": Nunca vacinado, "9": Ignorado}}}
      - name: ant_ulti_d
        description: Data da última dose da vacina
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: cli_edemag
        description: "Sinal clínico: edema ganglionar"
        config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: cli_pescoc
        description: "Sinal clínico: edema de pescoço"
        config: {meta: {codes: *sim_nao}}
      - name: cli_febre
        description: "Sinal clínico: febre"
        config: {meta: {codes: *sim_nao}}
      - name: cli_prostr
        description: "Sinal clínico: prostração"
        config: {meta: {codes: *sim_nao}}
      - name: cli_pseudo
        description: "Sinal clínico: pseudomembrana"
        config: {meta: {codes: *sim_nao}}
      - name: cli_palide
        description: "Sinal clínico: palidez"
        config: {meta: {codes: *sim_nao}}
      - name: cli_temper
        description: Temperatura corporal em °C, às vezes sem a vírgula (385 para 38,5)
      - name: cli_cavida
        description: Pseudomembrana na cavidade nasal
        config: {meta: {codes: *sim_nao}}
      - name: cli_amigda
        description: Pseudomembrana nas amígdalas
        config: {meta: {codes: *sim_nao}}
      - name: cli_cordao
        description: Pseudomembrana no cordão umbilical
        config: {meta: {codes: *sim_nao}}
      - name: cli_faring
        description: Pseudomembrana na faringe
        config: {meta: {codes: *sim_nao}}
      - name: cli_laring
        description: Pseudomembrana na laringe
        config: {meta: {codes: *sim_nao}}
      - name: cli_orgaos
        description: Pseudomembrana nos genitais
        config: {meta: {codes: *sim_nao}}
      - name: cli_palato
        description: Pseudomembrana no palato
        config: {meta: {codes: *sim_nao}}
      - name: cli_condut
        description: Pseudomembrana no conduto auditivo
        config: {meta: {codes: *sim_nao}}
      - name: cli_traque
        description: Pseudomembrana na traqueia
        config: {meta: {codes: *sim_nao}}
      - name: cli_pele
        description: Pseudomembrana na pele
        config: {meta: {codes: *sim_nao}}
      - name: cli_conjun
        description: Pseudomembrana na conjuntiva
        config: {meta: {codes: *sim_nao}}
      - name: cli_miocar
        description: "Complicação: miocardite"
        config: {meta: {codes: *sim_nao}}
      - name: cli_nefrit
        description: "Complicação: nefrite"
        config: {meta: {codes: *sim_nao}}
      - name: cli_paralb
        description: "Complicação: paralisia bilateral das extremidades"
        config: {meta: {codes: *sim_nao}}
      - name: cli_paralp
        description: "Complicação: paralisia do palato"
        config: {meta: {codes: *sim_nao}}
      - name: cli_arritm
        description: "Complicação: arritmia"
        config: {meta: {codes: *sim_nao}}
      - name: cli_paralm
        description: "Complicação: paralisia dos intercostais e do diafragma"
        config: {meta: {codes: *sim_nao}}
      - name: cli_outras
        description: "Complicação: outra"
        config: {meta: {codes: *sim_nao}}
      - name: cli_especi
        description: Outras complicações, em texto livre
        config: {meta: {personal: true}}
      - name: ate_hospit
        description: Houve internação
        config: {meta: {codes: *sim_nao}}
      - name: ate_intern
        description: Data da internação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ate_uf_int
        description: UF do hospital
      - name: ate_munici
        description: Município do hospital
      - name: lab_mate_n
        description: Material coletado
        config: {meta: {codes: {"1": Orofaringe, "2": Nasofaringe, "3": Orofaringe e nasofaringe, "4": Não coletado, "9": Ignorado}}}
      - name: lab_data_c
        description: Data da coleta
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: lab_cultur
        description: Cultura para C. diphtheriae
        config: {meta: {codes: &lab_cultur {"1": Positivo, "2": Negativo, "3": Não realizado, "9": Ignorado}}}
      - name: lab_provas
        description: Prova de toxigenicidade
        config: {meta: {codes: *lab_cultur}}
      - name: tra_data_s
        description: Data da aplicação do soro
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: tra_antibi
        description: Recebeu antibiótico
        config: {meta: {codes: *sim_nao}}
      - name: tra_data_a
        description: Data de início do antibiótico
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: med_iden_c
        description: Comunicantes íntimos identificados
        config: {meta: {codes: *sim_nao}}
      - name: med_quan_c
        description: Número de comunicantes íntimos
        config: {meta: {type: integer}}
      - name: med_caso_s
        description: Casos secundários confirmados
        config: {meta: {codes: {"1": Nenhum, "2": Um, "3": Dois ou mais, "9": Ignorado}}}
      - name: med_materi
        description: Material colhido dos comunicantes
        config: {meta: {codes: *sim_nao}}
      - name: med_quan_m
        description: Comunicantes com material colhido
        config: {meta: {type: integer}}
      - name: med_quan_p
        description: Portadores entre os comunicantes
        config: {meta: {type: integer}}
      - name: med_preven
        description: Medida de prevenção e controle
        config: {meta: {codes: {"1": Bloqueio vacinal, "2": Quimioprofilaxia, "3": Ambos, "4": Não, "9": Ignorado}}}
      - name: classi_fin
        description: Classificação final do caso
        config: {meta: {codes: {"1": Confirmado, "2": Descartado, "8": Inconclusivo}}}
      - name: criterio
        description: Critério de confirmação ou descarte
        config: {meta: {codes: {"1": Cultura com prova de toxigenicidade, "2": Cultura sem prova de toxigenicidade, "3": Clínico-epidemiológico, "4": Morte após clínica compatível, "5": Clínico, "6": Necropsia}}}
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura com sequela, "2": Cura sem sequela, "3": Óbito por difteria, "4": Óbito por outras causas, "9": Ignorado}}}
      - name: nu_lote_i
        description: Lote da transferência vertical da investigação
