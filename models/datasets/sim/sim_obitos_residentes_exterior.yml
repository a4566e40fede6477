models:
  - name: sim_obitos_residentes_exterior
    description: >-
      Uma linha por óbito de residente no exterior registrado no SIM, em arquivo nacional por ano. Traz óbitos fetais
      e não fetais (veja tipobito).
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: DOREXT
        ftp_dir: /dissemin/publicos/SIM/CID10/DOFET
        prelim_dir: /dissemin/publicos/SIM/PRELIM/DOFET
        cadence: yearly
        geography: national
        coverage: {first: 2013}
        basis: real_files
        references: [Estrutura_do_SIM_2025.pdf, Estrutura_SIM_para_CD.pdf]
        includes: [sim_obitos]
        identity:
          columns: [dtobito, causabas]
          rows: {dtobito: "*{YYYY}"}

anchors:
  - dictionary: true
    columns:
      - name: codmunres
        description: Código de residência no exterior, iniciado por 9; não é município do IBGE
      - name: codpaisres
        description: País de residência
      - name: numerodo
        description: Número da declaração de óbito
        config: {meta: {personal: true}}
      - name: numerodv
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: codinst
        description: Instalação que gerou o registro
