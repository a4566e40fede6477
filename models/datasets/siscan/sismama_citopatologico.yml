models:
  - name: sismama_citopatologico
    description: Uma linha por grupo de exames citopatológicos de mama com os mesmos atributos, por UF de residência e mês de competência. O dicionário cobre só os campos comuns do sistema.
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: CM
        ftp_dir: /dissemin/publicos/SISCAN/SISMAMA/Dados
        cadence: monthly
        coverage: {first: "2009-01"}
        basis: common_fields
        includes: [siscan_exame]
        identity:
          rows: {co_pac_uf: "{UF}", dt_id_comp: "{YYYY}{MM}"}
