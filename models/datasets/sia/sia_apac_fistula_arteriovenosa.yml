models:
  - name: sia_apac_fistula_arteriovenosa
    description: "Uma linha por APAC de confecção de fístula arteriovenosa e mês de atendimento, por UF do estabelecimento e mês de processamento. A mesma produção consta de sia_producao_ambulatorial: não some as duas."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: ACF
        ftp_dir: /dissemin/publicos/SIASUS/200801_/Dados
        cadence: monthly
        coverage: {first: "2014-08"}
        basis: real_files
        references: [Informe_Tecnico_SIASUS_2019_07.pdf]
        includes: [sia_apac]
        identity:
          columns: [ap_mvm, acf_duplex]
          rows: {ap_ufmun: "{UF}*", ap_mvm: "{YYYY}{MM}"}

anchors:
  - dictionary: true
    columns:
      - name: acf_duplex
        description: Fez duplex antes
        config: {meta: {codes: &sim_nao {"S": Sim, "N": Não}}}
      - name: acf_usocat
        description: Já usou cateter ou outro acesso venoso
        config: {meta: {codes: *sim_nao}}
      - name: acf_prefav
        description: Já teve fístula arteriovenosa
        config: {meta: {codes: *sim_nao}}
      - name: acf_flebit
        description: Tem flebite
        config: {meta: {codes: *sim_nao}}
      - name: acf_hemato
        description: Tem hematoma
        config: {meta: {codes: *sim_nao}}
      - name: acf_veiavi
        description: A veia é visível
        config: {meta: {codes: *sim_nao}}
      - name: acf_pulso
        description: Há pulso
        config: {meta: {codes: *sim_nao}}
      - name: acf_veidia
        description: Diâmetro da veia, em milímetros, como digitado
      - name: acf_artdia
        description: Diâmetro da artéria, em milímetros, como digitado
      - name: acf_fremit
        description: Frêmito ao tato
