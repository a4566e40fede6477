models:
  - name: sih_aih_reduzida_1992_1997
    description: >-
      Uma linha por AIH aprovada de 1992 a 1997, por UF do hospital e mês de processamento. Os diagnósticos são da
      CID-9, e os valores estão na moeda da época. A AIH com ident 5 continua uma internação já contada. As descrições vêm de arquivos de 1995 e 1997.
    data_tests: [scopes_match_manifest]
    config:
      tags: [core]
      meta:
        prefix: RD
        ftp_dir: /dissemin/publicos/SIHSUS/199201_200712/Dados
        cadence: monthly
        coverage: {first: "1992-01", last: "1997-12"}
        basis: real_files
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
            municipio_residencia: munic_res
            municipio_ocorrencia: munic_mov
            cid9: diag_princ
            procedimento: proc_rea
            dias_permanencia: dias_perm
            desfecho: morte_rotulo
            valor_total: val_tot
        identity:
          columns: [n_aih]
          rows: {uf_zi: "{UF}*", ano_cmpt: "{YYYY}|{YY}", mes_cmpt: "{MM}|{M}"}

anchors:
  - dictionary: true
    columns:
      - name: uf_zi
        description: UF do gestor (IBGE)
      - name: ano_cmpt
        description: Ano de processamento da AIH, com dois dígitos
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
        description: Data de nascimento do paciente (aammdd); fica como texto porque falta o século
      - name: sexo
        description: Sexo do paciente
        config: {meta: {codes: {"1": Masculino, "2": Feminino, "3": Feminino, "0": Ignorado, "9": Ignorado}}}
      - name: uti_total
        description: Dias de UTI
        config: {meta: {type: integer}}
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
      - name: val_ortp
        description: Valor de órteses e próteses
        config: {meta: {type: decimal}}
      - name: val_sangue
        description: Valor de sangue
        config: {meta: {type: decimal}}
      - name: val_tot
        description: Valor total da AIH, na moeda da época
        config: {meta: {type: decimal}}
      - name: us_sh
        description: Valor dos serviços hospitalares, em dólares
        config: {meta: {type: decimal}}
      - name: us_sp
        description: Valor dos serviços profissionais, em dólares
        config: {meta: {type: decimal}}
      - name: us_sadt
        description: Valor dos serviços de diagnose e terapia, em dólares
        config: {meta: {type: decimal}}
      - name: us_rn
        description: Valor do atendimento ao recém-nascido, em dólares
        config: {meta: {type: decimal}}
      - name: us_ortp
        description: Valor de órteses e próteses, em dólares
        config: {meta: {type: decimal}}
      - name: us_sangue
        description: Valor de sangue, em dólares
        config: {meta: {type: decimal}}
      - name: us_tot
        description: Valor total da AIH, em dólares
        config: {meta: {type: decimal}}
      - name: dt_inter
        description: Data da internação
        config: {meta: {type: date, format: ["%y%m%d", "%Y%m%d"]}}
      - name: dt_saida
        description: Data da saída
        config: {meta: {type: date, format: ["%y%m%d", "%Y%m%d"]}}
      - name: diag_princ
        description: Diagnóstico principal (CID-9, em código de 6 dígitos)
      - name: diag_sec
        description: Diagnóstico secundário (CID-9, em código de 6 dígitos)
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
      - name: semiplen
        description: Campo sem descrição nos documentos consultados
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
      - name: cod_arq
        description: Campo sem descrição nos documentos consultados
      - name: cont
        description: Campo sem descrição nos documentos consultados
      - name: num_proc
        description: Número do processamento
