models:
  - name: sinan_malaria
    description: "Uma linha por notificação de malária, em arquivo nacional. A região amazônica notifica em outro sistema, o Sivep-Malária. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: MALA
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2004}
        basis: real_files
        references: [MALAN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_local_infeccao, sinan_transferencia, sinan_windows]
        cases:
          disease: Malária notificada fora da Amazônia
          source: Dicionário de dados de malária do Sinan NET (MALAN_DIC_DADOS.pdf)
          confirmed: {classi_fin: ["1"]}
          new: {at_lamina: ["1", "2"]}
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "B54*"}
        unexplained: >-
          id_dg_not id_ev_not ocupacao transfu dttransfu utransfu uftransfu ptransfu mtransfu pusuario pmalaria amalaria
          assintom febre calafrio sudorese cli_outro cd_outro gestante hospital dinterna ufinterna minterna cloroq
          primaq tetrac mefloq artesu quinino artem clind cloroqi quininoi artei artemi clindi doxoci soutros con_confir
          con_doenca

anchors:
  - dictionary: true
    columns:
      - name: dt_invest
        description: Data de início da investigação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: classi_fin
        description: Classificação final do caso
        config: {meta: {codes: {"1": Confirmado, "2": Descartado, "8": Inconclusivo}}}
      - name: at_ativida
        description: Principal atividade nos últimos 15 dias
        config: {meta: {codes: {"1": Agricultura, "2": Pecuária, "3": Doméstica, "4": Turismo, "5": Garimpagem, "6": Exploração vegetal, "7": Caça ou pesca, "8": Construção de estradas ou barragens, "9": Mineração, "10": Viajante, "11": Outros, "99": Ignorado}}}
      - name: at_lamina
        description: Tipo de lâmina
        config: {meta: {codes: {"1": Busca passiva, "2": Busca ativa, "3": Lâmina de verificação de cura}}}
      - name: at_sintoma
        description: Presença de sintomas
        config: {meta: {codes: {"1": Com sintomas, "2": Sem sintomas}}}
      - name: loc_inf
        description: Localidade provável de infecção
        config: {meta: {personal: true}}
      - name: dexame
        description: Data do exame
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: result
        description: Resultado do exame (F falciparum, FG seus gametócitos, V vivax, M malariae, O ovale)
        config: {meta: {codes: {"1": Negativo, "2": F, "3": F + FG, "4": V, "5": F + V, "6": V + FG, "7": FG, "8": M, "9": F + M, "10": O}}}
      - name: pmm
        description: Parasitos por mm³
        config: {meta: {type: integer}}
      - name: pcruz
        description: Parasitemia em cruzes
        config: {meta: {codes: {"1": Menos de meia cruz, "2": Meia cruz, "3": Uma cruz, "4": Duas cruzes, "5": Três cruzes, "6": Quatro cruzes}}}
      - name: tra_esquem
        description: Esquema de tratamento. Os arquivos usam códigos além dos documentados
      - name: dstraesque
        description: Outro esquema, em texto livre
        config: {meta: {personal: true}}
      - name: dtrata
        description: Data de início do tratamento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: nu_lote_i
        description: Lote da transferência vertical da investigação
      - name: dt_encerra
        description: Data de encerramento do caso
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_digita
        description: Data da digitação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: in_vincula
        description: Vínculo com outra notificação
        config: {meta: {codes: {"0": Não vinculado, "1": Vinculado}}}
      - name: nduplic
        description: Marca de duplicidade (Sinan Windows)
