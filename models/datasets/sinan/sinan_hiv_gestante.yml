models:
  - name: sinan_hiv_gestante
    description: Uma linha por notificação de gestante com HIV, em arquivo nacional. O ano do arquivo pode não ser o da notificação. Publicado apenas como preliminar.
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: HIVG
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: common_fields
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao]
