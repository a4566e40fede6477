models:
  - name: sih_servicos_profissionais
    description: >-
      Uma linha por ato profissional de AIH aprovada, por UF do hospital e mês de processamento. Cada AIH tem várias
      linhas; sp_naih liga a n_aih de sih_aih_reduzida.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: SP
        ftp_dir: /dissemin/publicos/SIHSUS/200801_/Dados
        cadence: monthly
        coverage: {first: "2008-01"}
        basis: real_files
        references: [IT_SIHSUS_1603.pdf, TAB_SIH.zip]
        identity:
          columns: [sp_naih, sp_atoprof]
          rows: {sp_uf: "{UF}*", sp_aa: "{YYYY}|{YY}", sp_mm: "{MM}|{M}"}
        unexplained: fonte_orc

anchors:
  - dictionary: true
    columns:
      - name: sp_gestor
        description: Gestor (município IBGE, ou UF seguida de 0000 na gestão estadual)
      - name: sp_uf
        description: UF do hospital (IBGE)
      - name: sp_aa
        description: Ano de processamento
        config: {meta: {type: integer}}
      - name: sp_mm
        description: Mês de processamento
        config: {meta: {type: integer}}
      - name: sp_cnes
        description: Hospital (CNES)
      - name: sp_naih
        description: Número da AIH
      - name: sp_procrea
        description: Procedimento principal da AIH (SIGTAP)
        config: {meta: {labels: procedimento}}
      - name: sp_dtinter
        description: Data da internação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: sp_dtsaida
        description: Data da saída
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: sp_num_pr
        description: Número do processamento; zerado desde 2008
      - name: sp_tipo
        description: Tipo do prestador do ato; zerado desde 2008
      - name: sp_cpfcgc
        description: CPF, CNPJ ou CNES de quem prestou o ato
        config: {meta: {personal: true}}
      - name: sp_atoprof
        description: Procedimento do ato (SIGTAP)
        config: {meta: {labels: procedimento}}
      - name: sp_tp_ato
        description: Tipo do ato; zerado desde 2008
      - name: sp_qtd_ato
        description: Quantidade de atos
        config: {meta: {type: integer}}
      - name: sp_ptsp
        description: Pontos do ato
        config: {meta: {type: integer}}
      - name: sp_nf
        description: Nota fiscal da órtese ou prótese; nos demais atos, pode trazer a data
      - name: sp_valato
        description: Valor do ato
        config: {meta: {type: decimal}}
      - name: sp_m_hosp
        description: Município do hospital (IBGE)
      - name: sp_m_pac
        description: Município de residência do paciente (IBGE)
        config: {meta: {role: municipality}}
      - name: sp_des_hos
        description: Se o paciente reside em UF diferente da do hospital
        config: {meta: {codes: &zero_um {"0": Não, "1": Sim}}}
      - name: sp_des_pac
        description: Se o paciente reside em município diferente do do hospital, como mostram os dados (o informe técnico diz UF)
        config: {meta: {codes: *zero_um}}
      - name: sp_complex
        description: Complexidade do ato
        config:
          meta:
            codes:
              "00": Não se aplica
              "01": Atenção Básica
              "02": Média complexidade
              "03": Alta complexidade
      - name: sp_financ
        description: Tipo de financiamento do ato
        config:
          meta:
            codes:
              "00": Não discriminado
              "01": Atenção Básica (PAB)
              "02": Assistência Farmacêutica
              "04": Fundo de Ações Estratégicas e Compensações FAEC
              "05": Incentivo - MAC
              "06": Média e Alta Complexidade (MAC)
              "07": Vigilância em Saúde
      - name: sp_co_faec
        description: Subtipo de financiamento FAEC
        config: {meta: {labels: aux_tabwin_sih/FAECTP.CNV}}
      - name: sp_pf_cbo
        description: Ocupação do profissional (CBO 2002)
        config: {meta: {labels: ocupacao}}
      - name: sp_pf_doc
        description: Documento do profissional
        config: {meta: {personal: true}}
      - name: sp_pj_doc
        description: Documento da pessoa jurídica
      - name: in_tp_val
        description: Tipo do valor, conforme a tabela do TabWin (o informe técnico inverte 1 e 2)
        config:
          meta:
            codes:
              "1": Valor SH
              "2": Valor SP
              "3": Valor do complemento federal - SH
              "4": Valor do complemento federal - SP
              "5": Valor do complemento local - SH
              "6": Valor do complemento local - SP
      - name: sequencia
        description: Posição da AIH na remessa
        config: {meta: {type: integer}}
      - name: remessa
        description: Nome da remessa
      - name: serv_cla
        description: Serviço e classificação
        config: {meta: {codes: {"000000": Não preenchido}, labels: aux_tabwin_sih/S_CLASSEN.DBF}}
      - name: sp_cidpri
        description: Diagnóstico principal (CID-10)
        config: {meta: {labels: cid10, role: diagnosis}}
      - name: sp_cidsec
        description: Diagnóstico secundário (CID-10)
        config: {meta: {codes: {"0000": Não preenchido}, labels: cid10}}
      - name: sp_qt_proc
        description: Quantidade de procedimentos
        config: {meta: {type: integer}}
      - name: sp_u_aih
        description: Vale 1 em uma só linha de cada AIH; a soma conta as AIH
        config: {meta: {type: integer}}
