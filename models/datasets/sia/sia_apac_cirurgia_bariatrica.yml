models:
  - name: sia_apac_cirurgia_bariatrica
    description: "Uma linha por APAC de acompanhamento após cirurgia bariátrica e mês de atendimento, por UF do estabelecimento e mês de processamento. A mesma produção consta de sia_producao_ambulatorial: não some as duas. Não são as cirurgias, que ficam no SIH. Pode repetir linhas de sia_apac_acompanhamento_bariatrica."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: ABO
        ftp_dir: /dissemin/publicos/SIASUS/200801_/Dados
        cadence: monthly
        coverage: {first: "2014-01"}
        basis: real_headers
        references: [Informe_Tecnico_SIASUS_2019_07.pdf]
        includes: [sia_apac]
        identity:
          rows: {ap_ufmun: "{UF}*", ap_mvm: "{YYYY}{MM}"}
        unexplained: >-
          ap_tppre ap_tpatend ap_dtoocor ap_apacan co_cidprim co_cidsec ab_t_prc2 ab_t_prc3 ab_prcaih4 ab_t_prc4
          ab_prcaih5 ab_t_prc5 ab_prcaih6 ab_t_prc6 ap_comorb ap_cid_c1 ap_cid_c2 ap_cid_c3 ap_cid_c4 ap_cid_c5
          ap_cid_co ap_medicam ap_polivit ap_atv_fis ap_reg_pes ap_adesao

anchors:
  - dictionary: true
    columns:
      - name: ab_imc
        description: Índice de massa corporal
      - name: ab_procaih
        description: Procedimento da AIH (SIGTAP)
      - name: ab_dtcirur
        description: Data da cirurgia
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ab_numaih
        description: Número da AIH
      - name: ab_prcaih2
        description: Segundo procedimento da AIH (SIGTAP)
      - name: ab_prcaih3
        description: Terceiro procedimento da AIH (SIGTAP)
      - name: ab_numaih2
        description: Número da segunda AIH
      - name: ab_dtcirg2
        description: Data da segunda cirurgia
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: ab_mesacom
        description: Meses de acompanhamento
        config: {meta: {type: integer}}
      - name: ab_anoacom
        description: Ano de acompanhamento
      - name: ab_pontbar
        description: Pontuação no método BAROS
      - name: ab_tabbarr
        description: Tabela do método BAROS
