models:
  - name: sim_obitos_cid9
    description: >-
      Uma linha por declaração de óbito da era CID-9 do SIM, por UF de residência e ano do óbito. Campos e códigos
      diferem dos de sim_obitos. O leiaute da época não foi consultado: as descrições vêm dos nomes e valores dos
      campos. As tabelas do TabWin são as de 1996 em diante, e só dão rótulo aos campos cujos valores as confirmam.
    data_tests: [scopes_match_manifest]
    config:
      tags: [core]
      meta:
        prefix: DOR
        ftp_dir: /dissemin/publicos/SIM/CID9/DORES
        cadence: yearly
        coverage: {first: 1979, last: 1995}
        basis: real_files
        event:
          name: obitos
          columns:
            data_obito: dataobito
            data_nascimento: datanasc
            tipo_obito: tipobito_rotulo
            idade: idade
            sexo: sexo_rotulo
            municipio_residencia: munires
            municipio_ocorrencia: muniocor
            cid9: causabas
            mes: dataobito
            estado_civil: estcivil_rotulo
        identity:
          columns: [munires, dataobito, causabas]
          rows: {munires: "{UF}*", dataobito: "{YY}*"}

anchors:
  - dictionary: true
    columns:
      - name: contador
        description: Número sequencial da linha no arquivo; não é chave
      - name: cartorio
        description: Código do cartório
      - name: registro
        description: Número do registro em cartório
        config: {meta: {personal: true}}
      - name: datareg
        description: Data do registro em cartório
        config: {meta: {type: date, format: "%y%m%d"}}
      - name: tipobito
        description: Tipo do óbito
        config: {meta: {codes: {"1": Fetal, "2": Não fetal}}}
      - name: dataobito
        description: Data do óbito (aammdd); muitos anos trazem o dia 00 ou só ano e mês, e então o valor só existe na tabela de texto
        config: {meta: {type: date, format: "%y%m%d"}}
      - name: estcivil
        description: Estado civil; o código 5, raro, pode não ser a união estável de sim_obitos
        config: {meta: {codes: {"1": Solteiro, "2": Casado, "3": Viúvo, "4": Separado judicialmente/divorciado}}}
      - name: sexo
        description: Sexo
        config: {meta: {codes: {"1": Masculino, "2": Feminino, "0": Ignorado, "9": Ignorado}}}
      - name: datanasc
        description: Data de nascimento; há datas parciais
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: idade
        description: Idade codificada, com um dígito de unidade (4 anos, 5 anos acima de 100, os menores para menos de um ano) e dois de quantidade; 000 é idade ignorada
      - name: lococor
        description: Local de ocorrência. Os códigos não são os de sim_obitos, pois o 2 tem sobretudo causas externas
      - name: codigo
        description: Campo sem descrição nos documentos consultados
      - name: muniocor
        description: Município de ocorrência (IBGE, 7 dígitos)
      - name: munires
        description: Município de residência (IBGE, 7 dígitos)
        config: {meta: {role: municipality}}
      - name: baires
        description: Bairro de residência
      - name: areares
        description: Área de residência
      - name: ocupacao
        description: Ocupação, em código de 3 dígitos
      - name: natural
        description: País ou UF de nascimento (8 seguido do código da UF, para brasileiros)
      - name: instrucao
        description: Grau de instrução, em quatro níveis que não são as faixas de anos de estudo de sim_obitos
      - name: ocuppai
        description: Ocupação do pai, em código de 3 dígitos
      - name: instrpai
        description: Grau de instrução do pai
      - name: ocupmae
        description: Ocupação da mãe, em código de 3 dígitos
      - name: idademae
        description: Idade da mãe, em anos
        config: {meta: {type: integer, unknown: ["00", "99"]}}
      - name: instrmae
        description: Grau de instrução da mãe
      - name: filhvivos
        description: Filhos nascidos vivos da mãe; mistura números e o código XX
      - name: filhmort
        description: Filhos nascidos mortos da mãe; mistura números e o código XX
      - name: semangest
        description: Faixa de duração da gestação, em três níveis que não são os de sim_obitos
      - name: tipograv
        description: Tipo de gravidez
      - name: tipoparto
        description: Tipo de parto
      - name: pesonasc
        description: Peso ao nascer, em gramas
        config: {meta: {type: integer, unknown: ["0", "0000", "9999"]}}
      - name: assistmed
        description: Assistência médica
        config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "0": Ignorado, "9": Ignorado}}}
      - name: atestante
        description: O médico atestante atendeu ao falecido
        config: {meta: {codes: {"1": Sim, "2": Substituto, "3": IML, "4": SVO, "5": Outro, "0": Ignorado, "9": Ignorado}}}
      - name: exame
        description: Exame complementar
        config: {meta: {codes: *sim_nao}}
      - name: cirurgia
        description: Cirurgia
        config: {meta: {codes: *sim_nao}}
      - name: necropsia
        description: Necropsia
        config: {meta: {codes: *sim_nao}}
      - name: obitofe1
        description: Campo sem descrição nos documentos consultados
      - name: obitofe2
        description: Campo sem descrição nos documentos consultados
      - name: causabas
        description: Causa básica (CID-9); o rótulo é o da categoria
        config: {meta: {labels: cid9}}
      - name: tipoviol
        description: Tipo de morte violenta. Pela causa básica, 1 é homicídio, 2 suicídio e 3 acidente, ao contrário da tabela do TabWin
      - name: tipoacid
        description: Tipo de acidente
        config: {meta: {codes: {"1": Atropelamento, "2": Demais acidentes de trânsito, "3": Queda, "4": Afogamento, "5": Outro, "0": Ignorado, "9": Ignorado}}}
      - name: fontinfo
        description: Fonte da informação
        config: {meta: {codes: {"1": Boletim de ocorrência, "2": Hospital, "3": Família, "4": Outra, "0": Ignorado, "9": Ignorado}}}
      - name: acidtrab
        description: Acidente de trabalho
        config: {meta: {codes: *sim_nao}}
      - name: locacid
        description: Local do acidente
        config: {meta: {codes: {"1": Via pública, "2": Domicílio, "3": Outro, "4": Local de trabalho, "0": Ignorado, "9": Ignorado}}}
      - name: critica
        description: Campo sem descrição nos documentos consultados
      - name: numexport
        description: Campo sem descrição nos documentos consultados
      - name: crsocor
        description: Regional de saúde de ocorrência
      - name: crsres
        description: Regional de saúde de residência
      - name: racacor
        description: Raça ou cor
      - name: etnia
        description: Etnia
      - name: ufinform
        description: UF que informou o registro (IBGE)
