models:
  - name: sinan_chikungunya
    description: "Uma linha por notificação de febre de chikungunya, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: CHIK
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2014}
        basis: real_headers
        references: [DENGON_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_dengue_chikungunya, sinan_dengue_hemorragias, sinan_rotina, sinan_digitacao]
        cases:
          disease: Chikungunya
          source: Classchik.cnv e evochik.cnv, do Sinan Online; Boletim Epidemiológico da SVS, v. 49, n. 31, 2018
          confirmed: {classi_fin: ["13"]}
          probable: {except: {classi_fin: ["5", "10", "11", "12"]}}
          deaths: {evolucao: ["2"]}
          # These are the codes of Sinan Online, which took this disease only in the course of 2016.
          first_year: 2017
        identity:
          columns: [dt_notific]
          rows: {nu_ano: "{YYYY}"}
        unexplained: plaq_menor con_fhd

anchors:
  - dictionary: true
    columns:
      - name: nu_lote_i
        description: Lote da transferência vertical da investigação
      - name: tp_sistema
        description: Sistema em que o registro foi digitado
        config: {meta: {codes: {"1": Sinan NET, "2": Sinan Online}}}
