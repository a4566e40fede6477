models:
  - name: sinan_chikungunya
    description: "Uma linha por notificação de febre de chikungunya, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: CHIK
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2014}
        basis: published_layout
        references: [DENGON_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_dengue_chikungunya]
        identity:
          columns: [dt_notific]
          rows: {nu_ano: "{YYYY}"}
