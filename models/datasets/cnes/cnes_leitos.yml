models:
  - name: cnes_leitos
    description: "Uma linha por especialidade de leito de um estabelecimento, por UF e mês. Cada mês é um retrato completo do cadastro: não some meses. Para contar leitos, some qt_exist."
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: LT
        ftp_dir: /dissemin/publicos/CNES/200508_/Dados/LT
        cadence: monthly
        coverage: {first: "2005-10"}
        basis: real_files
        includes: [cnes_identificacao]
        identity:
          columns: [cnes, competen, codleito]
          rows: {codufmun: "{UF}*", competen: "{YYYY}{MM}"}
    columns:
      - name: terceiro
        description: O estabelecimento é terceiro
        config: {meta: {codes: {"1": Sim, "0": Não, "2": Não}}}
      - name: tp_leito
        description: Tipo de leito
      - name: codleito
        description: Especialidade do leito
      - name: qt_exist
        description: Leitos existentes
        config: {meta: {type: integer}}
      - name: qt_contr
        description: Leitos contratados
        config: {meta: {type: integer}}
      - name: qt_sus
        description: Leitos do SUS
        config: {meta: {type: integer}}
      - name: qt_nsus
        description: Leitos fora do SUS
        config: {meta: {type: integer}}
