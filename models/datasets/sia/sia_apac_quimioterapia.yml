models:
  - name: sia_apac_quimioterapia
    description: "Uma linha por APAC de quimioterapia e mês de atendimento, por UF do estabelecimento e mês de processamento. A mesma produção consta de sia_producao_ambulatorial: não some as duas."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: AQ
        ftp_dir: /dissemin/publicos/SIASUS/200801_/Dados
        cadence: monthly
        coverage: {first: "2008-01"}
        basis: real_headers
        references: [Informe_Tecnico_SIASUS_2019_07.pdf]
        includes: [sia_apac]
        identity:
          columns: [ap_mvm, aq_cid10]
          rows: {ap_ufmun: "{UF}*", ap_mvm: "{YYYY}{MM}"}
        unexplained: aq_med01 aq_med02 aq_med03 aq_med04 aq_med05 aq_med06 aq_med07 aq_med08 aq_med09 aq_med10

anchors:
  - dictionary: true
    columns:
      - name: aq_cid10
        description: Topografia do tumor (CID-10)
        config: {meta: {labels: cid10}}
      - name: aq_linfin
        description: Linfonodos regionais invadidos
        config: {meta: {codes: {"S": Sim, "N": Não, "3": Não avaliáveis}}}
      - name: aq_estadi
        description: Estádio UICC, de 0 a 4
      - name: aq_grahis
        description: Grau histopatológico
      - name: aq_dtiden
        description: Data do diagnóstico patológico
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: aq_trante
        description: Houve tratamento anterior
        config: {meta: {codes: &sim_nao {"S": Sim, "N": Não}}}
      - name: aq_cidini1
        description: Diagnóstico do 1º tratamento anterior (CID-10)
        config: {meta: {labels: cid10}}
      - name: aq_dtini1
        description: Início do 1º tratamento anterior
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: aq_cidini2
        description: Diagnóstico do 2º tratamento anterior (CID-10)
        config: {meta: {labels: cid10}}
      - name: aq_dtini2
        description: Início do 2º tratamento anterior
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: aq_cidini3
        description: Diagnóstico do 3º tratamento anterior (CID-10)
        config: {meta: {labels: cid10}}
      - name: aq_dtini3
        description: Início do 3º tratamento anterior
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: aq_conttr
        description: Continua um tratamento
        config: {meta: {codes: *sim_nao}}
      - name: aq_dtintr
        description: Início do tratamento solicitado
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: aq_esqu_p1
        description: Esquema terapêutico, primeiros 5 caracteres
      - name: aq_esqu_p2
        description: Esquema terapêutico, últimos 10 caracteres
      - name: aq_totmpl
        description: Meses de tratamento planejados
        config: {meta: {type: integer}}
      - name: aq_totmau
        description: Meses de tratamento autorizados
        config: {meta: {type: integer}}
