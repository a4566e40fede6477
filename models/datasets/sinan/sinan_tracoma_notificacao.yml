models:
  - name: sinan_tracoma_notificacao
    description: Uma linha por notificação do boletim de tracoma, em arquivo nacional. Não são notificações individuais.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: NTRA
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2010}
        basis: real_headers
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_digitacao, sinan_transferencia]
        unexplained: cs_inqueri nu_casoexa nu_casopos nu_lote nu_sema_ep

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
      - name: id_unidade
        description: Unidade notificadora (CNES)
      - name: sem_not
        description: Semana epidemiológica da notificação (AAAASS, ou SSAAAA no Sinan Windows)
      - name: id_regiona
        description: Regional de saúde da notificação
      - name: tpuninot
        description: Tipo da unidade notificadora
      - name: nu_notific
        description: Número da notificação
        config: {meta: {personal: true}}
      - name: ident_micr
        description: Instalação do sistema em que o registro foi digitado
