models:
  - name: sinan_coqueluche
    description: "Uma linha por notificação de coqueluche, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: COQU
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_headers
        references: [COQUEN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_conclusao, sinan_rotina, sinan_digitacao, sinan_transferencia]
        cases:
          disease: Coqueluche
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: {classi_fin: ["1"]}
          deaths: {evolucao: ["2"]}
        identity:
          columns: [dt_notific]
          rows: {nu_ano: "{YYYY}"}

anchors:
  - dictionary: true
    columns:
      - name: classi_fin
        description: Classificação final do caso
        config: {meta: {codes: {"1": Confirmado, "2": Descartado, "8": Inconclusivo}}}
      - name: criterio
        description: Critério de confirmação ou descarte
        config: {meta: {codes: {"1": Laboratorial, "2": Clínico-epidemiológico, "3": Clínico}}}
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura, "2": Óbito pelo agravo, "3": Óbito por outras causas, "9": Ignorado}}}
      - name: fc_contato
        description: Onde houve contato com caso nos 14 dias anteriores
        config: {meta: {codes: {"1": Domicílio, "2": Vizinhança, "3": Trabalho, "4": Creche ou escola, "5": Posto de saúde ou hospital, "6": Outro estado ou município, "7": Outro, "8": Sem história de contato, "9": Ignorado}}}
      - name: cs_vac_n
        description: Doses de vacina DTP ou tetravalente
        config: {meta: {codes: {"1": Uma, "2": Duas, "3": Três, "4": Três e um reforço, "5": Três e dois reforços, "6": Nunca vacinado, "9": Ignorado}}}
      - name: dt_ult_dos
        description: Data da última dose
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_catarra
        description: Data de início da tosse
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_interna
        description: Data da internação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_adm_ant
        description: Data de início do antibiótico
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_coleta
        description: Data da coleta
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: cs_tosse_e
        description: "Sinal clínico: tosse"
        config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: cs_tosse_p
        description: "Sinal clínico: tosse paroxística"
        config: {meta: {codes: *sim_nao}}
      - name: cs_crise
        description: "Sinal clínico: guincho"
        config: {meta: {codes: *sim_nao}}
      - name: cs_cianose
        description: "Sinal clínico: cianose"
        config: {meta: {codes: *sim_nao}}
      - name: cs_vomitos
        description: "Sinal clínico: vômitos"
        config: {meta: {codes: *sim_nao}}
      - name: cs_apneia
        description: "Sinal clínico: apneia"
        config: {meta: {codes: *sim_nao}}
      - name: cs_temp37
        description: "Sinal clínico: temperatura abaixo de 38 °C"
        config: {meta: {codes: *sim_nao}}
      - name: cs_temp_38
        description: "Sinal clínico: temperatura de 38 °C ou mais"
        config: {meta: {codes: *sim_nao}}
      - name: cs_out_sin
        description: "Sinal clínico: outro"
        config: {meta: {codes: *sim_nao}}
      - name: cs_pneumon
        description: "Complicação: pneumonia"
        config: {meta: {codes: *sim_nao}}
      - name: cs_encefal
        description: "Complicação: encefalopatia"
        config: {meta: {codes: *sim_nao}}
      - name: cs_desitra
        description: "Complicação: desidratação"
        config: {meta: {codes: *sim_nao}}
      - name: cs_otite
        description: "Complicação: otite"
        config: {meta: {codes: *sim_nao}}
      - name: cs_desnutr
        description: "Complicação: desnutrição"
        config: {meta: {codes: *sim_nao}}
      - name: cs_out_com
        description: "Complicação: outra"
        config: {meta: {codes: *sim_nao}}
      - name: ant_sentin
        description: Notificado por unidade sentinela
        config: {meta: {codes: *sim_nao}}
      - name: cs_hospita
        description: Houve internação
        config: {meta: {codes: *sim_nao}}
      - name: cs_antibio
        description: Recebeu antibiótico
        config: {meta: {codes: *sim_nao}}
      - name: cs_coleta
        description: Material da nasofaringe colhido
        config: {meta: {codes: *sim_nao}}
      - name: med_iden_c
        description: Comunicantes íntimos identificados
        config: {meta: {codes: *sim_nao}}
      - name: colet_comu
        description: Material colhido dos comunicantes
        config: {meta: {codes: *sim_nao}}
      - name: out_contat
        description: Outro contato, em texto livre
        config: {meta: {personal: true}}
      - name: nm_out_sin
        description: Outros sinais, em texto livre
        config: {meta: {personal: true}}
      - name: nm_out_com
        description: Outras complicações, em texto livre
        config: {meta: {personal: true}}
      - name: cod_uf_hos
        description: UF do hospital
      - name: cod_mun_ho
        description: Município do hospital
      - name: cs_cultura
        description: Cultura para B. pertussis
        config: {meta: {codes: {"1": Positivo, "2": Negativo, "3": Não realizado, "9": Ignorado}}}
      - name: med_quan_c
        description: Número de comunicantes íntimos
        config: {meta: {type: integer}}
      - name: quan_comun
        description: Comunicantes com material colhido
        config: {meta: {type: integer}}
      - name: quan_posit
        description: Comunicantes com cultura positiva
        config: {meta: {type: integer}}
      - name: med_caso_s
        description: Casos secundários confirmados
        config: {meta: {codes: {"0": Nenhum, "1": Um, "2": Dois ou mais, "9": Ignorado}}}
      - name: med_bloque
        description: Medida de prevenção e controle
        config: {meta: {codes: {"1": Bloqueio vacinal, "2": Quimioprofilaxia, "3": Ambos, "4": Não, "9": Ignorado}}}
      - name: nu_lote_i
        description: Lote da transferência vertical da investigação
