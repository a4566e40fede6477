models:
  - name: sia_apac_medicamentos
    description: "Uma linha por APAC de medicamentos e mês de atendimento, por UF do estabelecimento e mês de processamento. A mesma produção consta de sia_producao_ambulatorial: não some as duas."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: AM
        ftp_dir: /dissemin/publicos/SIASUS/200801_/Dados
        cadence: monthly
        coverage: {first: "2008-01"}
        basis: real_headers
        references: [Informe_Tecnico_SIASUS_2019_07.pdf]
        includes: [sia_apac]
        identity:
          columns: [ap_mvm, am_peso]
          rows: {ap_ufmun: "{UF}*", ap_mvm: "{YYYY}{MM}"}

anchors:
  - dictionary: true
    columns:
      - name: am_peso
        description: Peso, em quilos
        config: {meta: {type: integer}}
      - name: am_altura
        description: Altura, em centímetros
        config: {meta: {type: integer}}
      - name: am_transpl
        description: Paciente transplantado
      - name: am_qtdtran
        description: Número de transplantes
        config: {meta: {type: integer}}
      - name: am_gestant
        description: Paciente gestante
        config: {meta: {codes: {"S": Sim, "N": Não}}}
