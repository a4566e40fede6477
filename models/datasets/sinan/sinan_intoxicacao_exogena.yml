models:
  - name: sinan_intoxicacao_exogena
    description: Uma linha por notificação de intoxicação exógena, em arquivo nacional.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: IEXO
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2006}
        basis: real_headers
        references: [IEXOGN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_conclusao, sinan_digitacao, sinan_transferencia]
        cases:
          disease: Intoxicação exógena
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: {classi_fin: ["1"]}
          deaths: {evolucao: ["3"]}
        identity:
          columns: [dt_notific]
          rows: {nu_ano: "{YYYY}"}
        unexplained: intox_chum intox_merc intox_meta

anchors:
  - dictionary: true
    columns:
      - name: classi_fin
        description: Classificação final do caso
        config: {meta: {codes: {"1": Intoxicação confirmada, "2": Só exposição, "3": Reação adversa, "4": Outro diagnóstico, "5": Síndrome de abstinência, "9": Ignorado}}}
      - name: criterio
        description: Critério de confirmação ou descarte
        config: {meta: {codes: {"1": Laboratorial, "2": Clínico-epidemiológico, "3": Clínico}}}
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura sem sequela, "2": Cura com sequela, "3": Óbito por intoxicação exógena, "4": Óbito por outra causa, "5": Perda de seguimento, "9": Ignorado}}}
      - name: sit_trab
        description: Situação no mercado de trabalho
        config: {meta: {codes: {"01": Empregado com carteira assinada, "02": Empregado não registrado, "03": Autônomo, "04": Servidor público estatutário, "05": Servidor público celetista, "06": Aposentado, "07": Desempregado, "08": Trabalho temporário, "09": Cooperativado, "10": Trabalhador avulso, "11": Empregador, "12": Outro, "99": Ignorado}}}
      - name: loc_expo
        description: Local da exposição
        config: {meta: {codes: {"1": Residência, "2": Ambiente de trabalho, "3": Trajeto do trabalho, "4": Serviço de saúde, "5": Escola ou creche, "6": Ambiente externo, "7": Outro, "9": Ignorado}}}
      - name: zona_exp
        description: Zona da exposição
        config: {meta: {codes: {"1": Urbana, "2": Rural, "3": Periurbana, "9": Ignorado}}}
      - name: agente_tox
        description: Grupo do agente tóxico
        config: {meta: {codes: {"01": Medicamento, "02": Agrotóxico de uso agrícola, "03": Agrotóxico de uso doméstico, "04": Agrotóxico de uso em saúde pública, "05": Raticida, "06": Produto veterinário, "07": Produto de uso domiciliar, "08": Cosmético ou higiene pessoal, "09": Produto químico de uso industrial, "10": Metal, "11": Drogas de abuso, "12": Planta tóxica, "13": Alimento e bebida, "14": Outro, "99": Ignorado}}}
      - name: trab_desc
        description: Outra situação de trabalho, em texto livre
        config: {meta: {personal: true}}
      - name: loc_exp_de
        description: Outro local, em texto livre
        config: {meta: {personal: true}}
      - name: cnae
        description: Atividade econômica do local (CNAE)
      - name: uf_emp
        description: UF da exposição
      - name: mun_emp
        description: Município da exposição
      - name: pais_exp
        description: País da exposição
      - name: out_agente
        description: Outro grupo de agente, em texto livre
        config: {meta: {personal: true}}
      - name: coagtoxma1
        description: Código do 1º agente
      - name: coagtoxma2
        description: Código do 2º agente
      - name: coagtoxma3
        description: Código do 3º agente
      - name: agente_1
        description: Nome do 1º agente
      - name: agente_2
        description: Nome do 2º agente
      - name: agente_3
        description: Nome do 3º agente
      - name: p_ativo_1
        description: Princípio ativo do 1º agente
      - name: p_ativo_2
        description: Princípio ativo do 2º agente
      - name: p_ativo_3
        description: Princípio ativo do 3º agente
      - name: util_desc
        description: Outra finalidade, em texto livre
        config: {meta: {personal: true}}
      - name: lavoura
        description: Cultura em que o agrotóxico foi usado
      - name: circun_des
        description: Outra circunstância, em texto livre
        config: {meta: {personal: true}}
      - name: uf_hosp
        description: UF do hospital
      - name: mun_hosp
        description: Município do hospital
      - name: cnes_hosp
        description: Hospital (CNES)
      - name: utilizacao
        description: Finalidade do agrotóxico
        config: {meta: {codes: {"1": Inseticida, "2": Herbicida, "3": Carrapaticida, "4": Raticida, "5": Fungicida, "6": Preservante para madeira, "7": Outro, "8": Não se aplica, "9": Ignorado}}}
      - name: ativida_1
        description: Atividade na exposição ao agrotóxico, 1ª opção
        config: {meta: {codes: &ativida_1 {"01": Diluição, "02": Pulverização, "03": Tratamento de sementes, "04": Armazenagem, "05": Colheita, "06": Transporte, "07": Desinsetização, "08": Produção ou formulação, "09": Outros, "10": Não se aplica, "99": Ignorado}}}
      - name: ativida_2
        description: Atividade na exposição ao agrotóxico, 2ª opção
        config: {meta: {codes: *ativida_1}}
      - name: ativida_3
        description: Atividade na exposição ao agrotóxico, 3ª opção
        config: {meta: {codes: *ativida_1}}
      - name: via_1
        description: Via de exposição, 1ª opção
        config: {meta: {codes: &via_1 {"1": Digestiva, "2": Cutânea, "3": Respiratória, "4": Ocular, "5": Parenteral, "6": Vaginal, "7": Transplacentária, "8": Outra, "9": Ignorado}}}
      - name: via_2
        description: Via de exposição, 2ª opção
        config: {meta: {codes: *via_1}}
      - name: via_3
        description: Via de exposição, 3ª opção
        config: {meta: {codes: *via_1}}
      - name: circunstan
        description: Circunstância da exposição
        config: {meta: {codes: {"01": Uso habitual, "02": Acidental, "03": Ambiental, "04": Uso terapêutico, "05": Prescrição médica inadequada, "06": Erro de administração, "07": Automedicação, "08": Abuso, "09": Ingestão de alimento ou bebida, "10": Tentativa de suicídio, "11": Tentativa de aborto, "12": Violência ou homicídio, "13": Outra, "99": Ignorado}}}
      - name: tpexp
        description: Tipo de exposição
        config: {meta: {codes: {"1": Aguda única, "2": Aguda repetida, "3": Crônica, "4": Aguda sobre crônica, "9": Ignorado}}}
      - name: nutempo
        description: Tempo entre a exposição e o atendimento, na unidade de tptempo
        config: {meta: {type: integer}}
      - name: tptempo
        description: Unidade de nutempo
        config: {meta: {codes: {"1": Hora, "2": Dia, "3": Mês, "4": Ano, "9": Ignorado}}}
      - name: tpatende
        description: Tipo de atendimento
        config: {meta: {codes: {"1": Hospitalar, "2": Ambulatorial, "3": Domiciliar, "4": Nenhum, "9": Ignorado}}}
      - name: hospital
        description: Houve internação
        config: {meta: {codes: {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: dtinterna
        description: Data da internação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: diag_conf
        description: Diagnóstico confirmado (CID-10)
        config: {meta: {labels: cid10}}
      - name: cat
        description: Comunicação de acidente de trabalho emitida
        config: {meta: {codes: {"1": Sim, "2": Não, "3": Não se aplica, "9": Ignorado}}}
      - name: dt_nasc
        description: Data de nascimento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: nu_lote_i
        description: Lote da transferência vertical da investigação
