models:
  - name: sinan_dengue_2013
    description: Uma linha por notificação de dengue em 2013, em arquivo nacional. A ficha e a classificação dos casos diferem das de sinan_dengue.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: DENG
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2013, last: 2013}
        basis: real_headers
        references: [NINDIN_DIC_DADOS.pdf, DengueNET.def]
        includes: [sinan_notificacao, sinan_conclusao, sinan_local_infeccao, sinan_dengue_2007, sinan_dengue_hemorragias, sinan_rotina, sinan_digitacao]
        cases:
          disease: Dengue
          source: Classdeng.cnv e evodeng.cnv, do Sinan Online; Boletim Epidemiológico da SVS, v. 49, n. 31, 2018
          confirmed: {classi_fin: ["1", "01", "2", "02", "3", "03", "4", "04", "10", "11", "12"]}
          probable: {except: {classi_fin: ["5", "05"]}}
          deaths: {evolucao: ["2"]}
        identity:
          rows: {nu_ano: "{YYYY}"}
        unexplained: plaq_menor con_fhd

anchors:
  - dictionary: true
    columns:
      - name: tp_sistema
        description: Sistema em que o registro foi digitado
        config: {meta: {codes: {"1": Sinan NET, "2": Sinan Online}}}
