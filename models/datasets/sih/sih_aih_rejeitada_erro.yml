models:
  - name: sih_aih_rejeitada_erro
    description: >-
      Uma linha por erro apontado em AIH rejeitada, por UF do hospital e mês de processamento. Uma AIH pode ter vários
      erros.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: ER
        ftp_dir: /dissemin/publicos/SIHSUS/200801_/Dados
        cadence: monthly
        coverage: {first: "2011-01"}
        basis: real_files
        references: [TAB_SIH.zip]
        identity:
          columns: [aih, co_erro]
          rows: {uf_zi: "{UF}*", ano: "{YYYY}|{YY}", mes: "{MM}|{M}"}

anchors:
  - dictionary: true
    columns:
      - name: sequencia
        description: Posição da AIH na remessa
        config: {meta: {type: integer}}
      - name: remessa
        description: Nome da remessa
      - name: cnes
        description: Hospital (CNES)
      - name: aih
        description: Número da AIH
      - name: ano
        description: Ano de processamento
        config: {meta: {type: integer}}
      - name: mes
        description: Mês de processamento
        config: {meta: {type: integer}}
      - name: dt_inter
        description: Data da internação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_saida
        description: Data da saída
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: uf_zi
        description: Gestor (município IBGE, ou UF seguida de 0000 na gestão estadual)
      - name: mun_mov
        description: Município do hospital (IBGE)
      - name: mun_res
        description: Município de residência do paciente (IBGE)
        config: {meta: {role: municipality}}
      - name: uf_res
        description: UF de residência do paciente (IBGE)
      - name: co_erro
        description: Motivo da rejeição
        config: {meta: {labels: aux_tabwin_sih/MOTERRO.DBF}}
