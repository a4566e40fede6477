sources:
  - name: shared_fields
    tables:
      - name: sinan_local_infeccao
        description: Local provável de infecção.
        columns:
          - name: tpautocto
            description: Caso autóctone do município de residência
            config: {meta: {codes: {"1": Sim, "2": Não, "3": Indeterminado}}}
          - name: coufinf
            description: UF provável de infecção
          - name: copaisinf
            description: País provável de infecção
          - name: comuninf
            description: Município provável de infecção (IBGE)
