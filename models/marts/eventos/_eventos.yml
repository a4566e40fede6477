models:
  - name: obitos
    description: >-
      Uma linha por declaração de óbito do SIM, das eras CID-9 e CID-10. Valor ignorado ou ilegível é nulo. Nomes de
      município exigem ibge_municipios.
    columns:
      - {name: uf, description: "UF do arquivo, que é a de residência; IG é UF ignorada"}
      - &ano {name: ano, description: "Ano do arquivo, conhecido mesmo quando a data é parcial"}
      - &idade {name: idade_anos, description: Idade em anos completos}
      - &faixa {name: faixa_etaria, description: "Faixa de cinco anos, de 00-04 a 80+"}
      - {name: periodo_infantil, description: "Neonatal precoce (0 a 6 dias), neonatal tardio (7 a 27) ou pós-neonatal"}
      - &municipio {name: municipio_residencia, description: "Código do IBGE com 6 dígitos; UF0000 é município ignorado"}
      - {name: cid10, description: "Causa básica, de 1996 em diante"}
      - {name: cid9, description: "Causa básica, até 1995"}
      - {name: obito_fetal, description: Alguns arquivos antigos trazem óbitos fetais; os indicadores os excluem}
      - &publicacao {name: _publication_id, description: "Publicação de origem, em manifest.publications"}

  - name: nascimentos
    description: >-
      Uma linha por declaração de nascido vivo do SINASC, desde 1994. Em 1994 e 1995, raça, parto e pré-natal são nulos.
    columns:
      - {name: uf, description: "UF do arquivo, que é a de residência da mãe"}
      - *ano
      - {name: consultas_pre_natal, description: Faixa de consultas; a faixa 1 a 6 só ocorre em arquivos antigos}
      - *municipio
      - {name: cid10, description: Primeira anomalia congênita informada}
      - *publicacao

  - name: internacoes
    description: Uma linha por AIH aprovada no SIH, desde 1992. Para contar internações, filtre por nova_internacao.
    columns:
      - {name: uf, description: "UF do arquivo, que é a do hospital"}
      - {name: ano, description: Ano de processamento}
      - {name: mes, description: "Mês de processamento, que pode não ser o da internação"}
      - {name: nova_internacao, description: Falso na AIH que continua uma longa permanência (ident 5)}
      - *idade
      - *faixa
      - *municipio
      - {name: cid10, description: "Diagnóstico principal, de 1998 em diante"}
      - {name: cid9, description: "Diagnóstico principal até 1997, no código de 6 dígitos do SIH"}
      - {name: valor_total, description: "Valor nominal, na moeda da época: real desde julho de 1994"}
      - *publicacao

  - name: notificacoes
    description: >-
      Uma linha por notificação individual do SINAN, de todos os agravos que estão no lake. Notificação não é caso
      confirmado: filtre pela classificação final, cujos códigos mudam de um agravo para outro.
    columns:
      - {name: uf, description: UF de residência}
      - *ano
      - *idade
      - *faixa
      - *municipio
      - {name: cid10, description: Agravo notificado}
      - {name: dataset, description: "Conjunto de origem, como sinan_zika"}
      - *publicacao

  - name: fichas_sinan
    description: Uma linha por notificação, com os campos comuns das views tipadas do SINAN. Só alimenta notificacoes.

  - name: populacao
    description: >-
      Uma linha por município, ano, sexo e idade. De um ano publicado mais de uma vez, vale a publicação mais recente.
    columns:
      - *municipio
      - {name: idade_anos, description: Idade em anos; 80 reúne 80 anos e mais}
      - *faixa
      - *publicacao

  - name: municipios
    description: Uma linha por código de 6 dígitos que um arquivo pode trazer, inclusive os sinônimos do cadastro.
    columns:
      - {name: codigo, description: Código como aparece nos arquivos, data_tests: [unique]}
      - {name: municipio, description: Código pelo qual ele vale}
