sources:
  - name: shared_fields
    tables:
      - name: cnes_identificacao
        description: Campos que identificam e classificam o estabelecimento, comuns a todos os arquivos do CNES.
        columns:
          - name: cnes
            description: CNES do estabelecimento
          - name: competen
            description: Mês do retrato do cadastro (AAAAMM)
          - name: codufmun
            description: Município do estabelecimento
            config: {meta: {role: municipality}}
          - name: regsaude
            description: Região de saúde
          - name: micr_reg
            description: Microrregião de saúde
          - name: distrsan
            description: Distrito sanitário
          - name: distradm
            description: Distrito administrativo ou módulo assistencial
          - name: tpgestao
            description: Tipo de gestão
          - name: pf_pj
            description: Tipo de pessoa
            config: {meta: {codes: {"1": Pessoa física, "3": Pessoa jurídica}}}
          - name: cpf_cnpj
            description: CNPJ do estabelecimento, ou CPF se for pessoa física
            config: {meta: {personal: true}}
          - name: niv_dep
            description: Estabelecimento individual ou mantido
            config: {meta: {codes: {"1": Individual, "3": Mantida}}}
          - name: cnpj_man
            description: CNPJ da mantenedora
          - name: esfera_a
            description: Esfera administrativa
          - name: atividad
            description: Atividade de ensino e pesquisa
          - name: retencao
            description: Retenção de tributos
          - name: natureza
            description: Natureza da organização
          - name: nat_jur
            description: Natureza jurídica; falta nos anos mais antigos
            config: {meta: {labels: aux_tabwin_sih/NATJUR.CNV}}
          - name: clientel
            description: Fluxo da clientela
          - name: tp_unid
            description: Tipo de estabelecimento
          - name: turno_at
            description: Turno de atendimento
          - name: niv_hier
            description: Nível de hierarquia
