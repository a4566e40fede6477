models:
  - name: siscolo_citopatologico
    description: Uma linha por grupo de exames citopatológicos do colo do útero com os mesmos atributos, por UF de residência e mês de competência. Para contar exames, some qtdexa.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: CC
        ftp_dir: /dissemin/publicos/SISCAN/SISCOLO4/Dados
        cadence: monthly
        coverage: {first: "2006-01"}
        basis: real_files
        includes: [siscan_exame]
        identity:
          columns: [dt_id_comp, co_ati_esc]
          rows: {co_pac_uf: "{UF}", dt_id_comp: "{YYYY}{MM}"}

anchors:
  - dictionary: true
    columns:
      - name: co_pac_ida
        description: Idade, em anos
        config: {meta: {type: integer}}
      - name: clabuf
        description: UF do laboratório
      - name: clabibge
        description: Município do laboratório, com 7 dígitos
      - name: qtdexa
        description: Exames que a linha representa
        config: {meta: {type: integer}}
      - name: quantexame
        description: Exames que a linha representa, como qtdexa; falta nos arquivos antigos
        config: {meta: {type: integer}}
      - name: co_anm_pre
        description: Fez exame preventivo antes
      - name: dt_anm_pre
        description: Ano do preventivo anterior
      - name: tempcitant
        description: Tempo desde a citologia anterior
      - name: st_mon_ext
        description: Situação no monitoramento externo
      - name: co_amostra
        description: Tipo de amostra
      - name: co_adeq_ma
        description: Adequabilidade do material
      - name: co_res_nor
        description: Resultado dentro da normalidade
      - name: co_ati_esc
        description: Atipia de significado indeterminado em células escamosas
      - name: co_ati_gla
        description: Atipia de significado indeterminado em células glandulares
      - name: co_ati_ind
        description: Atipia de significado indeterminado em células de origem indefinida
      - name: co_cel_esc
        description: Atipia em células escamosas
      - name: co_cel_gla
        description: Atipia em células glandulares
      - name: co_neo_mal
        description: Outra neoplasia maligna
      - name: co_ben_inf
        description: Alteração benigna por inflamação
      - name: co_ben_met
        description: Alteração benigna por metaplasia
      - name: co_ben_rep
        description: Alteração benigna por reparação
      - name: co_ben_atr
        description: Alteração benigna por atrofia
      - name: co_ben_rad
        description: Alteração benigna por radiação
      - name: co_ben_out
        description: Alteração benigna por outra causa
      - name: co_mic_lac
        description: Achado de lactobacilos
      - name: co_mic_coc
        description: Achado de cocos
      - name: co_mic_chl
        description: Achado de Chlamydia
      - name: co_mic_act
        description: Achado de Actinomyces
      - name: co_mic_bac
        description: Achado de bacilos
      - name: co_mic_tri
        description: Achado de Trichomonas
      - name: co_mic_her
        description: Achado de herpes
      - name: co_mic_can
        description: Achado de Candida
      - name: co_mic_gar
        description: Achado de Gardnerella
      - name: co_mic_out
        description: Achado de outro agente
      - name: resnorm
        description: Exames com resultado normal
        config: {meta: {type: integer}}
      - name: alterado
        description: Exames com resultado alterado
        config: {meta: {type: integer}}
      - name: lbgrau
        description: Exames com lesão de baixo grau
        config: {meta: {type: integer}}
      - name: lagrau
        description: Exames com lesão de alto grau
        config: {meta: {type: integer}}
      - name: lagraumi
        description: Exames com lesão de alto grau que não exclui microinvasão
        config: {meta: {type: integer}}
      - name: carcino
        description: Exames com carcinoma
        config: {meta: {type: integer}}
      - name: adencarcin
        description: Exames com adenocarcinoma
        config: {meta: {type: integer}}
      - name: dencarcinv
        description: Exames com adenocarcinoma invasor
        config: {meta: {type: integer}}
      - name: outneo
        description: Exames com outra neoplasia
        config: {meta: {type: integer}}
      - name: reprezt
        description: Exames com zona de transformação representada
        config: {meta: {type: integer}}
      - name: c_epi_esca
        description: Exames com epitélio escamoso
        config: {meta: {type: integer}}
      - name: c_epi_glan
        description: Exames com epitélio glandular
        config: {meta: {type: integer}}
      - name: co_epi_met
        description: Exames com epitélio metaplásico
        config: {meta: {type: integer}}
      - name: cvcional
        description: Exames com amostra convencional
        config: {meta: {type: integer}}
      - name: meioliqu
        description: Exames com amostra em meio líquido
        config: {meta: {type: integer}}
      - name: satisfact
        description: Exames com amostra satisfatória
        config: {meta: {type: integer}}
      - name: insatsfac
        description: Exames com amostra insatisfatória
        config: {meta: {type: integer}}
      - name: rejeitada
        description: Exames com amostra rejeitada
        config: {meta: {type: integer}}
      - name: cbeminfla
        description: Exames com inflamação
        config: {meta: {type: integer}}
      - name: cbemmetas
        description: Exames com metaplasia
        config: {meta: {type: integer}}
      - name: cbemrepar
        description: Exames com reparação
        config: {meta: {type: integer}}
      - name: cbematrof
        description: Exames com atrofia
        config: {meta: {type: integer}}
      - name: cbemradi
        description: Exames com alteração por radiação
        config: {meta: {type: integer}}
      - name: cbemout
        description: Exames com outra alteração benigna
        config: {meta: {type: integer}}
      - name: cmiclact
        description: Exames com lactobacilos
        config: {meta: {type: integer}}
      - name: cmiccoco
        description: Exames com cocos
        config: {meta: {type: integer}}
      - name: cmicchla
        description: Exames com Chlamydia
        config: {meta: {type: integer}}
      - name: cmicacti
        description: Exames com Actinomyces
        config: {meta: {type: integer}}
      - name: cmicbaci
        description: Exames com bacilos
        config: {meta: {type: integer}}
      - name: cmictrico
        description: Exames com Trichomonas
        config: {meta: {type: integer}}
      - name: cmicherp
        description: Exames com herpes
        config: {meta: {type: integer}}
      - name: cmiccand
        description: Exames com Candida
        config: {meta: {type: integer}}
      - name: cmicgard
        description: Exames com Gardnerella
        config: {meta: {type: integer}}
      - name: cmicout
        description: Exames com outro agente
        config: {meta: {type: integer}}
      - name: posnaoneo
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: lesaltgra
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: psnaonpla
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: nlsaltgra
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: psnnpla
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: naltgra
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: amosrejaus
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: amosrejdan
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: amosrejalh
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: amosrejout
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: co_insa_ac
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: co_insa_sa
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: co_insa_pi
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: co_insa_ar
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: co_insa_co
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: co_insa_su
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: co_insa_ou
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
