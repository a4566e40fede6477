models:
  - name: sinan_leishmaniose_visceral
    description: "Uma linha por notificação de leishmaniose visceral, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: LEIV
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2000}
        basis: real_files
        references: [LEISHN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_conclusao, sinan_local_infeccao]
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "B550|B55|B55.|B55.0"}
    columns:
      - name: nduplic_n
        description: Marca de duplicidade
        config: {meta: {codes: {"1": Não é duplicidade, "2": Duplicidade (não contar)}}}
      - name: dt_digita
        description: Data da digitação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: cs_flxret
        description: Fluxo de retorno ao município de residência
        config: {meta: {codes: {"0": Não, "1": Habilitado para envio, "2": Enviado}}}
      - name: flxrecebi
        description: Registro recebido por fluxo de retorno
      - name: migrado_w
        description: Origem do registro
        config: {meta: {codes: {"1": Migrado do Sinan Windows}}}
