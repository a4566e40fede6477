models:
  - name: sinan_violencia
    description: Uma linha por notificação de violência interpessoal ou autoprovocada, em arquivo nacional.
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: VIOL
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2009}
        basis: common_fields
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao]
        identity:
          rows: {nu_ano: "{YYYY}"}
