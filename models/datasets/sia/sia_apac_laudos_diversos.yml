models:
  - name: sia_apac_laudos_diversos
    description: "Uma linha por APAC de laudos diversos e mês de atendimento, por UF do estabelecimento e mês de processamento. A mesma produção consta de sia_producao_ambulatorial: não some as duas."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: AD
        ftp_dir: /dissemin/publicos/SIASUS/200801_/Dados
        cadence: monthly
        coverage: {first: "2008-01"}
        basis: real_files
        references: [Informe_Tecnico_SIASUS_2019_07.pdf]
        includes: [sia_apac]
        identity:
          columns: [ap_mvm, ap_pripal]
          rows: {ap_ufmun: "{UF}*", ap_mvm: "{YYYY}{MM}"}
