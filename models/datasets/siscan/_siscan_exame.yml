sources:
  - name: shared_fields
    tables:
      - name: siscan_exame
        description: Campos da paciente, da unidade e do laboratório, comuns ao SISCOLO e ao SISMAMA.
        columns:
          - name: dt_id_comp
            description: Mês de competência (AAAAMM)
          - name: ano_comp
            description: Ano de competência
          - name: co_pac_uf
            description: UF de residência, que dá nome ao arquivo
          - name: co_pac_ibg
            description: Município de residência, com 7 dígitos
            config: {meta: {role: municipality}}
          - name: regresid
            description: Região de residência
          - name: co_fx_etar
            description: Faixa etária
          - name: co_pac_esc
            description: Escolaridade
          - name: co_pac_rac
            description: Raça ou cor
          - name: co_us
            description: CNES da unidade de saúde
          - name: co_us_uf
            description: UF da unidade de saúde
          - name: co_us_ibge
            description: Município da unidade de saúde, com 7 dígitos
          - name: regus
            description: Região da unidade de saúde
          - name: co_cnes
            description: CNES do laboratório
          - name: reglab
            description: Região do laboratório
          - name: dintcoleta
            description: Faixa do intervalo da coleta
          - name: dintresult
            description: Faixa do intervalo do resultado
          - name: dinttempex
            description: Faixa do tempo total do exame
