models:
  - name: siscolo_histopatologico
    description: Uma linha por grupo de exames histopatológicos do colo do útero com os mesmos atributos, por UF de residência e mês de competência. Para contar exames, some qtdexa.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: HC
        ftp_dir: /dissemin/publicos/SISCAN/SISCOLO4/Dados
        cadence: monthly
        coverage: {first: "2006-01"}
        basis: real_files
        includes: [siscan_exame]
        identity:
          columns: [dt_id_comp, co_neo_nic]
          rows: {co_pac_uf: "{UF}", dt_id_comp: "{YYYY}{MM}"}

anchors:
  - dictionary: true
    columns:
      - name: co_pac_ida
        description: Idade, em anos
        config: {meta: {type: integer}}
      - name: clabuf
        description: UF do laboratório
      - name: clabibge
        description: Município do laboratório, com 7 dígitos
      - name: qtdexa
        description: Exames que a linha representa
        config: {meta: {type: integer}}
      - name: dt_pac_nas
        description: Data de nascimento
        config: {meta: {type: date, format: "%d/%m/%Y"}}
      - name: clabcid
        description: Nome do município do laboratório
      - name: dt_his_exa
        description: Data do exame
        config: {meta: {type: date, format: "%d/%m/%Y"}}
      - name: dt_his_rec
        description: Data do recebimento do material
        config: {meta: {type: date, format: "%d/%m/%Y"}}
      - name: co_cit_esc
        description: "Citologia anterior: atipia indeterminada em células escamosas"
      - name: co_cit_gla
        description: "Citologia anterior: atipia indeterminada em células glandulares"
      - name: co_cit_ind
        description: "Citologia anterior: atipia indeterminada de origem indefinida"
      - name: co_colp
        description: Resultado da colposcopia
      - name: co_res_tip
        description: Tipo de procedimento cirúrgico
      - name: co_res_loc
        description: Localização da lesão
      - name: co_res_fra
        description: Número de fragmentos
      - name: co_ben_cer
        description: Cervicite
      - name: co_ben_alt
        description: Alteração benigna
      - name: co_neo_nic
        description: Neoplasia intraepitelial ou carcinoma
      - name: co_neo_ade
        description: Adenocarcinoma
      - name: co_dif_gra
        description: Grau de diferenciação
      - name: co_marg
        description: Margens cirúrgicas
      - name: co_mat_ins
        description: Material insatisfatório
      - name: o_cit_esca
        description: Campo sem descrição nos documentos consultados
      - name: o_cit_glan
        description: Campo sem descrição nos documentos consultados
      - name: co_exten_p
        description: Campo sem descrição nos documentos consultados
      - name: co_exten_v
        description: Campo sem descrição nos documentos consultados
      - name: o_exten_pe
        description: Campo sem descrição nos documentos consultados
      - name: o_exten_pa
        description: Campo sem descrição nos documentos consultados
      - name: co_exten_c
        description: Campo sem descrição nos documentos consultados
      - name: o_exten_va
        description: Campo sem descrição nos documentos consultados
      - name: co_exten_l
        description: Campo sem descrição nos documentos consultados
      - name: o_exten_li
        description: Campo sem descrição nos documentos consultados
      - name: co_res_tam
        description: Campo sem descrição nos documentos consultados
      - name: o_res_tam2
        description: Campo sem descrição nos documentos consultados
      - name: co_res_mar
        description: Campo sem descrição nos documentos consultados
      - name: co_ctrl_fr
        description: Campo sem descrição nos documentos consultados
      - name: co_ctrl_bl
        description: Campo sem descrição nos documentos consultados
      - name: ccolnormal
        description: Exames com colposcopia normal
        config: {meta: {type: integer}}
      - name: ccolanorma
        description: Exames com colposcopia anormal
        config: {meta: {type: integer}}
      - name: ccolinsati
        description: Exames com colposcopia insatisfatória
        config: {meta: {type: integer}}
      - name: cresbiopsi
        description: Exames com material de biópsia
        config: {meta: {type: integer}}
      - name: cresconiza
        description: Exames com material de conização
        config: {meta: {type: integer}}
      - name: creshissim
        description: Exames com material de histerectomia simples
        config: {meta: {type: integer}}
      - name: crespanhis
        description: Exames com material de pan-histerectomia
        config: {meta: {type: integer}}
      - name: cresoutros
        description: Exames com material de outro procedimento
        config: {meta: {type: integer}}
      - name: cresecto
        description: Exames com lesão na ectocérvice
        config: {meta: {type: integer}}
      - name: cresendo
        description: Exames com lesão na endocérvice
        config: {meta: {type: integer}}
      - name: cresjunc
        description: Exames com lesão na junção escamocolunar
        config: {meta: {type: integer}}
      - name: co_ben_met
        description: Exames com metaplasia
        config: {meta: {type: integer}}
      - name: co_ben_pol
        description: Exames com pólipo
        config: {meta: {type: integer}}
      - name: cbencervi
        description: Exames com cervicite
        config: {meta: {type: integer}}
      - name: nicdleve
        description: Exames com displasia leve
        config: {meta: {type: integer}}
      - name: nicdmode
        description: Exames com displasia moderada
        config: {meta: {type: integer}}
      - name: nicdacent
        description: Exames com displasia acentuada
        config: {meta: {type: integer}}
      - name: niccarcmin
        description: Exames com carcinoma microinvasivo
        config: {meta: {type: integer}}
      - name: nicepiinva
        description: Exames com carcinoma epidermoide invasivo
        config: {meta: {type: integer}}
      - name: nicverruco
        description: Exames com carcinoma verrucoso
        config: {meta: {type: integer}}
      - name: nicnaocera
        description: Exames com carcinoma não ceratinizante
        config: {meta: {type: integer}}
      - name: neomucino
        description: Exames com adenocarcinoma mucinoso
        config: {meta: {type: integer}}
      - name: neovilogl
        description: Exames com adenocarcinoma viloglandular
        config: {meta: {type: integer}}
      - name: cdifmoddif
        description: Exames com tumor moderadamente diferenciado
        config: {meta: {type: integer}}
      - name: cdifpoudif
        description: Exames com tumor pouco diferenciado
        config: {meta: {type: integer}}
      - name: cdifindfer
        description: Exames com tumor indiferenciado
        config: {meta: {type: integer}}
      - name: cmarlivre
        description: Exames com margens livres
        config: {meta: {type: integer}}
      - name: cmarcompro
        description: Exames com margens comprometidas
        config: {meta: {type: integer}}
      - name: cmarimpava
        description: Exames com margens impossíveis de avaliar
        config: {meta: {type: integer}}
      - name: escamosa
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: pneopla
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: gpnneop
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: gnaltgrau
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: indpnaoneo
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: citindalgr
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: esclipbx
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: escinalt
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: esciemcinv
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: esccarinva
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: adenoinsut
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: adencarcin
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: cit_outneo
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: ccoldefaul
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: co_colp_po
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: o_colp_pos
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: co_colp_bi
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: co_colp_cu
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: co_colp_ex
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: co_colp_re
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: o_colp_bio
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: cbenalter
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: nicimpaval
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: neoinsutu
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: ds_neo_out
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: cdifgrau
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: cdiexamins
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: c_ext_vasc
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: c_ext_peri
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: c_ext_para
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: c_ext_corp
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
      - name: c_ext_vagi
        description: Campo sem descrição nos documentos consultados
        config: {meta: {type: integer}}
