models:
  - name: sismama_mamografia
    description: Uma linha por grupo de mamografias com os mesmos atributos, por UF de residência e mês de competência. Para contar exames, some quantexame.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: MM
        ftp_dir: /dissemin/publicos/SISCAN/SISMAMA/Dados
        cadence: monthly
        coverage: {first: "2009-01"}
        basis: real_files
        includes: [siscan_exame]
        identity:
          columns: [dt_id_comp, catbirads]
          rows: {co_pac_uf: "{UF}", dt_id_comp: "{YYYY}{MM}"}
        unexplained: >-
          co_ibge canmpacanc canmexapr canmmamogr indiclinic tipmamdiag presnod co_cli_dia dintsolict tempomamog
          cradpeled cradcompcd cradpelee cradcompce cnodtamd cnodtame catbirads cconrecomd cconrecome cirurgantd
          cirurgante naofzciant cnoddend cnodcald cnoddenhed ccalcvascd ccalcaspbd clinfintrd cdisarqcid cimpintegd
          cimpsinrud cnoddene cnodcale cnoddenhee ccalcvasce ccalcaspbe clinfintre cdisarqcie cimpintege cimpsinrue
          clinfauxd clinfauxe cconrecom semachados nodulodir noduloesq microdir microesq clinfauxdi clinfauxei

anchors:
  - dictionary: true
    columns:
      - name: quantexame
        description: Exames que a linha representa
        config: {meta: {type: integer}}
      - name: prestuf
        description: UF do laboratório
      - name: co_pac_sex
        description: Sexo
