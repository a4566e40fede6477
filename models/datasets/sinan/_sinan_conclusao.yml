sources:
  - name: shared_fields
    tables:
      - name: sinan_conclusao
        description: Investigação e encerramento do caso. Os códigos de classificação, critério e evolução variam por agravo.
        columns:
          - name: dt_invest
            description: Data de início da investigação
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: classi_fin
            description: Classificação final do caso
          - name: criterio
            description: Critério de confirmação ou descarte
          - name: doenca_tra
            description: Doença relacionada ao trabalho
            config: {meta: {codes: {"1": Sim, "2": Não, "9": Ignorado}}}
          - name: evolucao
            description: Evolução do caso
          - name: dt_obito
            description: Data do óbito
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: dt_encerra
            description: Data de encerramento do caso
            config: {meta: {type: date, format: "%Y%m%d"}}
