models:
  - name: sinan_hiv_gestante
    description: Uma linha por notificação de gestante com HIV, em arquivo nacional. O ano do arquivo pode não ser o da notificação. Publicado apenas como preliminar.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: HIVG
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_headers
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_diagnostico]
        cases:
          disease: HIV em gestante
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: all
          per: nascimentos
        unexplained: >-
          ant_evlabo pre_prenat pre_ufrel pre_munire pre_antret pre_dt_ret par_ufpart pre_munipa par_dt_par par_tipo
          par_antidu par_evoluc par_inicpr
