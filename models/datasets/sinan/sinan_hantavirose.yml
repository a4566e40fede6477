models:
  - name: sinan_hantavirose
    description: "Uma linha por notificação de hantavirose, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: HANT
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 1999}
        basis: real_files
        references: [HANTAN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_local_infeccao]
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "A98*"}
    columns:
      - name: cs_suspeit
        description: Suspeita, nos agravos que têm subtipos
      - name: dt_invest
        description: Data de início da investigação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: classi_fin
        description: Classificação final do caso
      - name: criterio
        description: Critério de confirmação ou descarte
      - name: evolucao
        description: Evolução do caso
      - name: doenca_tra
        description: Doença relacionada ao trabalho
        config: {meta: {codes: {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: dt_encerra
        description: Data de encerramento do caso
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_digita
        description: Data da digitação
        config: {meta: {type: date, format: "%Y%m%d"}}
