models:
  - name: ibge_populacao_idade_sexo
    description: >-
      Uma linha por município, ano, sexo e idade simples, com a população residente estimada pelo Ministério da Saúde
      e pela Ripsa, em parceria com o IBGE.
    data_tests: [scopes_match_manifest]
    config:
      tags: [core]
      meta:
        prefix: POPS
        ftp_dir: /dissemin/publicos/IBGE/POPSVS
        cadence: yearly
        geography: national
        extension: zip
        coverage: {first: 2000}
        basis: real_files
        references: [NT-POPULACAO-RESIDENTE-2000-2024.pdf]
        event:
          name: populacao
          columns:
            municipio_residencia: cod_mun
            sexo: sexo_rotulo
            idade_anos: idade
            populacao: pop
        identity:
          columns: [cod_mun, ano, sexo, idade, pop]
          rows: {ano: "{YYYY}"}

anchors:
  - dictionary: true
    columns:
      - name: cod_mun
        description: Município (IBGE, 7 dígitos); use os 6 primeiros para ligar aos outros dados
        config: {meta: {role: municipality}}
      - name: ano
        description: Ano da estimativa
        config: {meta: {type: integer}}
      - name: sexo
        description: Sexo
        config: {meta: {codes: {"1": Masculino, "2": Feminino}}}
      - name: idade
        description: Idade em anos; 80 reúne 80 anos e mais
        config: {meta: {type: integer}}
      - name: pop
        description: População residente
        config: {meta: {type: integer}}
