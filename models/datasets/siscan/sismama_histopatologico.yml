models:
  - name: sismama_histopatologico
    description: Uma linha por grupo de exames histopatológicos de mama com os mesmos atributos, por UF de residência e mês de competência. Para contar exames, some quantexame.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: HM
        ftp_dir: /dissemin/publicos/SISCAN/SISMAMA/Dados
        cadence: monthly
        coverage: {first: "2009-01"}
        basis: real_files
        includes: [siscan_exame]
        identity:
          columns: [dt_id_comp, c_neo_mali]
          rows: {co_pac_uf: "{UF}", dt_id_comp: "{YYYY}{MM}"}

anchors:
  - dictionary: true
    columns:
      - name: quantexame
        description: Exames que a linha representa
        config: {meta: {type: integer}}
      - name: prestuf
        description: UF do laboratório
      - name: prestmun
        description: Município do laboratório, com 7 dígitos
      - name: co_pac_sex
        description: Sexo
      - name: cclitpexa
        description: Tipo de exame
      - name: c_cli_dete
        description: Forma de detecção da lesão
      - name: cclidiagim
        description: Diagnóstico por imagem
      - name: co_cli_mam
        description: Mama examinada
      - name: ccliloca
        description: Localização da lesão
      - name: co_cli_tam
        description: Tamanho da lesão no exame clínico
      - name: c_cli_linf
        description: Linfonodos no exame clínico
      - name: cclimatpro
        description: Procedência do material
      - name: cresprocir
        description: Procedimento cirúrgico
      - name: co_res_ade
        description: Adequabilidade do material
      - name: co_tam_tum
        description: Tamanho do tumor
      - name: cmicmicrca
        description: Microcalcificações
      - name: c_neo_mali
        description: Tipo de neoplasia maligna
      - name: co_his_gra
        description: Grau histológico
      - name: co_his_mar
        description: Margens cirúrgicas
      - name: chislinfco
        description: Linfonodos comprometidos
      - name: chisreces
        description: Receptor de estrógeno
      - name: chisrecpr
        description: Receptor de progesterona
      - name: c_cli_tcan
        description: Campo sem descrição nos documentos consultados
      - name: cclitant
        description: Campo sem descrição nos documentos consultados
      - name: lesbenigin
        description: Exames com lesão benigna
        config: {meta: {type: integer}}
      - name: cneomalig
        description: Exames com neoplasia maligna
        config: {meta: {type: integer}}
      - name: cbenhipsat
        description: Exames com hiperplasia sem atipia
        config: {meta: {type: integer}}
      - name: cbenhipcat
        description: Exames com hiperplasia com atipia
        config: {meta: {type: integer}}
      - name: cbenlobcat
        description: Exames com hiperplasia lobular com atipia
        config: {meta: {type: integer}}
      - name: cbenadenos
        description: Exames com adenose
        config: {meta: {type: integer}}
      - name: cbenfibroc
        description: Exames com condição fibrocística
        config: {meta: {type: integer}}
      - name: cbenfibroa
        description: Exames com fibroadenoma
        config: {meta: {type: integer}}
      - name: cbenmastit
        description: Exames com mastite
        config: {meta: {type: integer}}
      - name: cbenoutros
        description: Exames com outra lesão benigna
        config: {meta: {type: integer}}
      - name: cbenesdero
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: cbensolita
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: cbenmulti
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: cbenflorid
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
