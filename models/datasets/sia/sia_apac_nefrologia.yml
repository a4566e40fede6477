models:
  - name: sia_apac_nefrologia
    description: "Uma linha por APAC de nefrologia e mês de atendimento, por UF do estabelecimento e mês de processamento. A mesma produção consta de sia_producao_ambulatorial: não some as duas. Os arquivos param em 2014, quando começa sia_apac_tratamento_dialitico."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: AN
        ftp_dir: /dissemin/publicos/SIASUS/200801_/Dados
        cadence: monthly
        coverage: {first: "2008-01"}
        basis: real_files
        references: [Informe_Tecnico_SIASUS_2019_07.pdf]
        includes: [sia_apac]
        identity:
          columns: [ap_mvm, an_dtpdr]
          rows: {ap_ufmun: "{UF}*", ap_mvm: "{YYYY}{MM}"}

anchors:
  - dictionary: true
    columns:
      - name: an_dtpdr
        description: Data da primeira diálise
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: an_altura
        description: Altura, em centímetros
        config: {meta: {type: integer}}
      - name: an_peso
        description: Peso, em quilos
        config: {meta: {type: integer}}
      - name: an_diures
        description: Diurese, em ml, como digitada
      - name: an_glicos
        description: Glicose, em mg/dl, como digitada
      - name: an_acevas
        description: Tem acesso vascular
        config: {meta: {codes: &sim_nao {"S": Sim, "N": Não}}}
      - name: an_ulsoab
        description: Fez ultrassonografia abdominal
        config: {meta: {codes: *sim_nao}}
      - name: an_tru
        description: Taxa de redução de ureia, como digitada
      - name: an_intfis
        description: Número de intervenções na fístula
        config: {meta: {type: integer}}
      - name: an_cncdo
        description: Inscrito na lista de transplante da CNCDO
        config: {meta: {codes: *sim_nao}}
      - name: an_albumi
        description: Albumina, em g%, como digitada
      - name: an_hb
        description: Hemoglobina, em g%, como digitada
      - name: an_hiv
        description: Anticorpos contra o HIV
        config: {meta: {codes: &sorologia {"P": Positivo, "N": Negativo}}}
      - name: an_hcv
        description: Anticorpos contra o vírus da hepatite C
        config: {meta: {codes: *sorologia}}
      - name: an_hbsag
        description: Antígeno HBsAg, da hepatite B
        config: {meta: {codes: *sorologia}}
