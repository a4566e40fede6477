models:
  - name: sinan_pneumoconioses
    description: Uma linha por notificação de pneumoconiose, em arquivo nacional.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: PNEU
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2006}
        basis: real_headers
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_diagnostico, sinan_trabalho, sinan_digitacao, sinan_transferencia]
        cases:
          disease: Pneumoconiose
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: all
          deaths: {evolucao: ["6"]}
          first_year: 2006
        unexplained: >-
          nutempo tptempo fluxo_aere tube cancer artrite tireoidite outro_doe nutemporis tptemporis regime poeiras
          silica asbesto carvao poe_mista metal poe_abrasi berilio poe_organi fuma tempo_fuma tp_temp_fu raiox biopsia
          tomografia out_exame trab_doe stavalia stresulta afast_risc individual muda_trab nenhum coletiva afast_trab
          conduta

anchors:
  - dictionary: true
    columns:
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura, "2": Cura não confirmada, "3": Incapacidade temporária, "4": Incapacidade permanente parcial, "5": Incapacidade permanente total, "6": Óbito por doença relacionada ao trabalho, "7": Óbito por outra causa, "8": Outro, "9": Ignorado}}}
      - name: diag_esp
        description: Diagnóstico específico (CID-10)
      - name: out_doe_de
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: vinc_esp
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: condut_des
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: nu_lote_i
        description: Lote da transferência vertical da investigação
