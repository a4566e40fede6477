sources:
  - name: shared_fields
    tables:
      - name: sinan_dengue_chikungunya
        description: Campos da ficha de investigação que dengue e chikungunya compartilham.
        columns:
          - name: dt_invest
            description: Data de início da investigação
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: tpautocto
            description: Caso autóctone do município de residência
            config: {meta: {codes: {"1": Sim, "2": Não, "3": Indeterminado}}}
          - name: coufinf
            description: UF provável de infecção
          - name: copaisinf
            description: País provável de infecção
          - name: comuninf
            description: Município provável de infecção (IBGE)
          - name: dt_obito
            description: Data do óbito
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: dt_encerra
            description: Data de encerramento do caso
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: doenca_tra
            description: Doença relacionada ao trabalho
            config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "9": Ignorado}}}
          - name: classi_fin
            description: Classificação final do caso. Fichas anteriores à de 2015 podem trazer outros códigos
            config: {meta: {codes: {"5": Descartado, "10": Dengue, "11": Dengue com sinais de alarme, "12": Dengue grave, "13": Chikungunya}}}
          - name: criterio
            description: Critério de confirmação ou descarte
            config: {meta: {codes: {"1": Laboratorial, "2": Clínico-epidemiológico, "3": Em investigação}}}
          - name: evolucao
            description: Evolução do caso
            config: {meta: {codes: {"1": Cura, "2": Óbito pelo agravo, "3": Óbito por outras causas, "4": Óbito em investigação, "9": Ignorado}}}
          - name: febre
            description: "Sinal clínico: febre"
            config: {meta: {codes: &sim_ou_nao {"1": Sim, "2": Não}}}
          - name: mialgia
            description: "Sinal clínico: mialgia"
            config: {meta: {codes: *sim_ou_nao}}
          - name: cefaleia
            description: "Sinal clínico: cefaleia"
            config: {meta: {codes: *sim_ou_nao}}
          - name: exantema
            description: "Sinal clínico: exantema"
            config: {meta: {codes: *sim_ou_nao}}
          - name: vomito
            description: "Sinal clínico: vômito"
            config: {meta: {codes: *sim_ou_nao}}
          - name: nausea
            description: "Sinal clínico: náusea"
            config: {meta: {codes: *sim_ou_nao}}
          - name: dor_costas
            description: "Sinal clínico: dor nas costas"
            config: {meta: {codes: *sim_ou_nao}}
          - name: conjuntvit
            description: "Sinal clínico: conjuntivite"
            config: {meta: {codes: *sim_ou_nao}}
          - name: artrite
            description: "Sinal clínico: artrite"
            config: {meta: {codes: *sim_ou_nao}}
          - name: artralgia
            description: "Sinal clínico: artralgia intensa"
            config: {meta: {codes: *sim_ou_nao}}
          - name: petequia_n
            description: "Sinal clínico: petéquias"
            config: {meta: {codes: *sim_ou_nao}}
          - name: leucopenia
            description: "Sinal clínico: leucopenia"
            config: {meta: {codes: *sim_ou_nao}}
          - name: laco
            description: "Sinal clínico: prova do laço positiva"
            config: {meta: {codes: *sim_ou_nao}}
          - name: dor_retro
            description: "Sinal clínico: dor retro-orbital"
            config: {meta: {codes: *sim_ou_nao}}
          - name: diabetes
            description: "Doença prévia: diabetes"
            config: {meta: {codes: *sim_ou_nao}}
          - name: hematolog
            description: "Doença prévia: hematológica"
            config: {meta: {codes: *sim_ou_nao}}
          - name: hepatopat
            description: "Doença prévia: hepatopatia"
            config: {meta: {codes: *sim_ou_nao}}
          - name: renal
            description: "Doença prévia: renal crônica"
            config: {meta: {codes: *sim_ou_nao}}
          - name: hipertensa
            description: "Doença prévia: hipertensão"
            config: {meta: {codes: *sim_ou_nao}}
          - name: acido_pept
            description: "Doença prévia: ácido-péptica"
            config: {meta: {codes: *sim_ou_nao}}
          - name: auto_imune
            description: "Doença prévia: autoimune"
            config: {meta: {codes: *sim_ou_nao}}
          - name: dt_chik_s1
            description: Data da coleta para IgM de chikungunya, 1ª amostra
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: dt_chik_s2
            description: Data da coleta para IgM de chikungunya, 2ª amostra
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: dt_prnt
            description: Data da coleta para PRNT
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: dt_soro
            description: Data da coleta para IgM de dengue
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: dt_ns1
            description: Data da coleta para NS1
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: dt_viral
            description: Data da coleta para isolamento viral
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: dt_pcr
            description: Data da coleta para RT-PCR
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: res_chiks1
            description: IgM de chikungunya na 1ª amostra
            config: {meta: {codes: &sorologia {"1": Reagente, "2": Não reagente, "3": Inconclusivo, "4": Não realizado}}}
          - name: res_chiks2
            description: IgM de chikungunya na 2ª amostra
            config: {meta: {codes: *sorologia}}
          - name: resul_prnt
            description: Teste de neutralização (PRNT)
            config: {meta: {codes: *sorologia}}
          - name: resul_soro
            description: IgM de dengue
            config: {meta: {codes: *sorologia}}
          - name: resul_ns1
            description: Antígeno NS1
            config: {meta: {codes: &resultado {"1": Positivo, "2": Negativo, "3": Inconclusivo, "4": Não realizado}}}
          - name: resul_vi_n
            description: Isolamento viral
            config: {meta: {codes: *resultado}}
          - name: resul_pcr_
            description: RT-PCR
            config: {meta: {codes: *resultado}}
          - name: histopa_n
            description: Histopatologia
            config: {meta: {codes: *resultado}}
          - name: imunoh_n
            description: Imuno-histoquímica
            config: {meta: {codes: *resultado}}
          - name: sorotipo
            description: Sorotipo do vírus da dengue
            config: {meta: {codes: {"1": DEN 1, "2": DEN 2, "3": DEN 3, "4": DEN 4}}}
          - name: hospitaliz
            description: Houve internação
            config: {meta: {codes: *sim_nao}}
          - name: dt_interna
            description: Data da internação
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: dt_alrm
            description: Data de início dos sinais de alarme
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: dt_grav
            description: Data de início dos sinais de gravidade
            config: {meta: {type: date, format: "%Y%m%d"}}
          - name: uf
            description: UF do hospital
          - name: municipio
            description: Município do hospital
          - name: clinc_chik
            description: Apresentação clínica da chikungunya
            config: {meta: {codes: {"1": Aguda, "2": Crônica}}}
          - name: alrm_hipot
            description: "Sinal de alarme: hipotensão"
            config: {meta: {codes: *sim_ou_nao}}
          - name: alrm_plaq
            description: "Sinal de alarme: queda abrupta de plaquetas"
            config: {meta: {codes: *sim_ou_nao}}
          - name: alrm_vom
            description: "Sinal de alarme: vômitos persistentes"
            config: {meta: {codes: *sim_ou_nao}}
          - name: alrm_abdom
            description: "Sinal de alarme: dor abdominal"
            config: {meta: {codes: *sim_ou_nao}}
          - name: alrm_letar
            description: "Sinal de alarme: letargia ou irritabilidade"
            config: {meta: {codes: *sim_ou_nao}}
          - name: alrm_sang
            description: "Sinal de alarme: sangramento"
            config: {meta: {codes: *sim_ou_nao}}
          - name: alrm_hemat
            description: "Sinal de alarme: aumento do hematócrito"
            config: {meta: {codes: *sim_ou_nao}}
          - name: alrm_hepat
            description: "Sinal de alarme: hepatomegalia"
            config: {meta: {codes: *sim_ou_nao}}
          - name: alrm_liq
            description: "Sinal de alarme: acúmulo de líquidos"
            config: {meta: {codes: *sim_ou_nao}}
          - name: grav_pulso
            description: "Sinal de gravidade: pulso débil ou indetectável"
            config: {meta: {codes: *sim_ou_nao}}
          - name: grav_conv
            description: "Sinal de gravidade: pressão arterial convergente"
            config: {meta: {codes: *sim_ou_nao}}
          - name: grav_ench
            description: "Sinal de gravidade: enchimento capilar lento"
            config: {meta: {codes: *sim_ou_nao}}
          - name: grav_insuf
            description: "Sinal de gravidade: acúmulo de líquidos com insuficiência respiratória"
            config: {meta: {codes: *sim_ou_nao}}
          - name: grav_taqui
            description: "Sinal de gravidade: taquicardia"
            config: {meta: {codes: *sim_ou_nao}}
          - name: grav_extre
            description: "Sinal de gravidade: extremidades frias"
            config: {meta: {codes: *sim_ou_nao}}
          - name: grav_hipot
            description: "Sinal de gravidade: hipotensão tardia"
            config: {meta: {codes: *sim_ou_nao}}
          - name: grav_hemat
            description: "Sinal de gravidade: hematêmese"
            config: {meta: {codes: *sim_ou_nao}}
          - name: grav_melen
            description: "Sinal de gravidade: melena"
            config: {meta: {codes: *sim_ou_nao}}
          - name: grav_metro
            description: "Sinal de gravidade: metrorragia volumosa"
            config: {meta: {codes: *sim_ou_nao}}
          - name: grav_sang
            description: "Sinal de gravidade: sangramento do sistema nervoso central"
            config: {meta: {codes: *sim_ou_nao}}
          - name: grav_ast
            description: "Sinal de gravidade: AST ou ALT acima de 1.000"
            config: {meta: {codes: *sim_ou_nao}}
          - name: grav_mioc
            description: "Sinal de gravidade: miocardite"
            config: {meta: {codes: *sim_ou_nao}}
          - name: grav_consc
            description: "Sinal de gravidade: alteração da consciência"
            config: {meta: {codes: *sim_ou_nao}}
          - name: grav_orgao
            description: "Sinal de gravidade: outros órgãos"
            config: {meta: {codes: *sim_ou_nao}}
