models:
  - name: sia_apac_cirurgia_bariatrica
    description: "Uma linha por APAC de acompanhamento após cirurgia bariátrica e mês de atendimento, por UF do estabelecimento e mês de processamento. A mesma produção consta de sia_producao_ambulatorial: não some as duas. Não são as cirurgias, que ficam no SIH. Pode repetir linhas de sia_apac_acompanhamento_bariatrica. O dicionário cobre só os campos comuns da APAC."
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: ABO
        ftp_dir: /dissemin/publicos/SIASUS/200801_/Dados
        cadence: monthly
        coverage: {first: "2014-01"}
        basis: common_fields
        references: [Informe_Tecnico_SIASUS_2019_07.pdf]
        includes: [sia_apac]
        identity:
          rows: {ap_ufmun: "{UF}*", ap_mvm: "{YYYY}{MM}"}
