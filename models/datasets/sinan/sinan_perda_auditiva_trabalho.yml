models:
  - name: sinan_perda_auditiva_trabalho
    description: Uma linha por notificação de perda auditiva induzida por ruído no trabalho, em arquivo nacional.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: PAIR
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2006}
        basis: real_files
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao]
        cases:
          disease: Perda auditiva relacionada ao trabalho
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: all
          deaths: {evolucao: ["6"]}
          first_year: 2006
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "H83*"}

anchors:
  - dictionary: true
    columns:
      - name: dt_diag
        description: Data do diagnóstico
        config: {meta: {type: date, format: "%Y%m%d", week: sem_diag}}
      - name: sem_diag
        description: Semana epidemiológica do diagnóstico
      - name: sit_trab
        description: Situação no mercado de trabalho
      - name: nutempo
        description: Campo sem descrição nos documentos consultados
      - name: tptempo
        description: Campo sem descrição nos documentos consultados
      - name: cnae
        description: Atividade econômica (CNAE)
      - name: uf_emp
        description: UF da empresa
      - name: mun_emp
        description: Município da empresa
      - name: terceiriza
        description: Empresa terceirizada
      - name: hiperten
        description: Hipertensão
      - name: tube
        description: Tuberculose
      - name: diabetes
        description: Diabetes
      - name: asma
        description: Asma
      - name: hanseniase
        description: Hanseníase
      - name: mental
        description: Transtorno mental
      - name: out_agravo
        description: Outro agravo
      - name: nutemporis
        description: Campo sem descrição nos documentos consultados
      - name: tptemporis
        description: Campo sem descrição nos documentos consultados
      - name: regime
        description: Campo sem descrição nos documentos consultados
      - name: tpruido
        description: Tipo de ruído
      - name: solvente
        description: Exposição a solventes
      - name: gases
        description: Exposição a gases
      - name: metal
        description: Exposição a metais
      - name: medica
        description: Campo sem descrição nos documentos consultados
      - name: ruido_out
        description: Campo sem descrição nos documentos consultados
      - name: zumbido
        description: Zumbido
      - name: cefaleia
        description: Cefaleia
      - name: tontura
        description: Tontura
      - name: fala
        description: Campo sem descrição nos documentos consultados
      - name: outro_sin
        description: Outro sintoma
      - name: diag_esp
        description: Diagnóstico específico (CID-10)
        config: {meta: {labels: cid10}}
      - name: afastament
        description: Afastamento do trabalho
      - name: nu_afast
        description: Campo sem descrição nos documentos consultados
      - name: tp_afast
        description: Campo sem descrição nos documentos consultados
      - name: evol_afast
        description: Campo sem descrição nos documentos consultados
      - name: trab_doe
        description: Campo sem descrição nos documentos consultados
      - name: afast_risc
        description: Campo sem descrição nos documentos consultados
      - name: individual
        description: Campo sem descrição nos documentos consultados
      - name: muda_trab
        description: Campo sem descrição nos documentos consultados
      - name: nenhum
        description: Campo sem descrição nos documentos consultados
      - name: coletiva
        description: Campo sem descrição nos documentos consultados
      - name: afast_trab
        description: Campo sem descrição nos documentos consultados
      - name: conduta
        description: Campo sem descrição nos documentos consultados
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura, "2": Cura não confirmada, "3": Incapacidade temporária, "4": Incapacidade permanente parcial, "5": Incapacidade permanente total, "6": Óbito por doença relacionada ao trabalho, "7": Óbito por outra causa, "8": Outro, "9": Ignorado}}}
      - name: dt_obito
        description: Data do óbito
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: cat
        description: Comunicação de acidente de trabalho (CAT)
      - name: agravo_des
        description: Outro agravo, em texto livre
        config: {meta: {personal: true}}
      - name: rui_outdes
        description: Campo sem descrição nos documentos consultados
      - name: conduta_de
        description: Conduta, em texto livre
        config: {meta: {personal: true}}
      - name: nu_lote_i
        description: Lote da transferência vertical da investigação
