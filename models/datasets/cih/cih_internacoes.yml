models:
  - name: cih_internacoes
    description: Uma linha por internação não paga pelo SUS, por UF do estabelecimento e mês de competência. Foi sucedida por ciha_atendimentos, e as duas têm arquivos de janeiro a abril de 2011.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: CR
        ftp_dir: /dissemin/publicos/CIH/200801_201012/Dados
        cadence: monthly
        coverage: {first: "2008-01", last: "2011-04"}
        basis: real_files
        includes: [cih_comunicacao]
        identity:
          columns: [ano_cmpt, munic_mov, dt_inter, fonte]
          rows: {munic_mov: "{UF}*", ano_cmpt: "{YYYY}|{YY}", mes_cmpt: "{MM}|{M}"}

anchors:
  - dictionary: true
    columns:
      - name: dt_inter
        description: Data da internação
        config: {meta: {type: date, format: "%Y%m%d"}}
