sources:
  - name: shared_fields
    tables:
      - name: tabwin_rotulos
        description: Rótulos lidos das tabelas CNV e DBF de um pacote do TabWin.
        columns:
          - name: arquivo
            description: Caminho da tabela dentro do zip
          - name: tabela
            description: Nome do arquivo da tabela, em maiúsculas
          - name: codigo
            description: Um código, ou o início de uma faixa larga demais para listar
          - name: codigo_fim
            description: Fim da faixa; nulo quando a linha tem um só código
          - name: rotulo
            description: Rótulo do código
          - name: categoria
            description: Número da categoria na tabela CNV
          - name: subtotal
            description: Categoria em que esta se soma
