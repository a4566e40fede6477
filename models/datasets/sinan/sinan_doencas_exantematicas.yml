models:
  - name: sinan_doencas_exantematicas
    description: "Uma linha por notificação de sarampo ou rubéola, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin. Publicado apenas como preliminar."
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: EXAN
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: common_fields
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao]
        identity:
          rows: {nu_ano: "{YYYY}"}
