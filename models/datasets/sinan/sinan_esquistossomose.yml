models:
  - name: sinan_esquistossomose
    description: Uma linha por notificação de esquistossomose, em arquivo nacional.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: ESQU
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_headers
        references: [ESQUIN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_local_infeccao, sinan_digitacao, sinan_transferencia]
        cases:
          disease: Esquistossomose
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: all
          deaths: {evolucao: ["3"]}
        identity:
          columns: [dt_notific]
          rows: {nu_ano: "{YYYY}"}

anchors:
  - dictionary: true
    columns:
      - name: dt_invest
        description: Data de início da investigação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: doenca_tra
        description: Doença relacionada ao trabalho
        config: {meta: {codes: {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: dt_obito
        description: Data do óbito
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_encerra
        description: Data de encerramento do caso
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura, "2": Não cura, "3": Óbito por esquistossomose, "4": Óbito por outras causas, "9": Ignorado}}}
      - name: dt_copro
        description: Data da coproscopia
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dttrat
        description: Data do tratamento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_resu3
        description: Data do resultado da 3ª amostra
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: an_quant
        description: Exame quantitativo (Kato-Katz)
        config: {meta: {codes: {"0": Nenhum ovo, "1": Um ou mais ovos}}}
      - name: an_quali
        description: Exame qualitativo (Hoffman)
        config: {meta: {codes: &exame {"1": Positivo, "2": Negativo, "3": Não realizado}}}
      - name: outros
        description: Outro exame
        config: {meta: {codes: *exame}}
      - name: tratam
        description: Fez tratamento
        config: {meta: {codes: {"1": "Sim, com praziquantel", "2": "Sim, com oxamniquina", "3": Não, "9": Ignorado}}}
      - name: tratanao
        description: Motivo de não tratar
        config: {meta: {codes: {"1": Contraindicação, "2": Recusa, "3": Ausente, "9": Ignorado}}}
      - name: stcura1
        description: Verificação de cura, 1ª amostra
        config: {meta: {codes: &stcura1 {"0": Nenhum ovo, "1": Um ou mais ovos, "2": Não realizado}}}
      - name: stcura2
        description: Verificação de cura, 2ª amostra
        config: {meta: {codes: *stcura1}}
      - name: stcura3
        description: Verificação de cura, 3ª amostra
        config: {meta: {codes: *stcura1}}
      - name: forma
        description: Forma clínica
        config: {meta: {codes: {"1": Intestinal, "2": Hepatointestinal, "3": Hepatoesplênica, "4": Aguda, "5": Outra}}}
      - name: outro_ex
        description: Nome do outro exame
      - name: ds_forma
        description: Outra forma clínica, em texto livre
        config: {meta: {personal: true}}
      - name: nopropin
        description: Propriedade rural da infecção
      - name: nocolinf
        description: Coleção hídrica da infecção
