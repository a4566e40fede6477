models:
  - name: sisprenatal_pre_natal
    description: Uma linha por gestação acompanhada no mês, por UF e mês de atendimento. A mesma gestação pode voltar nos meses seguintes.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: PN
        ftp_dir: /dissemin/publicos/SISPRENATAL/201201_/Dados
        cadence: monthly
        coverage: {first: "2012-01"}
        basis: real_files
        identity:
          columns: [dt_atend, nu_gesta]
          rows: {co_uf_ibge: "{UF}", dt_atend: "{YYYY}{MM}*"}

anchors:
  - dictionary: true
    columns:
      - name: dt_atend
        description: Mês do atendimento (AAAAMM)
      - name: co_uf_ibge
        description: Código da UF
      - name: co_mun_ubs
        description: Município da unidade básica de saúde
        config: {meta: {role: municipality}}
      - name: nu_gesta
        description: Número da gestação no sistema
        config: {meta: {personal: true}}
      - name: nu_ano_ges
        description: Ano ligado ao número da gestação
      - name: co_gestant
        description: Código da gestante
        config: {meta: {personal: true}}
      - name: nu_cns
        description: CNS da gestante
        config: {meta: {personal: true}}
      - name: nu_nis
        description: NIS da gestante
        config: {meta: {personal: true}}
      - name: nu_nis_rep
        description: NIS do responsável
        config: {meta: {personal: true}}
      - name: co_pais
        description: País
      - name: nu_idade
        description: Idade, em anos
        config: {meta: {type: integer}}
      - name: ds_zona
        description: Zona de residência
      - name: co_esc_gp
        description: Escolaridade
      - name: co_rac_gp
        description: Raça ou cor
      - name: co_etn_gp
        description: Etnia indígena
        config: {meta: {labels: aux_tabwin_sih/ETNIA.CNV}}
      - name: co_stf_gp
        description: Situação familiar
      - name: qt_ab_ger
        description: Abortos anteriores
        config: {meta: {type: integer}}
      - name: qt_ab_ect
        description: Gestações ectópicas anteriores
        config: {meta: {type: integer}}
      - name: qt_ab_mol
        description: Gestações molares anteriores
        config: {meta: {type: integer}}
      - name: qt_nsc_viv
        description: Filhos nascidos vivos
        config: {meta: {type: integer}}
      - name: qt_nsc_mor
        description: Filhos nascidos mortos
        config: {meta: {type: integer}}
      - name: qt_mor_ps
        description: Filhos mortos na primeira semana
        config: {meta: {type: integer}}
      - name: qt_mor_aps
        description: Filhos mortos após a primeira semana
        config: {meta: {type: integer}}
      - name: qt_prt_vag
        description: Partos vaginais anteriores
        config: {meta: {type: integer}}
      - name: qt_prt_for
        description: Partos a fórceps anteriores
        config: {meta: {type: integer}}
      - name: qt_prt_cir
        description: Partos cirúrgicos anteriores
        config: {meta: {type: integer}}
      - name: st_aux_dsl
        description: Auxílio-deslocamento (S ou N)
      - name: st_gra_ant
        description: Gravidez anterior (S ou N)
      - name: st_gra_pla
        description: Gravidez planejada (S ou N)
      - name: dt_dum
        description: Data da última menstruação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_dpp
        description: Data provável do parto
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: co_tpo_gra
        description: Tipo de gravidez
      - name: qt_cons
        description: Número de consultas
        config: {meta: {type: integer}}
      - name: qt_consult
        description: Número de consultas, em três dígitos
      - name: st_gestac
        description: Situação da gestação
      - name: dt_inc
        description: Data da inclusão no sistema
        config: {meta: {type: date, format: "%Y%m%d"}}
