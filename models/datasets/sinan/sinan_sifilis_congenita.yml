models:
  - name: sinan_sifilis_congenita
    description: "Uma linha por notificação de sífilis congênita, em arquivo nacional. Inclui abortos e natimortos: veja evolucao. Publicado apenas como preliminar."
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: SIFC
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_files
        references: [SIFICN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao]
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "A50*"}
    columns:
      - name: dt_diag
        description: Data do diagnóstico
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: sem_diag
        description: Semana epidemiológica do diagnóstico
      - name: evolucao
        description: Evolução do caso
      - name: dt_obito
        description: Data do óbito
        config: {meta: {type: date, format: "%Y%m%d"}}
