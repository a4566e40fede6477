models:
  - name: municipios
    description: Uma linha por código de 6 dígitos que um arquivo pode trazer, inclusive os sinônimos do cadastro.
    data_tests:
      - one_row_per: {arguments: {columns: [codigo]}}
    columns:
      - {name: codigo, description: Código como aparece nos arquivos}
      - {name: municipio, description: Código pelo qual ele vale}
      - {name: municipio_7, description: "O código pelo qual ele vale, com o dígito verificador"}
      - {name: nome, description: Nome do município}
      - {name: uf, description: Sigla da UF}
