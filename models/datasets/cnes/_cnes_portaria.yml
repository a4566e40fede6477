sources:
  - name: shared_fields
    tables:
      - name: cnes_portaria
        description: Vigência e portaria de habilitações, incentivos, regras contratuais e qualificações do estabelecimento.
        columns:
          - name: terceiro
            description: O estabelecimento é terceiro
            config: {meta: {codes: {"1": Sim, "0": Não, "2": Não}}}
          - name: cod_cep
            description: CEP do estabelecimento
          - name: vinc_sus
            description: Tem vínculo com o SUS
            config: {meta: {codes: {"1": Sim, "0": Não}}}
          - name: tp_prest
            description: Tipo de prestador
          - name: sgruphab
            description: Código da habilitação, do incentivo, da regra ou da qualificação
          - name: cmpt_ini
            description: Primeiro mês de vigência (AAAAMM)
          - name: cmpt_fim
            description: Último mês de vigência (AAAAMM); 999999 se não há prazo
          - name: dtportar
            description: Data da portaria; o ano 9000 ocupa o lugar de uma data ausente
            config: {meta: {type: date, format: "%d/%m/%Y"}}
          - name: portaria
            description: Identificação da portaria
          - name: maportar
            description: Mês da portaria (AAAAMM)
