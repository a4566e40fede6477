models:
  - name: sinan_rubeola_congenita
    description: "Uma linha por notificação de síndrome da rubéola congênita, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin. Publicado apenas como preliminar."
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: SRC
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: common_fields
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao]
