models:
  - name: sinan_hiv_adulto
    description: Uma linha por notificação de infecção pelo HIV em pessoa de 13 anos ou mais, em arquivo nacional. O ano do arquivo pode não ser o da notificação. Publicado apenas como preliminar.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: HIVA
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_headers
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_diagnostico]
        cases: {disease: HIV em adulto}
        unexplained: >-
          ant_trasmi antrelse_n ant_droga ant_hemolf anttrans_m ant_aciden antdttrans antuftrans antmuntran ant_invest
          lab_triage dttriagem lab_confir dt_confirm tprapido1 tprapido2 tprapido3 dt_rapido ant_sarcom ant_tuberc
          ant_candid ant_pulmon ant_herpes ant_disfun ant_diarre ant_febre ant_caquex ant_asteri ant_dermat ant_anemia
          ant_tosse ant_linfo ant_cancer ant_esof_n ant_pulm_n ant_cito ant_cripto ant_crip_1 ant_h_simp ant_histo
          ant_isopor ant_leuco ant_linfom ant_linfo_ ant_micro ant_pneumo ant_chagas ant_salmo ant_toxo ant_contag
          def_diagno tra_uf tra_munici ant_rel_ca

anchors:
  - dictionary: true
    columns:
      - name: evolucao
        description: Evolução do caso
      - name: dt_obito
        description: Data do óbito
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: criterio
        description: Critério de confirmação ou descarte
