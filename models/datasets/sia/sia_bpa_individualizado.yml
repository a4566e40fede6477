models:
  - name: sia_bpa_individualizado
    description: "Uma linha por atendimento registrado no BPA individualizado, por UF do estabelecimento e mês de processamento. A mesma produção consta de sia_producao_ambulatorial: não some as duas."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: BI
        ftp_dir: /dissemin/publicos/SIASUS/200801_/Dados
        cadence: monthly
        coverage: {first: "2008-01"}
        basis: real_files
        references: [Informe_Tecnico_SIASUS_2019_07.pdf]
        includes: [sia_individualizado]
        identity:
          columns: [coduni, dt_process, proc_id]
          rows: {ufmun: "{UF}*", dt_process: "{YYYY}{MM}"}

anchors:
  - dictionary: true
    columns:
      - name: coduni
        description: CNES do estabelecimento
      - name: cnpj_cc
        description: CNPJ de quem recebeu por cessão de crédito; zeros se não houver
      - name: proc_id
        description: Procedimento (SIGTAP)
        config: {meta: {labels: procedimento}}
      - name: tpfin
        description: Tipo de financiamento
        config: {meta: {codes: {"01": Atenção Básica (PAB), "02": Assistência Farmacêutica, "04": Fundo de Ações Estratégicas e Compensações (FAEC), "05": Incentivo - MAC, "06": Média e Alta Complexidade (MAC), "07": Vigilância em Saúde}}}
      - name: subfin
        description: Subtipo de financiamento
      - name: complex
        description: Complexidade do procedimento
        config: {meta: {codes: {"0": Não se aplica, "1": Atenção básica, "2": Média complexidade, "3": Alta complexidade}}}
      - name: autoriz
        description: Número da autorização, facultativo e sem validação
      - name: cnsprof
        description: CNS do profissional
        config: {meta: {personal: true}}
      - name: cboprof
        description: Ocupação do profissional (CBO)
        config: {meta: {labels: ocupacao}}
      - name: qt_apres
        description: Quantidade apresentada
        config: {meta: {type: integer}}
      - name: qt_aprov
        description: Quantidade aprovada
        config: {meta: {type: integer}}
      - name: vl_apres
        description: Valor apresentado, em reais
        config: {meta: {type: decimal}}
      - name: vl_aprov
        description: Valor aprovado, em reais
        config: {meta: {type: decimal}}
      - name: ufdif
        description: Paciente mora fora da UF do estabelecimento
        config: {meta: {codes: &difere {"0": Não, "1": Sim, "N": Não, "S": Sim}}}
      - name: mndif
        description: Paciente mora fora do município do estabelecimento
        config: {meta: {codes: *difere}}
