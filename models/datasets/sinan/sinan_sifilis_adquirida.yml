models:
  - name: sinan_sifilis_adquirida
    description: Uma linha por notificação de sífilis adquirida, em arquivo nacional. Publicado apenas como preliminar.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: SIFA
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2010}
        basis: real_headers
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_conclusao, sinan_diagnostico]
        cases:
          disease: Sífilis adquirida
          source: Regra do suslake, sem fonte oficial conferida, que conta as notificações não descartadas
          confirmed: {except: {classi_fin: ["2"]}}

anchors:
  - dictionary: true
    columns:
      - name: classi_fin
        description: Classificação final do caso
        config: {meta: {codes: {"1": Confirmado, "2": Descartado, "8": Inconclusivo}}}
