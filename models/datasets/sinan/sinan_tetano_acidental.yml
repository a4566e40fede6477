models:
  - name: sinan_tetano_acidental
    description: "Uma linha por notificação de tétano acidental, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: TETA
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_headers
        references: [TETACN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_local_infeccao, sinan_digitacao, sinan_transferencia]
        cases:
          disease: Tétano acidental
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: {classi_fin: ["1"]}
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
      - name: dt_obito
        description: Data do óbito
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_encerra
        description: Data de encerramento do caso
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: classi_fin
        description: Classificação final do caso
        config: {meta: {codes: {"1": Confirmado, "2": Descartado, "8": Inconclusivo}}}
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura, "2": Óbito pelo agravo, "3": Óbito por outras causas, "9": Ignorado}}}
      - name: tp_causa
        description: Possível causa
        config: {meta: {codes: {"1": Injeção, "2": Laceração, "3": Queimadura, "4": Cirúrgica, "5": Perfuração, "6": Escoriação, "7": Abortamento séptico, "8": Outras, "9": Ignorado}}}
      - name: tp_localle
        description: Local da lesão
        config: {meta: {codes: {"1": Membros inferiores, "2": Membros superiores, "3": Tronco, "4": Cabeça ou pescoço, "5": Cavidade oral, "9": Ignorado}}}
      - name: nu_dose
        description: Doses de vacina antes da lesão
        config: {meta: {codes: {"1": Uma, "2": Duas, "3": Três, "4": Três e um reforço, "5": Três e dois reforços, "6": Nunca vacinado, "9": Ignorado}}}
      - name: tp_profila
        description: Profilaxia após o ferimento
        config: {meta: {codes: {"1": Soro antitetânico, "2": Imunoglobulina, "3": Vacina, "4": Antibiótico, "5": Nenhum}}}
      - name: cs_trismo
        description: "Sinal clínico: trismo"
        config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: cs_riso
        description: "Sinal clínico: riso sardônico"
        config: {meta: {codes: *sim_nao}}
      - name: cs_opistot
        description: "Sinal clínico: opistótono"
        config: {meta: {codes: *sim_nao}}
      - name: cs_nuca
        description: "Sinal clínico: rigidez de nuca"
        config: {meta: {codes: *sim_nao}}
      - name: cs_abdomin
        description: "Sinal clínico: rigidez abdominal"
        config: {meta: {codes: *sim_nao}}
      - name: cs_membros
        description: "Sinal clínico: rigidez de membros"
        config: {meta: {codes: *sim_nao}}
      - name: cs_crises
        description: "Sinal clínico: crises de contratura"
        config: {meta: {codes: *sim_nao}}
      - name: cs_sin_out
        description: "Sinal clínico: outro"
        config: {meta: {codes: *sim_nao}}
      - name: tp_origem
        description: Como o caso foi conhecido
        config: {meta: {codes: {"1": Notificação, "2": Busca ativa, "3": Declaração de óbito}}}
      - name: cs_hospita
        description: Houve internação
        config: {meta: {codes: *sim_nao}}
      - name: tp_identfi
        description: População suscetível identificada
        config: {meta: {codes: *sim_nao}}
      - name: dt_ult_dos
        description: Data da última dose
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_interna
        description: Data da internação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: tp_causout
        description: Outra causa, em texto livre
        config: {meta: {personal: true}}
      - name: nm_sin_out
        description: Outros sinais, em texto livre
        config: {meta: {personal: true}}
      - name: sg_uf_inte
        description: UF do hospital
      - name: nm_munic_h
        description: Município do hospital
      - name: cs_local
        description: Tipo do local provável de infecção
        config: {meta: {codes: {"1": Domicílio, "2": Trabalho, "3": Via pública, "4": Escola, "5": Campo, "6": Unidade de saúde, "7": Outro local, "9": Ignorado}}}
      - name: tp_vacina
        description: "Medida de controle: análise da cobertura vacinal ou vacinação. O leiaute é ambíguo entre este campo e tp_analise"
      - name: tp_analise
        description: "Medida de controle: análise da cobertura vacinal ou vacinação. O leiaute é ambíguo entre este campo e tp_vacina"
      - name: nu_lote_i
        description: Lote da transferência vertical da investigação
