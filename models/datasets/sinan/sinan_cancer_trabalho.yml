models:
  - name: sinan_cancer_trabalho
    description: Uma linha por notificação de câncer relacionado ao trabalho, em arquivo nacional.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: CANC
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_headers
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_diagnostico, sinan_trabalho, sinan_digitacao, sinan_transferencia]
        cases:
          disease: Câncer relacionado ao trabalho
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: all
          deaths: {evolucao: ["6"]}
        unexplained: >-
          nutempo tptempo nutemporis tptemporis regime asbesto silica amina benzeno alcatrao hidrocarbo oleos berilio
          cadmio cromo niquel ionizantes nao_ioniza hormonio neoplasico outro_exp fuma tempo_fuma tp_temp_fu trab_doe
          dt_trnasrm

anchors:
  - dictionary: true
    columns:
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Sem evidência da doença, "2": Remissão parcial, "3": Doença estável, "4": Doença em progressão, "5": Fora de possibilidade terapêutica, "6": Óbito por câncer relacionado ao trabalho, "7": Óbito por outras causas, "8": Não se aplica, "9": Ignorado}}}
      - name: diag_esp
        description: Diagnóstico específico (CID-10)
      - name: out_exp_de
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
