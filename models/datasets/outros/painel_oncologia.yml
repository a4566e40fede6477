models:
  - name: painel_oncologia
    description: "Uma linha por caso de câncer do Painel de Oncologia, em um arquivo nacional por ano. Não há dicionário: todas as colunas chegam como texto, e nenhuma está marcada como pessoal."
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: PO
        ftp_dir: /dissemin/publicos/PAINEL_ONCOLOGIA/DADOS
        cadence: yearly
        geography: national
        coverage: {first: 2013}
        basis: common_fields
