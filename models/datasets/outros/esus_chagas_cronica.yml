models:
  - name: esus_chagas_cronica
    description: Uma linha por notificação de doença de Chagas crônica no e-SUS Notifica, em arquivo nacional. Vários campos têm nomes do SINAN, mas seus formatos e códigos não foram conferidos, e por isso as linhas não entram em notificacoes.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: DCCR
        ftp_dir: /dissemin/publicos/ESUSNOTIFICA/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/ESUSNOTIFICA/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2023}
        basis: real_headers
        identity:
          columns: [dt_notific, ano_diag]
        unexplained: >-
          sg_uf_not id_municip id_estrang id_ocupa_n id_pais nu_idade_n cs_sexo cs_raca cs_escol_n sg_uf id_mn_resi
          sg_pais dt_notific ano_diag mo_suspeit cs_gestant uf_nasc mun_nasc coufinf comuninf eie_igg ifi_igg hai_igg
          quimio_igg pcr outro_posi ac_not uf_ubs_ac mun_ubs_ac hosp_esp uf_hospesp mun_esp eletrocard rx_torax rx_colon
          rx_esofago ecocardio outro_exam comorbid hiv hiperten hepatite diabetes cardiopat neoplasia leishmania
          out_comorb forma reativacao hist_bnz trat_bnz bnz_tot_cp bnz_dias trat_nfx nfx_tot_cp nfx_dias advers_bnz
          bnz_leve bnz_grave bnz_augesi bnz_parest bnz_depre bnz_gastro bnz_artral reac_bnz bnz_outras advers_nfx
          nfx_leve nfx_grave nfx_ageusi nfx_parest nfx_medula nfx_gastro nfx_artral reac_nfx nfx_outras hist_epid
          buscaativa diag_famil exam_famil conf_famil tf_residen uf_resi_tf mn_resi_tf mud_ubs_ac uf_nov_ac mun_nov_ac
          novo_espec ant_uf_esp ant_mun st_encerra dt_obito dt_encerra situacao dt_criacao dt_digitac lab_cnes cnes
          cd_municip cd_mn_resi cd_mun_nas cd_comunin cd_mun_ubs cd_mun_esp cd_mn_res0 cd_mun_nov cd_ant_mun ano_nasc

anchors:
  - dictionary: true
    columns:
      - name: exame_desc
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
