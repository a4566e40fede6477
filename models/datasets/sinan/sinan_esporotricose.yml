models:
  - name: sinan_esporotricose
    description: Uma linha por notificação de esporotricose, em arquivo nacional.
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: ESPO
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2013}
        basis: common_fields
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao]
