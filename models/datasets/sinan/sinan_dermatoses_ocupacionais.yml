models:
  - name: sinan_dermatoses_ocupacionais
    description: Uma linha por notificação de dermatose ocupacional, em arquivo nacional.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: DERM
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2006}
        basis: real_headers
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_diagnostico, sinan_trabalho]
        cases:
          disease: Dermatose ocupacional
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: all
          deaths: {evolucao: ["6"]}
          first_year: 2006
        unexplained: >-
          nutempo tptempo hiperten tube diabetes asma hanseniase mental out_agravo nutemporis tptemporis regime agente
          lesao epicuta afastament nu_afast tp_afast evol_afast trab_doe afast_risc individual muda_trab nenhum coletiva
          afast_trab conduta

anchors:
  - dictionary: true
    columns:
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura, "2": Cura não confirmada, "3": Incapacidade temporária, "4": Incapacidade permanente parcial, "5": Incapacidade permanente total, "6": Óbito por doença relacionada ao trabalho, "7": Óbito por outra causa, "8": Outro, "9": Ignorado}}}
      - name: diag_esp
        description: Diagnóstico específico (CID-10)
      - name: agravo_des
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: agente_des
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: lesao_des
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: condut_des
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: nu_lote_i
        description: Lote da transferência vertical da investigação
      - name: dt_nasc
        description: Data de nascimento
        config: {meta: {type: date, format: "%Y%m%d"}}
