models:
  - name: sinan_zika
    description: "Uma linha por notificação de doença pelo vírus Zika, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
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
        includes: [sinan_notificacao, sinan_conclusao, sinan_local_infeccao]
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "A92*"}
    columns:
      - name: cs_suspeit
        description: Suspeita, nos agravos que têm subtipos
      - name: nduplic_n
        description: Marca de duplicidade
        config: {meta: {codes: {"0": Não identificado, "1": Não é duplicidade, "2": Duplicidade (não contar)}}}
      - name: in_vincula
        description: Vínculo com outra notificação
        config: {meta: {codes: {"0": Não vinculado, "1": Vinculado}}}
      - name: classi_fin
        description: Classificação final do caso
        config: {meta: {codes: {"1": Confirmado, "2": Descartado, "8": Inconclusivo}}}
      - name: cs_flxret
        description: Fluxo de retorno ao município de residência
        config: {meta: {codes: {"0": Não, "1": Habilitado para envio, "2": Enviado}}}
      - name: flxrecebi
        description: Registro recebido por fluxo de retorno
      - name: tp_sistema
        description: Campo sem descrição nos documentos consultados
      - name: tpuninot
        description: Tipo da unidade notificadora
      - name: dt_digita
        description: Data da digitação
        config: {meta: {type: date, format: "%Y%m%d"}}
