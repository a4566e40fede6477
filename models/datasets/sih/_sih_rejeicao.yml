sources:
  - name: shared_fields
    tables:
      - name: sih_rejeicao
        description: Campos que as AIH rejeitadas têm além dos da AIH reduzida.
        columns:
          - name: st_situac
            description: Situação da AIH
            config: {meta: {codes: {"0": AIH autorizada, "1": AIH rejeitada}}}
          - name: st_bloq
            description: Situação do bloqueio
            config: {meta: {codes: {"0": AIH autorizada, "2": Bloqueio AIH, "4": Cancelamento AIH, "5": Liberação bloqueio AIH}}}
          - name: st_mot_blo
            description: Motivo do bloqueio
            config: {meta: {labels: aux_tabwin_sih/MOTBLOQUEIO.CNV}}
