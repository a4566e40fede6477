models:
  - name: sia_apac_acompanhamento_multiprofissional
    description: "Uma linha por APAC de acompanhamento multiprofissional e mês de atendimento, por UF do estabelecimento e mês de processamento. A mesma produção consta de sia_producao_ambulatorial: não some as duas."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: AMP
        ftp_dir: /dissemin/publicos/SIASUS/200801_/Dados
        cadence: monthly
        coverage: {first: "2016-03"}
        basis: real_headers
        references: [Informe_Tecnico_SIASUS_2019_07.pdf]
        includes: [sia_apac]
        identity:
          rows: {ap_ufmun: "{UF}*", ap_mvm: "{YYYY}{MM}"}
        unexplained: >-
          amp_caract amp_dtini amp_dtcli amp_acevas amp_maisne amp_sitini amp_sittra amp_seapto amp_hb amp_fosfor
          amp_ktvsem amp_tru amp_albumi amp_pth amp_hiv amp_hcv amp_hbsag amp_interc amp_seperi
