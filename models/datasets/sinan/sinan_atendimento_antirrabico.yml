models:
  - name: sinan_atendimento_antirrabico
    description: Uma linha por notificação de atendimento antirrábico humano, em arquivo nacional. Os casos de raiva ficam em sinan_raiva.
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: ANTR
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2006}
        basis: common_fields
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao]
        identity:
          rows: {nu_ano: "{YYYY}"}
