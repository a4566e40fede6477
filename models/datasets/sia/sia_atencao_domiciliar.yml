models:
  - name: sia_atencao_domiciliar
    description: "Uma linha por ação de atenção domiciliar registrada no RAAS, por UF do estabelecimento e mês de processamento. A mesma produção consta de sia_producao_ambulatorial: não some as duas."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: SAD
        ftp_dir: /dissemin/publicos/SIASUS/200801_/Dados
        cadence: monthly
        coverage: {first: "2012-04"}
        basis: real_files
        references: [Informe_Tecnico_SIASUS_2019_07.pdf]
        includes: [sia_individualizado, sia_raas]
        identity:
          columns: [cnes_exec, dt_process, pa_equipe]
          rows: {ufmun: "{UF}*", dt_process: "{YYYY}{MM}"}
        unexplained: co_ine

anchors:
  - dictionary: true
    columns:
      - name: pa_equipe
        description: Código da equipe
      - name: pa_tp_eqp
        description: Tipo de equipe
      - name: pa_cid
        description: Diagnóstico ligado ao procedimento (CID-10)
        config: {meta: {labels: cid10}}
