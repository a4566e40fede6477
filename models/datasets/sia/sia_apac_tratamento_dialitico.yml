models:
  - name: sia_apac_tratamento_dialitico
    description: "Uma linha por APAC de tratamento dialítico e mês de atendimento, por UF do estabelecimento e mês de processamento. A mesma produção consta de sia_producao_ambulatorial: não some as duas."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: ATD
        ftp_dir: /dissemin/publicos/SIASUS/200801_/Dados
        cadence: monthly
        coverage: {first: "2014-08"}
        basis: real_files
        references: [Informe_Tecnico_SIASUS_2019_07.pdf]
        includes: [sia_apac]
        identity:
          columns: [ap_mvm, atd_dtpdr]
          rows: {ap_ufmun: "{UF}*", ap_mvm: "{YYYY}{MM}"}

anchors:
  - dictionary: true
    columns:
      - name: atd_caract
        description: Característica do tratamento
      - name: atd_dtpdr
        description: Data da primeira diálise
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: atd_dtcli
        description: Data da primeira diálise nesta clínica
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: atd_acevas
        description: Tipo de acesso vascular
      - name: atd_maisne
        description: Acompanhado por nefrologista há mais de um ano
        config: {meta: {codes: &sim_nao_ignorado {"S": Sim, "N": Não, "I": Ignorado}}}
      - name: atd_sitini
        description: Situação inicial
      - name: atd_sittra
        description: Aptidão para transplante
        config: {meta: {codes: {"1": Apto, "2": Inapto, "3": Recusa, "4": Não se aplica (menos de 90 dias de tratamento)}}}
      - name: atd_seapto
        description: Andamento do transplante, se apto
        config: {meta: {codes: {"1": Inscrito na CNCDO, "2": Em avaliação no centro transplantador, "3": Sem encaminhamento, "4": Aguardando consulta no centro transplantador}}}
      - name: atd_hb
        description: Hemoglobina, como digitada
      - name: atd_fosfor
        description: Fósforo, como digitado
      - name: atd_ktvsem
        description: Kt/V semanal, como digitado
      - name: atd_tru
        description: Taxa de redução de ureia, como digitada
      - name: atd_albumi
        description: Albumina, como digitada
      - name: atd_pth
        description: Paratormônio, como digitado
      - name: atd_hiv
        description: Anticorpos contra o HIV
        config: {meta: {codes: &sorologia {"P": Positivo, "N": Negativo}}}
      - name: atd_hcv
        description: Anticorpos contra o vírus da hepatite C
        config: {meta: {codes: *sorologia}}
      - name: atd_hbsag
        description: Antígeno HBsAg, da hepatite B
        config: {meta: {codes: *sorologia}}
      - name: atd_interc
        description: Internado no mês por intercorrência clínica
        config: {meta: {codes: *sim_nao_ignorado}}
      - name: atd_seperi
        description: Teve peritonite no mês, se em diálise peritoneal
        config: {meta: {codes: *sim_nao_ignorado}}
