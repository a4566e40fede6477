models:
  - name: sinan_febre_maculosa
    description: "Uma linha por notificação de febre maculosa, em arquivo nacional. Pode incluir casos descartados: filtre por classi_fin."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: FMAC
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2007}
        basis: real_files
        references: [FMACUN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_conclusao, sinan_local_infeccao, sinan_transferencia]
        cases:
          disease: Febre maculosa
          source: Dicionário de dados da notificação individual do Sinan NET (NINDIN_DIC_DADOS.pdf), anexo I
          confirmed: {classi_fin: ["1"]}
          deaths: {evolucao: ["2"]}
        identity:
          columns: [dt_notific, nu_ano]
          rows: {nu_ano: "{YYYY}", id_agravo: "A77*"}

anchors:
  - dictionary: true
    columns:
      - name: febre
        description: "Sinal clínico: febre"
        config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: cefaleia
        description: "Sinal clínico: cefaleia"
        config: {meta: {codes: *sim_nao}}
      - name: abdominal
        description: "Sinal clínico: dor abdominal"
        config: {meta: {codes: *sim_nao}}
      - name: mialgia
        description: "Sinal clínico: mialgia"
        config: {meta: {codes: *sim_nao}}
      - name: nausea
        description: "Sinal clínico: náusea ou vômito"
        config: {meta: {codes: *sim_nao}}
      - name: exantema
        description: "Sinal clínico: exantema"
        config: {meta: {codes: *sim_nao}}
      - name: diarreia
        description: "Sinal clínico: diarreia"
        config: {meta: {codes: *sim_nao}}
      - name: ictericia
        description: "Sinal clínico: icterícia"
        config: {meta: {codes: *sim_nao}}
      - name: hiperemia
        description: "Sinal clínico: hiperemia conjuntival"
        config: {meta: {codes: *sim_nao}}
      - name: hepatome
        description: "Sinal clínico: hepatomegalia ou esplenomegalia"
        config: {meta: {codes: *sim_nao}}
      - name: petequias
        description: "Sinal clínico: petéquias"
        config: {meta: {codes: *sim_nao}}
      - name: hemorrag
        description: "Sinal clínico: manifestações hemorrágicas"
        config: {meta: {codes: *sim_nao}}
      - name: linfadeno
        description: "Sinal clínico: linfadenopatia"
        config: {meta: {codes: *sim_nao}}
      - name: convulsao
        description: "Sinal clínico: convulsão"
        config: {meta: {codes: *sim_nao}}
      - name: necrose
        description: "Sinal clínico: necrose de extremidades"
        config: {meta: {codes: *sim_nao}}
      - name: prostacao
        description: "Sinal clínico: prostração"
        config: {meta: {codes: *sim_nao}}
      - name: choque
        description: "Sinal clínico: choque ou hipotensão"
        config: {meta: {codes: *sim_nao}}
      - name: coma
        description: "Sinal clínico: estupor ou coma"
        config: {meta: {codes: *sim_nao}}
      - name: hemorragi
        description: "Sinal clínico: sufusão hemorrágica"
        config: {meta: {codes: *sim_nao}}
      - name: respirato
        description: "Sinal clínico: alterações respiratórias"
        config: {meta: {codes: *sim_nao}}
      - name: oliguria
        description: "Sinal clínico: oligúria ou anúria"
        config: {meta: {codes: *sim_nao}}
      - name: outros
        description: "Sinal clínico: outro"
        config: {meta: {codes: *sim_nao}}
      - name: outro_esp
        description: Outros sinais, em texto livre
        config: {meta: {personal: true}}
      - name: carrapato
        description: Contato com carrapato
        config: {meta: {codes: *sim_nao}}
      - name: capivara
        description: Contato com capivara
        config: {meta: {codes: *sim_nao}}
      - name: cao_gato
        description: Contato com cão ou gato
        config: {meta: {codes: *sim_nao}}
      - name: bovino
        description: Contato com bovinos
        config: {meta: {codes: *sim_nao}}
      - name: equinos
        description: Contato com equinos
        config: {meta: {codes: *sim_nao}}
      - name: outroani
        description: Contato com outros animais
        config: {meta: {codes: *sim_nao}}
      - name: anim_esp
        description: Outros animais, em texto livre
        config: {meta: {personal: true}}
      - name: foi_mata
        description: Esteve em mata, floresta, rio ou cachoeira
        config: {meta: {codes: *sim_nao}}
      - name: hospital
        description: Houve internação
        config: {meta: {codes: *sim_nao}}
      - name: dtinterna
        description: Data da internação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dtalta
        description: Data da alta
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: coufhosp
        description: UF do hospital
      - name: comunhosp
        description: Município do hospital
      - name: diagno_lab
        description: Houve diagnóstico laboratorial
        config: {meta: {codes: *sim_nao}}
      - name: dts1
        description: Data da 1ª amostra de soro
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dts2
        description: Data da 2ª amostra de soro
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: igm_s1
        description: IgM na 1ª amostra
        config: {meta: {codes: &resultado {"1": Positivo, "2": Negativo, "3": Inconclusivo, "4": Não realizado}}}
      - name: tit_igm_s1
        description: Título de IgM na 1ª amostra
      - name: igg_s1
        description: IgG na 1ª amostra
        config: {meta: {codes: *resultado}}
      - name: tit_igg_s1
        description: Título de IgG na 1ª amostra
      - name: igm_s2
        description: IgM na 2ª amostra
        config: {meta: {codes: *resultado}}
      - name: tit_igm_s2
        description: Título de IgM na 2ª amostra
      - name: igg_s2
        description: IgG na 2ª amostra
        config: {meta: {codes: *resultado}}
      - name: tit_igg_s2
        description: Título de IgG na 2ª amostra
      - name: dt_coleta
        description: Data da coleta para isolamento
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: dt_digita
        description: Data da digitação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: isolamento
        description: Isolamento do agente
        config: {meta: {codes: {"1": Detectado, "2": Não detectado, "3": Não realizado}}}
      - name: agente
        description: Agente isolado
      - name: histopato
        description: Histopatologia
        config: {meta: {codes: *resultado}}
      - name: imunohist
        description: Imuno-histoquímica
        config: {meta: {codes: *resultado}}
      - name: classi_fin
        description: Classificação final do caso
        config: {meta: {codes: {"1": Confirmado, "2": Descartado, "8": Inconclusivo}}}
      - name: criterio
        description: Critério de confirmação ou descarte
        config: {meta: {codes: {"1": Laboratorial, "2": Clínico-epidemiológico, "3": Clínico}}}
      - name: diag_desca
        description: Diagnóstico do caso descartado
      - name: ambiente
        description: Ambiente provável de infecção
        config: {meta: {codes: {"1": Domiciliar, "2": Trabalho, "3": Lazer, "4": Outro, "9": Ignorado}}}
      - name: evolucao
        description: Evolução do caso
        config: {meta: {codes: {"1": Cura, "2": Óbito pelo agravo, "3": Óbito por outras causas, "9": Ignorado}}}
      - name: codisinf
        description: Distrito provável de infecção
      - name: zona
        description: Zona provável de infecção
        config: {meta: {codes: {"1": Urbana, "2": Rural, "3": Periurbana, "9": Ignorado}}}
      - name: ident_micr
        description: Instalação do sistema em que o registro foi digitado
