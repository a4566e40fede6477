models:
  - name: cnes_dados_complementares
    description: "Uma linha por estabelecimento, com sua estrutura de diálise, oncologia e hemoterapia, por UF e mês. Cada mês é um retrato completo do cadastro: não some meses."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: DC
        ftp_dir: /dissemin/publicos/CNES/200508_/Dados/DC
        cadence: monthly
        over_time: last
        coverage: {first: "2005-08"}
        basis: real_files
        includes: [cnes_identificacao, cnes_atendimento]
        identity:
          columns: [cnes, competen, dialise, hemotera]
          rows: {codufmun: "{UF}*", competen: "{YYYY}{MM}"}

anchors:
  - dictionary: true
    columns:
      - name: dialise
        description: Tem estrutura de diálise
        config: {meta: {codes: &um_zero {"1": Sim, "0": Não}}}
      - name: s_hbsagp
        description: Salas de diálise para HBsAg positivo
        config: {meta: {type: integer}}
      - name: s_hbsagn
        description: Salas de diálise para HBsAg negativo
        config: {meta: {type: integer}}
      - name: s_dpi
        description: Salas de diálise peritoneal intermitente
        config: {meta: {type: integer}}
      - name: s_dpac
        description: Salas de diálise peritoneal ambulatorial contínua
        config: {meta: {type: integer}}
      - name: s_reagp
        description: Salas de reúso para HBsAg positivo
        config: {meta: {type: integer}}
      - name: s_reagn
        description: Salas de reúso para HBsAg negativo
        config: {meta: {type: integer}}
      - name: s_rehcv
        description: Salas de reúso para HCV positivo
        config: {meta: {type: integer}}
      - name: maq_prop
        description: Máquinas de proporção
        config: {meta: {type: integer}}
      - name: maq_outr
        description: Outras máquinas de diálise
        config: {meta: {type: integer}}
      - name: f_areia
        description: Trata a água com filtro de areia
        config: {meta: {codes: *um_zero}}
      - name: f_carvao
        description: Trata a água com filtro de carvão
        config: {meta: {codes: *um_zero}}
      - name: abrandad
        description: Trata a água com abrandador
        config: {meta: {codes: *um_zero}}
      - name: deioniza
        description: Trata a água com deionizador
        config: {meta: {codes: *um_zero}}
      - name: osmose_r
        description: Trata a água com osmose reversa
        config: {meta: {codes: *um_zero}}
      - name: out_trat
        description: Trata a água com outro equipamento
        config: {meta: {codes: *um_zero}}
      - name: quimradi
        description: Tem estrutura de quimioterapia ou radioterapia
        config: {meta: {codes: *um_zero}}
      - name: simul_rd
        description: Salas de simulação de radioterapia
        config: {meta: {type: integer}}
      - name: planj_rd
        description: Salas de planejamento de radioterapia
        config: {meta: {type: integer}}
      - name: armaz_ft
        description: Salas de guarda de fontes
        config: {meta: {type: integer}}
      - name: conf_mas
        description: Salas de confecção de máscaras
        config: {meta: {type: integer}}
      - name: sala_mol
        description: Salas de molde
        config: {meta: {type: integer}}
      - name: blocoper
        description: Salas de bloco personalizado
        config: {meta: {type: integer}}
      - name: s_armaze
        description: Salas de armazenagem
        config: {meta: {type: integer}}
      - name: s_prepar
        description: Salas de preparo
        config: {meta: {type: integer}}
      - name: s_qcdura
        description: Salas de quimioterapia de curta duração
        config: {meta: {type: integer}}
      - name: s_qldura
        description: Salas de quimioterapia de longa duração
        config: {meta: {type: integer}}
      - name: s_cpflux
        description: Salas de capela de fluxo laminar
        config: {meta: {type: integer}}
      - name: s_simula
        description: Simuladores
        config: {meta: {type: integer}}
      - name: s_acell6
        description: Aceleradores lineares de até 6 MeV
        config: {meta: {type: integer}}
      - name: s_alseme
        description: Aceleradores lineares acima de 6 MeV, sem elétrons
        config: {meta: {type: integer}}
      - name: s_alcome
        description: Aceleradores lineares acima de 6 MeV, com elétrons
        config: {meta: {type: integer}}
      - name: ortv1050
        description: Aparelhos de ortovoltagem de 10 a 50 kV
        config: {meta: {type: integer}}
      - name: orv50150
        description: Aparelhos de ortovoltagem de 50 a 150 kV
        config: {meta: {type: integer}}
      - name: ov150500
        description: Aparelhos de ortovoltagem de 150 a 500 kV
        config: {meta: {type: integer}}
      - name: un_cobal
        description: Unidades de cobalto
        config: {meta: {type: integer}}
      - name: eqbrbaix
        description: Aparelhos de braquiterapia de baixa dose
        config: {meta: {type: integer}}
      - name: eqbrmedi
        description: Aparelhos de braquiterapia de média dose
        config: {meta: {type: integer}}
      - name: eqbralta
        description: Aparelhos de braquiterapia de alta dose
        config: {meta: {type: integer}}
      - name: eq_marea
        description: Monitores de área
        config: {meta: {type: integer}}
      - name: eq_mindi
        description: Monitores individuais
        config: {meta: {type: integer}}
      - name: eqsispln
        description: Sistemas de planejamento
        config: {meta: {type: integer}}
      - name: eqdoscli
        description: Dosímetros clínicos
        config: {meta: {type: integer}}
      - name: eqfonsel
        description: Fontes seladas
        config: {meta: {type: integer}}
      - name: hemotera
        description: Tem estrutura de hemoterapia
        config: {meta: {codes: *um_zero}}
      - name: s_recepc
        description: Salas de recepção
        config: {meta: {type: integer}}
      - name: s_trihmt
        description: Salas de triagem hematológica
        config: {meta: {type: integer}}
      - name: s_tricli
        description: Salas de triagem clínica
        config: {meta: {type: integer}}
      - name: s_coleta
        description: Salas de coleta
        config: {meta: {type: integer}}
      - name: s_aferes
        description: Salas de aférese
        config: {meta: {type: integer}}
      - name: s_preest
        description: Salas de pré-estoque
        config: {meta: {type: integer}}
      - name: s_proces
        description: Salas de processamento
        config: {meta: {type: integer}}
      - name: s_estoqu
        description: Salas de estoque
        config: {meta: {type: integer}}
      - name: s_distri
        description: Salas de distribuição
        config: {meta: {type: integer}}
      - name: s_sorolo
        description: Salas de sorologia
        config: {meta: {type: integer}}
      - name: s_imunoh
        description: Salas de imuno-hematologia
        config: {meta: {type: integer}}
      - name: s_pretra
        description: Salas de testes pré-transfusionais
        config: {meta: {type: integer}}
      - name: s_hemost
        description: Salas de hemostasia
        config: {meta: {type: integer}}
      - name: s_contrq
        description: Salas de controle de qualidade
        config: {meta: {type: integer}}
      - name: s_biomol
        description: Salas de biologia molecular
        config: {meta: {type: integer}}
      - name: s_imunfe
        description: Salas de imunofenotipagem
        config: {meta: {type: integer}}
      - name: s_transf
        description: Salas de transfusão
        config: {meta: {type: integer}}
      - name: s_sgdoad
        description: Salas de seguimento do doador
        config: {meta: {type: integer}}
      - name: qt_cadre
        description: Cadeiras reclináveis
        config: {meta: {type: integer}}
      - name: qt_cenre
        description: Centrífugas refrigeradas
        config: {meta: {type: integer}}
      - name: qt_refsa
        description: Refrigeradores de sangue
        config: {meta: {type: integer}}
      - name: qt_conra
        description: Congeladores rápidos
        config: {meta: {type: integer}}
      - name: qt_extpl
        description: Extratores automáticos de plasma
        config: {meta: {type: integer}}
      - name: qt_fre18
        description: Congeladores de -18 °C
        config: {meta: {type: integer}}
      - name: qt_fre30
        description: Congeladores de -30 °C
        config: {meta: {type: integer}}
      - name: qt_agipl
        description: Agitadores de plaquetas
        config: {meta: {type: integer}}
      - name: qt_selad
        description: Seladoras
        config: {meta: {type: integer}}
      - name: qt_irrhe
        description: Irradiadores de hemocomponentes
        config: {meta: {type: integer}}
      - name: qt_agltn
        description: Aglutinoscópios
        config: {meta: {type: integer}}
      - name: qt_maqaf
        description: Máquinas de aférese
        config: {meta: {type: integer}}
      - name: qt_refre
        description: Refrigeradores de reagentes
        config: {meta: {type: integer}}
      - name: qt_refas
        description: Refrigeradores de amostras
        config: {meta: {type: integer}}
      - name: qt_capfl
        description: Capelas de fluxo laminar da hemoterapia
        config: {meta: {type: integer}}
      - name: cns_nefr
        description: CNS do nefrologista responsável
        config: {meta: {personal: true}}
      - name: cns_adm
        description: CNS do administrador ou técnico responsável
        config: {meta: {personal: true}}
      - name: cns_oped
        description: CNS do oncologista pediátrico responsável
        config: {meta: {personal: true}}
      - name: cns_conc
        description: CNS do cirurgião oncológico responsável
        config: {meta: {personal: true}}
      - name: cns_oclin
        description: CNS do oncologista clínico responsável
        config: {meta: {personal: true}}
      - name: cns_mrad
        description: CNS do radioterapeuta responsável
        config: {meta: {personal: true}}
      - name: cns_fnuc
        description: CNS do físico nuclear responsável
        config: {meta: {personal: true}}
      - name: cns_hmtr
        description: CNS do hemoterapeuta responsável
        config: {meta: {personal: true}}
      - name: cns_hmtl
        description: CNS do hematologista responsável
        config: {meta: {personal: true}}
      - name: cns_cres
        description: CNS do médico capacitado responsável
        config: {meta: {personal: true}}
      - name: cns_rtec
        description: CNS do técnico de sorologia responsável
        config: {meta: {personal: true}}
