sources:
  - name: shared_fields
    tables:
      - name: sinan_transferencia
        description: Passagem do registro entre os níveis do sistema.
        columns:
          - name: dt_transus
            description: Data de envio do registro pela unidade de saúde
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: dt_transdm
            description: Data de envio do registro pelo distrito municipal
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: dt_transsm
            description: Data de envio do registro pela secretaria municipal
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: dt_transrm
            description: Data de envio do registro pela regional municipal
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: dt_transrs
            description: Data de envio do registro pela regional de saúde
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: dt_transse
            description: Data de envio do registro pela secretaria estadual
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: nu_lote_v
            description: Lote da transferência vertical
          - name: nu_lote_h
            description: Lote da transferência horizontal
