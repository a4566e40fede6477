models:
  - name: sinan_ler_dort
    description: Uma linha por notificação de LER/DORT (lesão por esforço repetitivo ou distúrbio osteomuscular do trabalho), em arquivo nacional.
    data_tests: [scopes_match_manifest, scopes_need_no_attention]
    config:
      meta:
        prefix: LERD
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2006}
        basis: common_fields
        references: [NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao]
    columns:
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura, "2": Cura não confirmada, "3": Incapacidade temporária, "4": Incapacidade permanente parcial, "5": Incapacidade permanente total, "6": Óbito por doença relacionada ao trabalho, "7": Óbito por outra causa, "8": Outro, "9": Ignorado}}}
