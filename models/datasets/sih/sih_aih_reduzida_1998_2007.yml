models:
  - name: sih_aih_reduzida_1998_2007
    description: >-
      Uma linha por AIH aprovada de 1998 a 2007, por UF do hospital e mês de processamento. Os diagnósticos são da
      CID-10, e os procedimentos, anteriores ao SIGTAP. A AIH com ident 5 continua uma internação já contada. As descrições vêm dos arquivos de AIH rejeitadas de 2006 e 2007.
    data_tests: [scopes_match_manifest]
    config:
      tags: [core]
      meta:
        prefix: RD
        ftp_dir: /dissemin/publicos/SIHSUS/199201_200712/Dados
        cadence: monthly
        coverage: {first: "1998-01", last: "2007-12"}
        basis: real_headers
        event:
          name: internacoes
          columns:
            numero_aih: n_aih
            tipo_aih: ident_rotulo
            data_internacao: dt_inter
            data_saida: dt_saida
            unidade_idade: cod_idade
            idade: idade
            sexo: sexo_rotulo
            cnes: cnes
            municipio_residencia: munic_res
            municipio_ocorrencia: munic_mov
            cid10: diag_princ
            cid10_secundario: diag_secun
            procedimento: proc_rea
            dias_permanencia: dias_perm
            desfecho: morte_rotulo
            valor_total: val_tot
        identity:
          columns: [n_aih]
          rows: {uf_zi: "{UF}*", ano_cmpt: "{YYYY}|{YY}", mes_cmpt: "{MM}|{M}"}
        unexplained: cod_arq cont cod_seg

anchors:
  - dictionary: true
    columns:
      - name: uf_zi
        description: Gestor (município IBGE, ou UF seguida de 0000 na gestão estadual)
      - name: ano_cmpt
        description: Ano de processamento da AIH
        config: {meta: {type: integer}}
      - name: mes_cmpt
        description: Mês de processamento da AIH, que pode não ser o da internação
        config: {meta: {type: integer}}
      - name: espec
        description: Especialidade do leito, na tabela da época
      - name: cgc_hosp
        description: CNPJ do hospital
      - name: n_aih
        description: Número da AIH; pode se repetir
      - name: ident
        description: Tipo de AIH; a de longa permanência continua uma internação já contada
        config: {meta: {codes: {"1": Normal, "5": Longa permanência}}}
      - name: cep
        description: CEP do paciente
        config: {meta: {personal: true}}
      - name: munic_res
        description: Município de residência do paciente (IBGE)
        config: {meta: {role: municipality}}
      - name: nasc
        description: Data de nascimento do paciente
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: sexo
        description: Sexo do paciente
        config: {meta: {codes: {"1": Masculino, "2": Feminino, "3": Feminino, "0": Ignorado, "9": Ignorado}}}
      - name: uti_mes_in
        description: Dias de UTI no mês inicial
        config: {meta: {type: integer}}
      - name: uti_mes_an
        description: Dias de UTI no mês anterior ao da alta
        config: {meta: {type: integer}}
      - name: uti_mes_al
        description: Dias de UTI no mês da alta
        config: {meta: {type: integer}}
      - name: uti_mes_to
        description: Dias de UTI no mês
        config: {meta: {type: integer}}
      - name: marca_uti
        description: Tipo de UTI usada, na tabela da época
      - name: uti_int_in
        description: Dias de unidade intermediária no mês inicial
        config: {meta: {type: integer}}
      - name: uti_int_an
        description: Dias de unidade intermediária no mês anterior ao da alta
        config: {meta: {type: integer}}
      - name: uti_int_al
        description: Dias de unidade intermediária no mês da alta
        config: {meta: {type: integer}}
      - name: uti_int_to
        description: Diárias de unidade intermediária
        config: {meta: {type: integer}}
      - name: diar_acom
        description: Diárias de acompanhante
        config: {meta: {type: integer}}
      - name: proc_solic
        description: Procedimento solicitado, na tabela de 8 dígitos anterior ao SIGTAP
      - name: proc_rea
        description: Procedimento realizado, na tabela de 8 dígitos anterior ao SIGTAP
      - name: val_sh
        description: Valor dos serviços hospitalares
        config: {meta: {type: decimal}}
      - name: val_sp
        description: Valor dos serviços profissionais
        config: {meta: {type: decimal}}
      - name: val_sadt
        description: Valor dos serviços de diagnose e terapia
        config: {meta: {type: decimal}}
      - name: val_rn
        description: Valor do atendimento ao recém-nascido
        config: {meta: {type: decimal}}
      - name: val_acomp
        description: Valor das diárias de acompanhante
        config: {meta: {type: decimal}}
      - name: val_ortp
        description: Valor de órteses e próteses
        config: {meta: {type: decimal}}
      - name: val_sangue
        description: Valor de sangue
        config: {meta: {type: decimal}}
      - name: val_sadtsr
        description: Valor de diagnose e terapia sem rateio
        config: {meta: {type: decimal}}
      - name: val_transp
        description: Valor de transplantes
        config: {meta: {type: decimal}}
      - name: val_obsang
        description: Valor de analgesia obstétrica
        config: {meta: {type: decimal}}
      - name: val_ped1ac
        description: Valor da primeira consulta pediátrica
        config: {meta: {type: decimal}}
      - name: val_tot
        description: Valor total da AIH, em reais
        config: {meta: {type: decimal}}
      - name: val_uti
        description: Valor de UTI
        config: {meta: {type: decimal}}
      - name: us_tot
        description: Valor total da AIH, em dólares
        config: {meta: {type: decimal}}
      - name: dt_inter
        description: Data da internação
        config: {meta: {type: date, format: ["%Y%m%d", "%y%m%d"]}}
      - name: dt_saida
        description: Data da saída
        config: {meta: {type: date, format: ["%Y%m%d", "%y%m%d"]}}
      - name: diag_princ
        description: Diagnóstico principal (CID-10)
        config: {meta: {labels: cid10, role: diagnosis}}
      - name: diag_secun
        description: Diagnóstico secundário (CID-10)
        config: {meta: {codes: &sem_cid {"0000": Não preenchido}, labels: cid10}}
      - name: cobranca
        description: Motivo de saída ou permanência, na tabela da época
      - name: natureza
        description: Natureza do hospital
        config:
          meta:
            codes:
              "00": Ignorado
              "10": Próprio
              "20": Contratado
              "22": Contratado optante SIMPLES
              "30": Federal
              "31": Federal Verba Própria
              "40": Estadual
              "41": Estadual Verba Própria
              "50": Municipal
              "60": Filantrópico
              "61": Filantrópico isento tributos e contr.sociais
              "63": Filantrópico isento IR e contr.s/lucro líquido
              "70": Universitário Ensino
              "80": Sindicato
              "90": Universitário Pesquisas
              "91": Univ. Pesquisas isento tributos e contr.sociais
              "92": Universitário de ensino e pesquisa privado
              "93": Univ. Pesquisas isento IR e contr.s/lucro líquido
              "94": Universitário de ensino e pesquisa privado
      - name: gestao
        description: Tipo de gestão do hospital
        config:
          meta:
            codes:
              "0": Estadual
              "1": Municipal plena assist
              "2": Estadual plena
              "9": Não definida
              "E": Estadual plena
              "M": Municipal plena assist
      - name: rubrica
        description: Rubrica
      - name: ind_vdrl
        description: Se foi feito exame VDRL
        config: {meta: {codes: &zero_um {"0": Não, "1": Sim}}}
      - name: munic_mov
        description: Município do hospital (IBGE)
      - name: cod_idade
        description: Unidade do campo idade
        config: {meta: {codes: {"0": Ignorado, "2": Dias, "3": Meses, "4": Anos, "5": Anos acima de 100}}}
      - name: idade
        description: Idade do paciente, na unidade dada por cod_idade; sozinha, não é a idade em anos
      - name: dias_perm
        description: Dias de permanência
        config: {meta: {type: integer}}
      - name: morte
        description: Se o paciente morreu
        config: {meta: {codes: {"0": Sem óbito, "1": Com óbito}}}
      - name: nacional
        description: Nacionalidade do paciente, na tabela da época
      - name: num_proc
        description: Número do processamento
      - name: car_int
        description: Caráter da internação, na tabela da época
      - name: tot_pt_sp
        description: Pontos de serviços profissionais
        config: {meta: {type: integer}}
      - name: cpf_aut
        description: CPF de quem autorizou
        config: {meta: {personal: true}}
      - name: homonimo
        description: Indicador de paciente homônimo ao de outra AIH
      - name: num_filhos
        description: Número de filhos do paciente
        config: {meta: {type: integer}}
      - name: instru
        description: Grau de instrução do paciente
        config:
          meta:
            codes:
              "0": Ignorado/não se aplica
              "1": Analfabeto
              "2": 1º grau
              "3": 2º grau
              "4": 3º grau
              "9": Ignorado/não se aplica
      - name: cid_notif
        description: Diagnóstico de notificação, nas laqueaduras (CID-10)
        config: {meta: {labels: cid10}}
      - name: contracep1
        description: Primeiro método contraceptivo usado
        config:
          meta:
            codes: &contraceptivo
              "00": Ignorado/não se aplica
              "01": LAM
              "02": Ogino Knaus
              "03": Temperatura basal
              "04": Billings
              "05": Cinto térmico
              "06": DIU
              "07": Diafragma
              "08": Preservativo
              "09": Espermicida
              "10": Hormônio oral
              "11": Hormônio injetável
              "12": Coito interrompido
      - name: contracep2
        description: Segundo método contraceptivo usado
        config: {meta: {codes: *contraceptivo}}
      - name: gestrisco
        description: Indicador de gestante de risco
        config: {meta: {codes: *zero_um}}
      - name: insc_pn
        description: Número de inscrição da gestante no pré-natal
        config: {meta: {personal: true}}
      - name: seq_aih5
        description: Sequencial da AIH de longa permanência
      - name: cbor
        description: Ocupação do paciente, em código de 3 dígitos
      - name: cnaer
        description: Atividade econômica, nos acidentes de trabalho (CNAE)
        config: {meta: {codes: {"000": Não preenchido}, labels: aux_tabwin_sih/CNAE.CNV}}
      - name: vincprev
        description: Vínculo com a Previdência
        config:
          meta:
            codes:
              "0": Não classificado
              "1": Autônomo
              "2": Desempregado
              "3": Aposentado
              "4": Não segurado
              "5": Empregado
              "6": Empregador
      - name: gestor_cod
        description: Motivo da autorização dada pelo gestor
      - name: gestor_cpf
        description: CPF do gestor
        config: {meta: {personal: true}}
      - name: gestor_dt
        description: Data da autorização dada pelo gestor
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: cnes
        description: Hospital (CNES)
      - name: infehosp
        description: Se houve infecção hospitalar
        config: {meta: {codes: *zero_um}}
      - name: cid_asso
        description: Causa associada (CID-10)
        config: {meta: {codes: *sem_cid, labels: cid10}}
      - name: cid_morte
        description: Causa da morte (CID-10)
        config: {meta: {codes: *sem_cid, labels: cid10}}
      - name: uti_total
        description: Dias de UTI
        config: {meta: {type: integer}}
