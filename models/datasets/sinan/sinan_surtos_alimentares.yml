models:
  - name: sinan_surtos_alimentares
    description: Uma linha por surto notificado de doença transmitida por alimento, em arquivo nacional. Não são notificações individuais.
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: SDTA
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: common_fields
        references: [NINDIN_DIC_DADOS.pdf]
    columns:
      - name: tp_not
        description: Tipo de notificação
        config: {meta: {codes: {"1": Negativa, "2": Individual, "3": Surto, "4": Agregado}}}
      - name: id_agravo
        description: Agravo notificado (CID-10)
        config: {meta: {labels: aux_tabwin_sih/CID10.DBF, role: diagnosis}}
      - name: dt_notific
        description: Data da notificação
        config: {meta: {type: date, format: "%Y%m%d", role: date}}
      - name: sem_not
        description: Semana epidemiológica da notificação (AAAASS, ou SSAAAA no Sinan Windows)
      - name: nu_ano
        description: Ano da notificação
      - name: sg_uf_not
        description: UF de notificação (código IBGE ou sigla)
      - name: id_municip
        description: Município de notificação (IBGE)
        config: {meta: {role: municipality}}
