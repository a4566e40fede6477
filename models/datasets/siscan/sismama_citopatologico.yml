models:
  - name: sismama_citopatologico
    description: Uma linha por grupo de exames citopatológicos de mama com os mesmos atributos, por UF de residência e mês de competência. Para contar exames, some quantexame.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: CM
        ftp_dir: /dissemin/publicos/SISCAN/SISMAMA/Dados
        cadence: monthly
        coverage: {first: "2009-01"}
        basis: real_headers
        includes: [siscan_exame]
        identity:
          rows: {co_pac_uf: "{UF}", dt_id_comp: "{YYYY}{MM}"}
        unexplained: >-
          c_anm_tcan co_cli_des co_cli_nod cclimatmam cclimatdpc co_res_ade presulpaaf cresbenig cresmaliin cressusmal
          cresposmal cresderpap pbenmastit pbenabsuba pbenfibroa pbennecgor pbencondfi pbenlesepi pbenoutras pmalintump
          pmalintumf pmalinoutr psuslejpca psusoutros pposmacduc pposmaclob pposmacout dematacelu denegmalig demaliindt
          deposmalig delesmalig deprocinfl canmpacanc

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
