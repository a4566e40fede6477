models:
  - name: sinan_tracoma_notificacao
    description: Uma linha por notificação do boletim de tracoma, em arquivo nacional. Não são notificações individuais.
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: NTRA
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2010}
        basis: common_fields
        references: [NINDIN_DIC_DADOS.pdf]
    columns:
      - name: dt_notific
        description: Data da notificação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: nu_ano
        description: Ano da notificação
      - name: sg_uf_not
        description: UF de notificação (código IBGE ou sigla)
      - name: id_municip
        description: Município de notificação (IBGE)
        config: {meta: {role: municipality}}
