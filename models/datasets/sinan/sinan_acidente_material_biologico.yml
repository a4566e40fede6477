models:
  - name: sinan_acidente_material_biologico
    description: Uma linha por notificação de acidente de trabalho com exposição a material biológico, em arquivo nacional.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: ACBI
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2006}
        basis: real_headers
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_trabalho]
        cases:
          disease: Acidente com material biológico
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: all
          deaths: {evolucao: ["5"]}
          first_year: 2006
        identity:
          rows: {nu_ano: "{YYYY}"}
        unexplained: >-
          nutempo tptempo percutanea pele_integ pele_nao_i outro_exp mat_org tipo_acid agente luva
          avental oculos mascara facial bota vacina anti_hiv hbsag anti_hbs anti_hcv fonte fo_hbsag fo_ant_hiv
          fo_ant_hbc fo_ant_hcv sem_quimio recusa_qui azt3tc azt3tc_ind azt3tc_nfv imu_hep_b vac_hep_b outro_arv
          evo_outr mucosa

anchors:
  - dictionary: true
    columns:
      - name: dt_acid
        description: Data do acidente
        config: {meta: {type: date, format: "%Y%m%d", week: sem_acid}}
      - name: sem_acid
        description: Semana epidemiológica do acidente
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Alta com conversão sorológica, "2": Alta sem conversão sorológica, "3": Alta com paciente-fonte negativo, "4": Abandono, "5": Óbito pelo acidente, "6": Óbito por outra causa, "9": Ignorado}}}
      - name: out_exp_de
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: mat_org_de
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: out_arv_es
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
