models:
  - name: cnes_equipes
    description: "Uma linha por equipe de saúde, por UF e mês. Cada mês é um retrato completo do cadastro: não some meses. Inclui equipes desativadas: veja dt_desat."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: EP
        ftp_dir: /dissemin/publicos/CNES/200508_/Dados/EP
        cadence: monthly
        over_time: last
        coverage: {first: "2007-04"}
        basis: real_files
        includes: [cnes_identificacao, cnes_atendimento]
        identity:
          columns: [cnes, competen, idequipe]
          rows: {codufmun: "{UF}*", competen: "{YYYY}{MM}"}

anchors:
  - dictionary: true
    columns:
      - name: terceiro
        description: O estabelecimento é terceiro
        config: {meta: {codes: {"1": Sim, "0": Não, "2": Não}}}
      - name: cod_cep
        description: CEP do estabelecimento
      - name: idequipe
        description: "Código da equipe: município, área e sequencial"
      - name: tipo_eqp
        description: Tipo de equipe
      - name: nome_eqp
        description: Nome da equipe, em texto livre; às vezes é o de uma pessoa
        config: {meta: {personal: true}}
      - name: id_area
        description: Código da área de atuação
      - name: nomearea
        description: Nome da área de atuação
      - name: id_segm
        description: Código do segmento territorial
      - name: descsegm
        description: Nome do segmento territorial
      - name: tiposegm
        description: Tipo de segmento
        config: {meta: {codes: {"1": Urbano, "2": Rural}}}
      - name: dt_ativa
        description: Mês da ativação (AAAAMM)
      - name: dt_desat
        description: Mês da desativação (AAAAMM); 900001 se não houve
      - name: motdesat
        description: Motivo da desativação
      - name: tp_desat
        description: Tipo de desativação
        config: {meta: {codes: {"1": Temporária, "2": Definitiva}}}
      - name: quilombo
        description: Atende quilombolas
        config: {meta: {codes: &um_zero {"1": Sim, "0": Não}}}
      - name: assentad
        description: Atende assentados
        config: {meta: {codes: *um_zero}}
      - name: popgeral
        description: Atende a população em geral
        config: {meta: {codes: *um_zero}}
      - name: escola
        description: Atende escolares
        config: {meta: {codes: *um_zero}}
      - name: indigena
        description: Atende indígenas
        config: {meta: {codes: *um_zero}}
      - name: pronasci
        description: Atende o público do Pronasci
        config: {meta: {codes: *um_zero}}
