models:
  - name: sinan_acidente_material_biologico
    description: Uma linha por notificação de acidente de trabalho com exposição a material biológico, em arquivo nacional.
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: ACBI
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2006}
        basis: common_fields
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao]
        identity:
          rows: {nu_ano: "{YYYY}"}
    columns:
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Alta com conversão sorológica, "2": Alta sem conversão sorológica, "3": Alta com paciente-fonte negativo, "4": Abandono, "5": Óbito pelo acidente, "6": Óbito por outra causa, "9": Ignorado}}}
