models:
  - name: cnes_servicos_especializados
    description: "Uma linha por classificação de serviço especializado de um estabelecimento, por UF e mês. Cada mês é um retrato completo do cadastro: não some meses."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: SR
        ftp_dir: /dissemin/publicos/CNES/200508_/Dados/SR
        cadence: monthly
        over_time: last
        coverage: {first: "2005-08"}
        basis: real_files
        includes: [cnes_identificacao]
        identity:
          columns: [cnes, competen, serv_esp]
          rows: {codufmun: "{UF}*", competen: "{YYYY}{MM}"}

anchors:
  - dictionary: true
    columns:
      - name: terceiro
        description: O estabelecimento é terceiro
        config: {meta: {codes: {"1": Sim, "0": Não, "2": Não}}}
      - name: serv_esp
        description: Serviço especializado
      - name: class_sr
        description: Classificação do serviço
      - name: srvunico
        description: Serviço, preenchido numa só linha de cada estabelecimento e serviço
      - name: contsrvu
        description: Marca uma só linha de cada estabelecimento e serviço
      - name: caracter
        description: Caracterização do serviço
      - name: amb_sus
        description: Serviço ambulatorial do SUS
        config: {meta: {codes: &um_zero {"1": Sim, "0": Não}}}
      - name: amb_nsus
        description: Serviço ambulatorial fora do SUS
        config: {meta: {codes: *um_zero}}
      - name: hosp_sus
        description: Serviço hospitalar do SUS
        config: {meta: {codes: *um_zero}}
      - name: hosp_nsus
        description: Serviço hospitalar fora do SUS
        config: {meta: {codes: *um_zero}}
      - name: cnesterc
        description: CNES do terceiro que presta o serviço
