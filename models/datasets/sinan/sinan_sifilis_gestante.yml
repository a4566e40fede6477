models:
  - name: sinan_sifilis_gestante
    description: Uma linha por notificação de sífilis em gestante, em arquivo nacional. Publicado apenas como preliminar.
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: SIFG
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_files
        references: [SIFIGEN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao]
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "O98*"}
    columns:
      - name: dt_diag
        description: Data do diagnóstico
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: sem_diag
        description: Semana epidemiológica do diagnóstico
      - name: nduplic_n
        description: Marca de duplicidade
        config: {meta: {codes: {"1": Não é duplicidade, "2": Duplicidade (não contar)}}}
      - name: classi_fin
        description: Classificação final do caso
