models:
  - name: sia_apac_acompanhamento_multiprofissional
    description: "Uma linha por APAC de acompanhamento multiprofissional e mês de atendimento, por UF do estabelecimento e mês de processamento. A mesma produção consta de sia_producao_ambulatorial: não some as duas. O dicionário cobre só os campos comuns da APAC."
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: AMP
        ftp_dir: /dissemin/publicos/SIASUS/200801_/Dados
        cadence: monthly
        coverage: {first: "2016-03"}
        basis: common_fields
        references: [Informe_Tecnico_SIASUS_2019_07.pdf]
        includes: [sia_apac]
        identity:
          rows: {ap_ufmun: "{UF}*", ap_mvm: "{YYYY}{MM}"}
