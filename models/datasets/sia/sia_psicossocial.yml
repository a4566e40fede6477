models:
  - name: sia_psicossocial
    description: "Uma linha por ação de atenção psicossocial registrada no RAAS, por UF do estabelecimento e mês de processamento. A mesma produção consta de sia_producao_ambulatorial: não some as duas. Linhas idênticas são ações distintas."
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: PS
        ftp_dir: /dissemin/publicos/SIASUS/200801_/Dados
        cadence: monthly
        coverage: {first: "2012-11"}
        basis: real_files
        references: [Informe_Tecnico_SIASUS_2019_07.pdf]
        includes: [sia_individualizado, sia_raas]
        identity:
          columns: [cnes_exec, dt_process, tp_droga]
          rows: {ufmun: "{UF}*", dt_process: "{YYYY}{MM}"}

anchors:
  - dictionary: true
    columns:
      - name: sit_rua
        description: Paciente em situação de rua
        config: {meta: {codes: {"S": Sim, "N": Não}}}
      - name: tp_droga
        description: Drogas usadas, uma letra para cada
        config: {meta: {codes: {"A": Álcool, "C": Crack, "O": Outros, "AC": Álcool e crack, "AO": Álcool e outros, "A O": Álcool e outros, "CO": Crack e outros, "ACO": "Álcool, crack e outros"}}}
      - name: loc_realiz
        description: Onde a ação foi realizada
        config: {meta: {codes: {"C": CAPS, "T": Território}}}
