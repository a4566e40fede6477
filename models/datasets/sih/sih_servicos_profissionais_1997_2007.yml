models:
  - name: sih_servicos_profissionais_1997_2007
    description: >-
      Uma linha por ato profissional de AIH aprovada de 1997 a 2007, por UF do hospital e mês de processamento. Cada
      AIH tem várias linhas. As descrições vêm de arquivos de 2004 e 2007.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: SP
        ftp_dir: /dissemin/publicos/SIHSUS/199201_200712/Dados
        cadence: monthly
        coverage: {first: "1997-06", last: "2007-12"}
        basis: real_files
        identity:
          columns: [sp_naih]
          rows: {sp_uf: "{UF}*", sp_aa: "{YYYY}|{YY}", sp_mm: "{MM}|{M}"}

anchors:
  - dictionary: true
    columns:
      - name: sp_gestor
        description: Gestor (município IBGE, ou UF seguida de 0000 na gestão estadual)
      - name: sp_uf
        description: UF do hospital (sigla, nos arquivos vistos)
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
        description: Procedimento principal da AIH, na tabela anterior ao SIGTAP
      - name: sp_dtinter
        description: Data da internação
        config: {meta: {type: date, format: ["%y%m%d", "%Y%m%d"]}}
      - name: sp_dtsaida
        description: Data da saída
        config: {meta: {type: date, format: ["%y%m%d", "%Y%m%d"]}}
      - name: sp_num_pr
        description: Número do processamento
      - name: sp_tipo
        description: Tipo do prestador do ato
      - name: sp_cpfcgc
        description: CPF, CNPJ ou CNES de quem prestou o ato
        config: {meta: {personal: true}}
      - name: sp_atoprof
        description: Procedimento do ato, na tabela anterior ao SIGTAP
      - name: sp_tp_ato
        description: Tipo do ato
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
      - name: sp_cgchosp
        description: CNPJ do hospital
      - name: sp_ptsp_nf
        description: Pontos do ato ou nota fiscal, em um só campo
