models:
  - name: resp_microcefalia
    description: "Uma linha por notificação de suspeita de microcefalia ou de síndrome congênita do zika, por UF de residência e ano de notificação. Nem toda notificação é caso confirmado: veja classifin. O arquivo nacional repete as linhas dos estados."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: RESP
        ftp_dir: /dissemin/publicos/RESP/DADOS
        cadence: yearly
        coverage: {first: 2015}
        basis: real_files
        identity:
          columns: [ano_not, microcefal]
          rows: {ufres: "{UF}", ano_not: "{YYYY}"}

anchors:
  - dictionary: true
    columns:
      - name: co_seq
        description: Número sequencial do registro
      - name: dt_notific
        description: Data da notificação
        config: {meta: {type: date, format: "%d%m%Y", role: date}}
      - name: ano_not
        description: Ano da notificação
      - name: tp_notific
        description: Tipo de notificação
      - name: regiaonot
        description: Região da notificação
      - name: ufnot
        description: UF da notificação
      - name: codmunnot
        description: Município da notificação
      - name: regiaores
        description: Região de residência
      - name: ufres
        description: UF de residência, que dá nome ao arquivo
      - name: codmunres
        description: Município de residência
        config: {meta: {role: municipality}}
      - name: id_mn_resi
        description: Município de residência; visto só nos arquivos nacionais
      - name: dt_nascmae
        description: Data de nascimento da mãe
        config: {meta: {type: date, format: "%d%m%Y"}}
      - name: idadeges
        description: Idade da gestante, em anos
        config: {meta: {type: integer}}
      - name: racacor
        description: Raça ou cor
      - name: sexo
        description: Sexo da criança
      - name: dt_nasc
        description: Data de nascimento da criança
        config: {meta: {type: date, format: "%d%m%Y"}}
      - name: ano_nasc
        description: Ano de nascimento da criança
      - name: peso
        description: Peso, em gramas
        config: {meta: {type: integer}}
      - name: compriment
        description: Comprimento, em centímetros
        config: {meta: {type: integer}}
      - name: perimcefal
        description: Perímetro cefálico, em centímetros
        config: {meta: {type: decimal, scale: 1}}
      - name: diamcefal
        description: Diâmetro cefálico
        config: {meta: {type: decimal, scale: 1}}
      - name: microcefal
        description: Microcefalia
      - name: def_neuro
        description: Deficiência neurológica
      - name: def_audit
        description: Deficiência auditiva
      - name: def_visual
        description: Deficiência visual
      - name: tpdeteccao
        description: Momento da detecção
      - name: gest_diag
        description: Semanas de gestação no diagnóstico
        config: {meta: {type: integer}}
      - name: gravidez
        description: Tipo de gravidez
      - name: class_feto
        description: Classificação do feto ou recém-nascido
      - name: dt_sintoma
        description: Início dos sintomas
        config: {meta: {type: date, format: "%d%m%Y"}}
      - name: febre_ges
        description: Febre na gestação
      - name: exant_ges
        description: Exantema na gestação
      - name: prurido
        description: Prurido na gestação
      - name: conjuntiv
        description: Conjuntivite na gestação
      - name: dor_artic
        description: Dor articular na gestação
      - name: dor_musc
        description: Dor muscular na gestação
      - name: edema
        description: Edema na gestação
      - name: cefaleia
        description: Cefaleia na gestação
      - name: hipert_gan
        description: Hipertrofia ganglionar na gestação
      - name: neurolog
        description: Acometimento neurológico na gestação
      - name: hist_arbov
        description: Histórico de arbovirose
      - name: hist_malfo
        description: Histórico de malformação
      - name: exa_torsch
        description: Exames STORCH na gestante
      - name: resul_s
        description: Resultado para sífilis na gestante
      - name: resul_to
        description: Resultado para toxoplasmose na gestante
      - name: resul_c
        description: Resultado para citomegalovírus na gestante
      - name: resul_h
        description: Resultado para herpes na gestante
      - name: resul_z
        description: Resultado para zika na gestante
      - name: so_igg_z
        description: Sorologia IgG para zika na gestante
      - name: so_igm_z
        description: Sorologia IgM para zika na gestante
      - name: tr_igg_z
        description: Teste rápido IgG para zika na gestante
      - name: tr_igm_z
        description: Teste rápido IgM para zika na gestante
      - name: pcr_z
        description: PCR para zika na gestante
      - name: rnexa_tors
        description: Exames STORCH no recém-nascido
      - name: rnresul_s
        description: Resultado para sífilis no recém-nascido
      - name: rnresul_to
        description: Resultado para toxoplasmose no recém-nascido
      - name: rnresul_c
        description: Resultado para citomegalovírus no recém-nascido
      - name: rnresul_h
        description: Resultado para herpes no recém-nascido
      - name: rnresul_z
        description: Resultado para zika no recém-nascido
      - name: rnso_igg_z
        description: Sorologia IgG para zika no recém-nascido
      - name: rnso_igm_z
        description: Sorologia IgM para zika no recém-nascido
      - name: rntr_igg_z
        description: Teste rápido IgG para zika no recém-nascido
      - name: rntr_igm_z
        description: Teste rápido IgM para zika no recém-nascido
      - name: rnpcr_z
        description: PCR para zika no recém-nascido
      - name: exame_uss
        description: Ultrassonografia
      - name: dt_uss
        description: Data da ultrassonografia
        config: {meta: {type: date, format: "%d%m%Y"}}
      - name: exa_transf
        description: Ultrassonografia transfontanelar
      - name: dt_transf
        description: Data da ultrassonografia transfontanelar
        config: {meta: {type: date, format: "%d%m%Y"}}
      - name: exame_tc
        description: Tomografia
      - name: dt_tc
        description: Data da tomografia
        config: {meta: {type: date, format: "%d%m%Y"}}
      - name: exame_rs
        description: Ressonância
      - name: dt_rs
        description: Data da ressonância
        config: {meta: {type: date, format: "%d%m%Y"}}
      - name: st_obito
        description: Houve óbito
      - name: dt_obito
        description: Data do óbito
        config: {meta: {type: date, format: "%d%m%Y"}}
      - name: classifin
        description: Classificação final
      - name: etiologia
        description: Etiologia
      - name: criterio
        description: Critérios de confirmação, um S ou N por posição
      - name: status_not
        description: Situação da notificação
      - name: dt_ult_alt
        description: Data da última alteração
        config: {meta: {type: date, format: "%d%m%Y"}}
      - name: frequencia
        description: Contador, sempre 1; visto só nos arquivos nacionais
        config: {meta: {type: integer}}
