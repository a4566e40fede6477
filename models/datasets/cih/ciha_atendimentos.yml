models:
  - name: ciha_atendimentos
    description: "Uma linha por internação ou atendimento ambulatorial não pago pelo SUS, por UF do estabelecimento e mês de competência. Uma linha pode valer vários procedimentos: veja qt_proc. Sucede cih_internacoes, e as duas têm arquivos de janeiro a abril de 2011."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: CIHA
        ftp_dir: /dissemin/publicos/CIHA/201101_/Dados
        cadence: monthly
        coverage: {first: "2011-01"}
        basis: real_files
        includes: [cih_comunicacao]
        identity:
          columns: [ano_cmpt, munic_mov, modalidade]
          rows: {munic_mov: "{UF}*", ano_cmpt: "{YYYY}|{YY}", mes_cmpt: "{MM}|{M}"}
        unexplained: cgc_consor

anchors:
  - dictionary: true
    columns:
      - name: dt_atend
        description: Data do atendimento ou da internação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: qt_proc
        description: Quantidade de procedimentos
        config: {meta: {type: integer}}
      - name: modalidade
        description: Modalidade do atendimento
