models:
  - name: sinan_tracoma_inquerito
    description: Uma linha por registro de inquérito de tracoma, em arquivo nacional. Não são notificações individuais.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: TRAC
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2009}
        basis: real_headers
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_digitacao, sinan_transferencia]
        unexplained: cs_inqueri nu_caso id_muni_re forma_tf forma_ti forma_ts forma_tt forma_co encaminha

anchors:
  - dictionary: true
    columns:
      - name: dt_notific
        description: Data da notificação
        config: {meta: {type: date, format: "%Y%m%d", week: sem_not}}
      - name: nu_ano
        description: Ano da notificação
      - name: sg_uf_not
        description: UF de notificação (código IBGE ou sigla)
      - name: id_municip
        description: Município de notificação (IBGE)
        config: {meta: {role: municipality}}
      - name: id_agravo
        description: Agravo notificado (CID-10)
      - name: sem_not
        description: Semana epidemiológica da notificação (AAAASS, ou SSAAAA no Sinan Windows)
      - name: id_regiona
        description: Regional de saúde da notificação
      - name: id_unidade
        description: Unidade notificadora (CNES)
      - name: sg_uf
        description: UF de residência (código IBGE ou sigla)
      - name: cs_sexo
        description: Sexo
        config: {meta: {codes: {"M": Masculino, "F": Feminino, "I": Ignorado}}}
      - name: nu_idade_n
        description: Idade, com um dígito de unidade (1 hora, 2 dia, 3 mês, 4 ano) e três de valor
      - name: nu_notific
        description: Número da notificação
        config: {meta: {personal: true}}
