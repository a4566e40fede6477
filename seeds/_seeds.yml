seeds:
  - name: ufs
    description: Uma linha por unidade da federação, com o código do IBGE e a região.
  - name: cid10_capitulos
    description: Uma linha por capítulo da CID-10 (OMS; tabela do DATASUS), com sua faixa de categorias e um nome abreviado.
  - name: populacao_padrao
    description: >-
      Uma linha por faixa etária da população padrão mundial da OMS para 2000–2025 (Ahmad e outros, 2001), fechada
      em 80 anos e mais. Os pesos publicados somam 100.035, e por isso as taxas dividem pela soma.
