models:
  - name: painel_oncologia
    description: Uma linha por caso de câncer do Painel de Oncologia, em um arquivo nacional por ano. Todas as colunas chegam como texto.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: PO
        ftp_dir: /dissemin/publicos/PAINEL_ONCOLOGIA/DADOS
        cadence: yearly
        geography: national
        coverage: {first: 2013}
        basis: real_headers
        unexplained: >-
          ano_diagn anomes_dia ano_tratam anomes_tra uf_resid mun_resid uf_tratam mun_tratam uf_diagn mun_diag
          tratamento diagnostic idade sexo estadiam cnes_diag cnes_trat tempo_trat diag_deth dt_diag dt_trat dt_nasc

anchors:
  - dictionary: true
    columns:
      - name: cns_pac
        description: Cartão Nacional de Saúde (CNS) do paciente
        config: {meta: {personal: true}}
