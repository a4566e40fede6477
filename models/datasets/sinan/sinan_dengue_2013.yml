models:
  - name: sinan_dengue_2013
    description: Uma linha por notificação de dengue em 2013, em arquivo nacional. A ficha e a classificação dos casos diferem das de sinan_dengue.
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: DENG
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2013, last: 2013}
        basis: common_fields
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao]
        identity:
          rows: {nu_ano: "{YYYY}"}
