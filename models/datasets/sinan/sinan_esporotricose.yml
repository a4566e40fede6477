models:
  - name: sinan_esporotricose
    description: Uma linha por notificação de esporotricose, em arquivo nacional. Os arquivos não têm idade, sexo nem residência, e sim um campo especie, e podem não tratar de pessoas.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: ESPO
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2013}
        basis: real_headers
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_digitacao]
        cases: {disease: Esporotricose}
        unexplained: id_notific dt_ini_epi tp_zn_oco tp_amb_oco especie g_d g_m c_d c_m

anchors:
  - dictionary: true
    columns:
      - name: ds_out_amb
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
