models:
  - name: sinan_zika
    description: "Uma linha por notificação de doença pelo vírus Zika, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: ZIKA
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2015}
        basis: real_files
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_conclusao, sinan_local_infeccao, sinan_ficha_conclusao]
        cases:
          disease: Zika
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), campos 32 a 42; Boletim Epidemiológico da SVS, v. 49, n. 31, 2018
          confirmed: {classi_fin: ["1"]}
          probable: {except: {classi_fin: ["2"]}}
          deaths: {evolucao: ["2"]}
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "A92*"}

anchors:
  - dictionary: true
    columns:
      - name: cs_suspeit
        description: Suspeita, nos agravos que têm subtipos
      - name: cs_flxret
        description: Fluxo de retorno ao município de residência
        config: {meta: {codes: {"0": Não, "1": Habilitado para envio, "2": Enviado}}}
      - name: flxrecebi
        description: Registro recebido por fluxo de retorno
