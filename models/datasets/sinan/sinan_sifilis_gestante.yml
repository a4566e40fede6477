models:
  - name: sinan_sifilis_gestante
    description: Uma linha por notificação de sífilis em gestante, em arquivo nacional. Publicado apenas como preliminar.
    data_tests: [scopes_match_manifest]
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
        cases:
          disease: Sífilis em gestante
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: all
          per: nascimentos
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "O98*"}

anchors:
  - dictionary: true
    columns:
      - name: dt_diag
        description: Data do diagnóstico
        config: {meta: {type: date, format: "%Y%m%d", week: sem_diag}}
      - name: sem_diag
        description: Semana epidemiológica do diagnóstico
      - name: nduplic_n
        description: Marca de duplicidade
        config: {meta: {codes: {"0": Não identificado, "1": Não é duplicidade, "2": Duplicidade (não contar)}}}
      - name: pre_ufrel
        description: UF do pré-natal
      - name: pre_munire
        description: Município do pré-natal
      - name: tpevidenci
        description: Classificação clínica
        config: {meta: {codes: {"1": Primária, "2": Secundária, "3": Terciária, "4": Latente, "9": Ignorado}}}
      - name: tpteste1
        description: Teste não treponêmico no pré-natal
        config: {meta: {codes: &tpteste1 {"1": Reagente, "2": Não reagente, "3": Não realizado, "9": Ignorado}}}
      - name: dstitulo1
        description: Título do teste não treponêmico
      - name: dtteste1
        description: Data do teste não treponêmico
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: tpconfirma
        description: Teste treponêmico no pré-natal
        config: {meta: {codes: *tpteste1}}
      - name: tpesquema
        description: Tratamento da gestante
        config: {meta: {codes: &tpesquema {"1": Penicilina G benzatina 2.400.000 UI, "2": Penicilina G benzatina 4.800.000 UI, "3": Penicilina G benzatina 7.200.000 UI, "4": Outro esquema, "5": Não realizado, "9": Ignorado}}}
      - name: dsmotivo
        description: Outro motivo, em texto livre
        config: {meta: {personal: true}}
      - name: tpmotparc
        description: Motivo de o parceiro não ser tratado
        config: {meta: {codes: {"1": Sem contato com a gestante, "2": Não foi convocado, "3": Convocado e não compareceu, "4": Convocado e recusou, "5": Sorologia não reagente, "6": Outro motivo}}}
      - name: tpesqpar
        description: Tratamento do parceiro
        config: {meta: {codes: *tpesquema}}
      - name: tratparc
        description: Parceiro tratado junto com a gestante
        config: {meta: {codes: {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: classi_fin
        description: Classificação final do caso
