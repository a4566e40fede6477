models:
  - name: sia_apac_acompanhamento_bariatrica
    description: "Uma linha por APAC de acompanhamento de cirurgia bariátrica e mês de atendimento, por UF do estabelecimento e mês de processamento. A mesma produção consta de sia_producao_ambulatorial: não some as duas. Desde 2014 pode repetir linhas de sia_apac_cirurgia_bariatrica."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: AB
        ftp_dir: /dissemin/publicos/SIASUS/200801_/Dados
        cadence: monthly
        coverage: {first: "2008-01"}
        basis: real_headers
        references: [Informe_Tecnico_SIASUS_2019_07.pdf]
        includes: [sia_apac]
        identity:
          columns: [ap_mvm]
          rows: {ap_ufmun: "{UF}*", ap_mvm: "{YYYY}{MM}"}

anchors:
  - dictionary: true
    columns:
      - name: ab_imc
        description: Índice de massa corporal
      - name: ab_procaih
        description: Procedimento da AIH (SIGTAP)
        config: {meta: {labels: procedimento}}
      - name: ab_dtcirur
        description: Data da cirurgia
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ab_numaih
        description: Número da AIH
      - name: ab_prcaih2
        description: Segundo procedimento da AIH (SIGTAP)
        config: {meta: {labels: procedimento}}
      - name: ab_prcaih3
        description: Terceiro procedimento da AIH (SIGTAP)
        config: {meta: {labels: procedimento}}
      - name: ab_numaih2
        description: Número da segunda AIH
      - name: ab_dtcirg2
        description: Data da segunda cirurgia
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ab_mesacom
        description: Meses de acompanhamento
        config: {meta: {type: integer}}
      - name: ab_anoacom
        description: Ano de acompanhamento
      - name: ab_pontbar
        description: Pontuação no método BAROS
      - name: ab_tabbarr
        description: Tabela do método BAROS
