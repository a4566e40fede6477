models:
  - name: sia_apac_radioterapia
    description: "Uma linha por APAC de radioterapia e mês de atendimento, por UF do estabelecimento e mês de processamento. A mesma produção consta de sia_producao_ambulatorial: não some as duas."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: AR
        ftp_dir: /dissemin/publicos/SIASUS/200801_/Dados
        cadence: monthly
        coverage: {first: "2008-01"}
        basis: real_files
        references: [Informe_Tecnico_SIASUS_2019_07.pdf]
        includes: [sia_apac]
        identity:
          columns: [ap_mvm, ar_cid10]
          rows: {ap_ufmun: "{UF}*", ap_mvm: "{YYYY}{MM}"}

anchors:
  - dictionary: true
    columns:
      - name: ar_smrd
        description: Campo sem descrição nos documentos consultados
      - name: ar_cid10
        description: Topografia do tumor (CID-10)
        config: {meta: {labels: cid10}}
      - name: ar_linfin
        description: Linfonodos regionais invadidos
        config: {meta: {codes: {"S": Sim, "N": Não, "3": Não avaliáveis}}}
      - name: ar_estadi
        description: Estádio UICC, de 0 a 4
      - name: ar_grahis
        description: Grau histopatológico
      - name: ar_dtiden
        description: Data do diagnóstico patológico
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ar_trante
        description: Houve tratamento anterior
        config: {meta: {codes: &sim_nao {"S": Sim, "N": Não}}}
      - name: ar_cidini1
        description: Diagnóstico do 1º tratamento anterior (CID-10)
        config: {meta: {labels: cid10}}
      - name: ar_dtini1
        description: Início do 1º tratamento anterior
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ar_cidini2
        description: Diagnóstico do 2º tratamento anterior (CID-10)
        config: {meta: {labels: cid10}}
      - name: ar_dtini2
        description: Início do 2º tratamento anterior
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ar_cidini3
        description: Diagnóstico do 3º tratamento anterior (CID-10)
        config: {meta: {labels: cid10}}
      - name: ar_dtini3
        description: Início do 3º tratamento anterior
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ar_conttr
        description: Continua um tratamento
        config: {meta: {codes: *sim_nao}}
      - name: ar_dtintr
        description: Início do tratamento solicitado
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ar_finali
        description: Finalidade do tratamento
        config: {meta: {codes: {"1": Radical, "2": Adjuvante, "3": Antiálgica, "4": Paliativa, "5": Prévia, "6": Anti-hemorrágica}}}
      - name: ar_cidtr1
        description: Topografia da 1ª área irradiada (CID-10)
        config: {meta: {labels: cid10}}
      - name: ar_numc1
        description: Campos ou inserções na 1ª área
        config: {meta: {type: integer}}
      - name: ar_iniar1
        description: Início da irradiação da 1ª área
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ar_fimar1
        description: Fim da irradiação da 1ª área
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ar_cidtr2
        description: Topografia da 2ª área irradiada (CID-10)
        config: {meta: {labels: cid10}}
      - name: ar_numc2
        description: Campos ou inserções na 2ª área
        config: {meta: {type: integer}}
      - name: ar_iniar2
        description: Início da irradiação da 2ª área
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ar_fimar2
        description: Fim da irradiação da 2ª área
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ar_cidtr3
        description: Topografia da 3ª área irradiada (CID-10)
        config: {meta: {labels: cid10}}
      - name: ar_numc3
        description: Campos ou inserções na 3ª área
        config: {meta: {type: integer}}
      - name: ar_iniar3
        description: Início da irradiação da 3ª área
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ar_fimar3
        description: Fim da irradiação da 3ª área
        config: {meta: {type: date, format: "%Y%m%d"}}
