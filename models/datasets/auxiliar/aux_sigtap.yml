models:
  - name: aux_sigtap
    description: >-
      Uma linha por registro das tabelas do SIGTAP, na edição mais recente: procedimentos com os seus grupos, subgrupos
      e formas de organização, ocupações e nomes da CID-10. Cada tabela preenche só as suas colunas.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: TabelaUnificada
        host: ftp2.datasus.gov.br
        ftp_dir: /public/sistemas/tup/downloads
        finder: newest
        cadence: static
        geography: national
        extension: zip
        reader: fixed_width
        members:
          - tb_procedimento.txt
          - tb_grupo.txt
          - tb_sub_grupo.txt
          - tb_forma_organizacao.txt
          - tb_ocupacao.txt
          - tb_cid.txt
        encoding: cp1252
        basis: real_files
        identity:
          columns: [co_procedimento, no_procedimento, co_grupo, co_ocupacao, no_ocupacao, co_cid, no_cid]

anchors:
  - dictionary: true
    columns:
      - name: tabela
        description: Nome do arquivo da tabela, em maiúsculas, como TB_CID.TXT
      - name: co_procedimento
        description: Código do procedimento; os 6 primeiros dígitos são o grupo, o subgrupo e a forma de organização
      - name: no_procedimento
        description: Nome do procedimento
      - name: tp_complexidade
        description: Complexidade do procedimento
      - name: tp_sexo
        description: Sexo a que o procedimento, ou o código da CID-10, se aplica
      - name: qt_maxima_execucao
        description: Quantidade máxima, como está no arquivo
      - name: qt_dias_permanencia
        description: Dias de permanência, como estão no arquivo
      - name: qt_pontos
        description: Pontos do procedimento
      - name: vl_idade_minima
        description: Idade mínima, como está no arquivo
      - name: vl_idade_maxima
        description: Idade máxima, como está no arquivo
      - name: vl_sh
        description: Valor do serviço hospitalar, sem separador decimal
      - name: vl_sa
        description: Valor do serviço ambulatorial, sem separador decimal
      - name: vl_sp
        description: Valor do serviço profissional, sem separador decimal
      - name: co_financiamento
        description: Código do tipo de financiamento
      - name: co_rubrica
        description: Código da rubrica
      - name: qt_tempo_permanencia
        description: Tempo de permanência, como está no arquivo
      - name: dt_competencia
        description: Competência da edição (AAAAMM)
      - name: co_grupo
        description: Código do grupo de procedimentos
      - name: no_grupo
        description: Nome do grupo
      - name: co_sub_grupo
        description: Código do subgrupo, dentro do grupo
      - name: no_sub_grupo
        description: Nome do subgrupo
      - name: co_forma_organizacao
        description: Código da forma de organização, dentro do subgrupo
      - name: no_forma_organizacao
        description: Nome da forma de organização
      - name: co_ocupacao
        description: Código da ocupação (CBO 2002)
      - name: no_ocupacao
        description: Nome da ocupação
      - name: co_cid
        description: Categoria ou subcategoria da CID-10, sem ponto
      - name: no_cid
        description: Nome da categoria ou subcategoria, que se entende sozinho
      - name: tp_agravo
        description: Campo sem descrição nos documentos consultados
      - name: tp_estadio
        description: Campo sem descrição nos documentos consultados
      - name: vl_campos_irradiados
        description: Campo sem descrição nos documentos consultados
