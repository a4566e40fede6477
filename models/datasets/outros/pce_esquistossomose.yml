models:
  - name: pce_esquistossomose
    description: Uma linha por localidade e mês de atividade do Programa de Controle da Esquistossomose, por UF e ano. São totais, não pessoas. O arquivo nacional repete as linhas dos estados.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: PCE
        ftp_dir: /dissemin/publicos/PCE/DADOS
        cadence: yearly
        coverage: {first: 1995}
        basis: real_files
        identity:
          columns: [id_uf, dt_comp, qt_exam]
          rows: {id_uf: "{UF}", dt_comp: "{YYYY}*"}
        unexplained: cs_fase nu_fase id_drs

anchors:
  - dictionary: true
    columns:
      - name: id_uf
        description: Código da UF
      - name: sg_uf
        description: Sigla da UF
      - name: id_distr
        description: Distrito
      - name: id_loc
        description: Localidade; começa pelo código do município
      - name: dt_comp
        description: Mês de competência (AAAAMM)
      - name: qt_pop
        description: População trabalhada
        config: {meta: {type: integer}}
      - name: qt_pred
        description: Prédios
        config: {meta: {type: integer}}
      - name: qt_exam
        description: Exames de fezes realizados
        config: {meta: {type: integer}}
      - name: qt_nrecol
        description: Amostras não recolhidas
        config: {meta: {type: integer}}
      - name: qt_1a4
        description: Exames com 1 a 4 ovos
        config: {meta: {type: integer}}
      - name: qt_5a16
        description: Exames com 5 a 16 ovos
        config: {meta: {type: integer}}
      - name: qt_17
        description: Exames com 17 ovos ou mais
        config: {meta: {type: integer}}
      - name: qt_pos
        description: Exames positivos para esquistossomose
        config: {meta: {type: integer}}
      - name: qt_atrat
        description: Pessoas a tratar
        config: {meta: {type: integer}}
      - name: qt_trat
        description: Pessoas tratadas
        config: {meta: {type: integer}}
      - name: qt_rec
        description: Pessoas que recusaram o tratamento
        config: {meta: {type: integer}}
      - name: qt_aus
        description: Pessoas ausentes no tratamento
        config: {meta: {type: integer}}
      - name: qt_asc
        description: Exames com Ascaris
        config: {meta: {type: integer}}
      - name: qt_anc
        description: Exames com ancilostomídeos
        config: {meta: {type: integer}}
      - name: qt_tae
        description: Exames com Taenia
        config: {meta: {type: integer}}
      - name: qt_tt
        description: Exames com Trichuris trichiura
        config: {meta: {type: integer}}
      - name: qt_ev
        description: Exames com Enterobius vermicularis
        config: {meta: {type: integer}}
      - name: qt_se
        description: Exames com Strongyloides stercoralis
        config: {meta: {type: integer}}
      - name: qt_hn
        description: Exames com Hymenolepis nana
        config: {meta: {type: integer}}
      - name: qt_out
        description: Exames com outros parasitas
        config: {meta: {type: integer}}
      - name: qt_cap
        description: Caramujos capturados
        config: {meta: {type: integer}}
      - name: qt_bgla
        description: Caramujos Biomphalaria glabrata
        config: {meta: {type: integer}}
      - name: qt_bstr
        description: Caramujos Biomphalaria straminea
        config: {meta: {type: integer}}
      - name: qt_bten
        description: Caramujos Biomphalaria tenagophila
        config: {meta: {type: integer}}
      - name: qt_out1
        description: Caramujos de outras espécies
        config: {meta: {type: integer}}
      - name: qt_posbgla
        description: Biomphalaria glabrata positivos
        config: {meta: {type: integer}}
      - name: qt_posbstr
        description: Biomphalaria straminea positivos
        config: {meta: {type: integer}}
      - name: qt_posbten
        description: Biomphalaria tenagophila positivos
        config: {meta: {type: integer}}
      - name: qt_posout
        description: Caramujos de outras espécies positivos
        config: {meta: {type: integer}}
      - name: qt_ci
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: qt_pesq
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
