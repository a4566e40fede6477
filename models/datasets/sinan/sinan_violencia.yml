models:
  - name: sinan_violencia
    description: Uma linha por notificação de violência interpessoal ou autoprovocada, em arquivo nacional.
    data_tests: [scopes_match_manifest]
    config:
      meta:
        prefix: VIOL
        ftp_dir: /dissemin/publicos/SINAN/DADOS/FINAIS
        prelim_dir: /dissemin/publicos/SINAN/DADOS/PRELIM
        cadence: yearly
        geography: national
        coverage: {first: 2009}
        basis: real_headers
        references: [VIOLEN_DIC_DADOS.pdf, NINDIN_DIC_DADOS.pdf]
        includes: [sinan_notificacao, sinan_digitacao, sinan_transferencia]
        cases: {disease: Violência}
        identity:
          columns: [dt_notific]
          rows: {nu_ano: "{YYYY}"}
        unexplained: >-
          sex_pudor pen_oral pen_anal pen_vagina cons_abort cons_grav cons_dst cons_suic cons_ment cons_comp cons_estre
          cons_outr lesao_nat lesao_corp rel_sexual enc_tutela enc_vara enc_abrigo enc_sentin enc_deam enc_dpca
          enc_deleg enc_mpu enc_mulher enc_creas enc_iml enc_outr rede_sau

anchors:
  - dictionary: true
    columns:
      - name: dt_encerra
        description: Data de encerramento do caso
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: nduplic
        description: Marca de duplicidade
        config: {meta: &nduplic_meta {codes: {"0": Não identificado, "1": Não é duplicidade, "2": Duplicidade (não contar)}}}
      # The event of every notification reads the mark under this name.
      - name: nduplic_n
        description: O mesmo que nduplic, com o nome do leiaute
        config: {meta: {<<: *nduplic_meta, same_as: nduplic}}
      - name: dt_ocor
        description: Data da ocorrência
        config: {meta: {type: date, format: "%Y%m%d", week: sem_pri}}
      - name: tp_uni_ext
        description: Tipo da unidade notificadora
        config: {meta: {codes: {"1": Unidade de saúde, "2": Unidade de assistência social, "3": Estabelecimento de ensino, "4": Conselho tutelar, "5": Unidade de saúde indígena, "6": Centro especializado de atendimento à mulher, "7": Outros}}}
      - name: sit_conjug
        description: Situação conjugal
        config: {meta: {codes: {"1": Solteiro, "2": Casado ou em união consensual, "3": Viúvo, "4": Separado, "8": Não se aplica, "9": Ignorado}}}
      - name: orient_sex
        description: Orientação sexual
        config: {meta: {codes: {"1": Heterossexual, "2": Homossexual, "3": Bissexual, "8": Não se aplica, "9": Ignorado}}}
      - name: ident_gen
        description: Identidade de gênero
        config: {meta: {codes: {"1": Travesti, "2": Mulher transexual, "3": Homem transexual, "8": Não se aplica, "9": Ignorado}}}
      - name: def_trans
        description: Tem deficiência ou transtorno
        config: {meta: {codes: &sim_nao {"1": Sim, "2": Não, "9": Ignorado}}}
      - name: out_vezes
        description: Já ocorreu outras vezes
        config: {meta: {codes: *sim_nao}}
      - name: autor_alco
        description: Suspeita de uso de álcool pelo autor
        config: {meta: {codes: *sim_nao}}
      - name: rel_trab
        description: Violência relacionada ao trabalho
        config: {meta: {codes: *sim_nao}}
      - name: def_fisica
        description: Deficiência física
        config: {meta: {codes: &def_fisica {"1": Sim, "2": Não, "8": Não se aplica, "9": Ignorado}}}
      - name: def_mental
        description: Deficiência intelectual
        config: {meta: {codes: *def_fisica}}
      - name: def_visual
        description: Deficiência visual
        config: {meta: {codes: *def_fisica}}
      - name: def_auditi
        description: Deficiência auditiva
        config: {meta: {codes: *def_fisica}}
      - name: tran_ment
        description: Transtorno mental
        config: {meta: {codes: *def_fisica}}
      - name: tran_comp
        description: Transtorno de comportamento
        config: {meta: {codes: *def_fisica}}
      - name: def_out
        description: Outra deficiência ou síndrome
        config: {meta: {codes: *def_fisica}}
      - name: les_autop
        description: Lesão autoprovocada
        config: {meta: {codes: *def_fisica}}
      - name: rel_cat
        description: Comunicação de acidente de trabalho emitida
        config: {meta: {codes: *def_fisica}}
      - name: def_espec
        description: Outra deficiência, em texto livre
        config: {meta: {personal: true}}
      - name: sg_uf_ocor
        description: UF da ocorrência
      - name: id_mn_ocor
        description: Município da ocorrência
      - name: hora_ocor
        description: Hora da ocorrência
      - name: local_espe
        description: Outro local, em texto livre
        config: {meta: {personal: true}}
      - name: viol_espec
        description: Outro tipo de violência, em texto livre
        config: {meta: {personal: true}}
      - name: ag_espec
        description: Outro meio de agressão, em texto livre
        config: {meta: {personal: true}}
      - name: sex_espec
        description: Outra violência sexual, em texto livre
        config: {meta: {personal: true}}
      - name: rel_espec
        description: Outro vínculo, em texto livre
        config: {meta: {personal: true}}
      - name: zona_ocor
        description: Zona da ocorrência
        config: {meta: {codes: {"1": Urbana, "2": Rural, "3": Periurbana, "9": Ignorado}}}
      - name: local_ocor
        description: Local da ocorrência
        config: {meta: {codes: {"01": Residência, "02": Habitação coletiva, "03": Escola, "04": Local de prática esportiva, "05": Bar ou similar, "06": Via pública, "07": Comércio ou serviços, "08": Indústria ou construção, "09": Outro, "99": Ignorado}}}
      - name: viol_motiv
        description: Motivação da violência
        config: {meta: {codes: {"01": Sexismo, "02": "Homofobia, lesbofobia, bifobia ou transfobia", "03": Racismo, "04": Intolerância religiosa, "05": Xenofobia, "06": Conflito geracional, "07": Situação de rua, "08": Deficiência, "09": Outros, "88": Não se aplica, "99": Ignorado}}}
      - name: viol_fisic
        description: "Tipo de violência: física"
        config: {meta: {codes: *sim_nao}}
      - name: viol_psico
        description: "Tipo de violência: psicológica ou moral"
        config: {meta: {codes: *sim_nao}}
      - name: viol_tort
        description: "Tipo de violência: tortura"
        config: {meta: {codes: *sim_nao}}
      - name: viol_sexu
        description: "Tipo de violência: sexual"
        config: {meta: {codes: *sim_nao}}
      - name: viol_traf
        description: "Tipo de violência: tráfico de pessoas"
        config: {meta: {codes: *sim_nao}}
      - name: viol_finan
        description: "Tipo de violência: financeira"
        config: {meta: {codes: *sim_nao}}
      - name: viol_negli
        description: "Tipo de violência: negligência ou abandono"
        config: {meta: {codes: *sim_nao}}
      - name: viol_infan
        description: "Tipo de violência: trabalho infantil"
        config: {meta: {codes: *sim_nao}}
      - name: viol_legal
        description: "Tipo de violência: intervenção legal"
        config: {meta: {codes: *sim_nao}}
      - name: viol_outr
        description: "Tipo de violência: outro"
        config: {meta: {codes: *sim_nao}}
      - name: ag_forca
        description: "Meio de agressão: força corporal"
        config: {meta: {codes: *sim_nao}}
      - name: ag_enfor
        description: "Meio de agressão: enforcamento"
        config: {meta: {codes: *sim_nao}}
      - name: ag_objeto
        description: "Meio de agressão: objeto contundente"
        config: {meta: {codes: *sim_nao}}
      - name: ag_corte
        description: "Meio de agressão: objeto perfurocortante"
        config: {meta: {codes: *sim_nao}}
      - name: ag_quente
        description: "Meio de agressão: substância ou objeto quente"
        config: {meta: {codes: *sim_nao}}
      - name: ag_enven
        description: "Meio de agressão: envenenamento"
        config: {meta: {codes: *sim_nao}}
      - name: ag_fogo
        description: "Meio de agressão: arma de fogo"
        config: {meta: {codes: *sim_nao}}
      - name: ag_ameaca
        description: "Meio de agressão: ameaça"
        config: {meta: {codes: *sim_nao}}
      - name: ag_outros
        description: "Meio de agressão: outro"
        config: {meta: {codes: *sim_nao}}
      - name: sex_assedi
        description: "Violência sexual: assédio"
        config: {meta: {codes: *def_fisica}}
      - name: sex_estupr
        description: "Violência sexual: estupro"
        config: {meta: {codes: *def_fisica}}
      - name: sex_porno
        description: "Violência sexual: pornografia infantil"
        config: {meta: {codes: *def_fisica}}
      - name: sex_explo
        description: "Violência sexual: exploração"
        config: {meta: {codes: *def_fisica}}
      - name: sex_outro
        description: "Violência sexual: outra"
        config: {meta: {codes: *def_fisica}}
      - name: proc_dst
        description: "Procedimento: profilaxia de IST"
        config: {meta: {codes: *def_fisica}}
      - name: proc_hiv
        description: "Procedimento: profilaxia de HIV"
        config: {meta: {codes: *def_fisica}}
      - name: proc_hepb
        description: "Procedimento: profilaxia de hepatite B"
        config: {meta: {codes: *def_fisica}}
      - name: proc_sang
        description: "Procedimento: coleta de sangue"
        config: {meta: {codes: *def_fisica}}
      - name: proc_semen
        description: "Procedimento: coleta de sêmen"
        config: {meta: {codes: *def_fisica}}
      - name: proc_vagin
        description: "Procedimento: coleta de secreção vaginal"
        config: {meta: {codes: *def_fisica}}
      - name: proc_contr
        description: "Procedimento: contracepção de emergência"
        config: {meta: {codes: *def_fisica}}
      - name: proc_abort
        description: "Procedimento: aborto previsto em lei"
        config: {meta: {codes: *def_fisica}}
      - name: num_envolv
        description: Número de envolvidos
        config: {meta: {codes: {"1": Um, "2": Dois ou mais, "9": Ignorado}}}
      - name: rel_pai
        description: "Provável autor: pai"
        config: {meta: {codes: *sim_nao}}
      - name: rel_mae
        description: "Provável autor: mãe"
        config: {meta: {codes: *sim_nao}}
      - name: rel_pad
        description: "Provável autor: padrasto"
        config: {meta: {codes: *sim_nao}}
      - name: rel_mad
        description: "Provável autor: madrasta"
        config: {meta: {codes: *sim_nao}}
      - name: rel_conj
        description: "Provável autor: cônjuge"
        config: {meta: {codes: *sim_nao}}
      - name: rel_excon
        description: "Provável autor: ex-cônjuge"
        config: {meta: {codes: *sim_nao}}
      - name: rel_namo
        description: "Provável autor: namorado(a)"
        config: {meta: {codes: *sim_nao}}
      - name: rel_exnam
        description: "Provável autor: ex-namorado(a)"
        config: {meta: {codes: *sim_nao}}
      - name: rel_filho
        description: "Provável autor: filho(a)"
        config: {meta: {codes: *sim_nao}}
      - name: rel_irmao
        description: "Provável autor: irmão(ã)"
        config: {meta: {codes: *sim_nao}}
      - name: rel_conhec
        description: "Provável autor: amigo ou conhecido"
        config: {meta: {codes: *sim_nao}}
      - name: rel_desco
        description: "Provável autor: desconhecido"
        config: {meta: {codes: *sim_nao}}
      - name: rel_cuida
        description: "Provável autor: cuidador"
        config: {meta: {codes: *sim_nao}}
      - name: rel_patrao
        description: "Provável autor: patrão ou chefe"
        config: {meta: {codes: *sim_nao}}
      - name: rel_inst
        description: "Provável autor: pessoa com relação institucional"
        config: {meta: {codes: *sim_nao}}
      - name: rel_pol
        description: "Provável autor: policial ou agente da lei"
        config: {meta: {codes: *sim_nao}}
      - name: rel_propri
        description: "Provável autor: a própria pessoa"
        config: {meta: {codes: *sim_nao}}
      - name: rel_outros
        description: "Provável autor: outro"
        config: {meta: {codes: *sim_nao}}
      - name: autor_sexo
        description: Sexo do provável autor
        config: {meta: {codes: {"1": Masculino, "2": Feminino, "3": Ambos os sexos, "9": Ignorado}}}
      - name: enc_saude
        description: "Encaminhamento: rede de saúde"
        config: {meta: {codes: *sim_nao}}
      - name: assist_soc
        description: "Encaminhamento: assistência social"
        config: {meta: {codes: *sim_nao}}
      - name: rede_educa
        description: "Encaminhamento: rede de educação"
        config: {meta: {codes: *sim_nao}}
      - name: atend_mulh
        description: "Encaminhamento: rede de atendimento à mulher"
        config: {meta: {codes: *sim_nao}}
      - name: cons_tutel
        description: "Encaminhamento: conselho tutelar"
        config: {meta: {codes: *sim_nao}}
      - name: cons_ido
        description: "Encaminhamento: conselho do idoso"
        config: {meta: {codes: *sim_nao}}
      - name: deleg_idos
        description: "Encaminhamento: delegacia do idoso"
        config: {meta: {codes: *sim_nao}}
      - name: dir_human
        description: "Encaminhamento: centro de referência de direitos humanos"
        config: {meta: {codes: *sim_nao}}
      - name: mpu
        description: "Encaminhamento: Ministério Público"
        config: {meta: {codes: *sim_nao}}
      - name: deleg_cria
        description: "Encaminhamento: delegacia da criança e do adolescente"
        config: {meta: {codes: *sim_nao}}
      - name: deleg_mulh
        description: "Encaminhamento: delegacia da mulher"
        config: {meta: {codes: *sim_nao}}
      - name: deleg
        description: "Encaminhamento: outra delegacia"
        config: {meta: {codes: *sim_nao}}
      - name: infan_juv
        description: "Encaminhamento: justiça da infância e da juventude"
        config: {meta: {codes: *sim_nao}}
      - name: defen_publ
        description: "Encaminhamento: defensoria pública"
        config: {meta: {codes: *sim_nao}}
      - name: circ_lesao
        description: Circunstância da lesão (CID-10)
        config: {meta: {labels: cid10}}
      - name: cicl_vid
        description: Ciclo de vida do provável autor
        config: {meta: {codes: {"1": Criança, "2": Adolescente, "3": Jovem, "4": Pessoa adulta, "5": Pessoa idosa, "9": Ignorado}}}
      - name: dt_invest
        description: Data de início da investigação
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: cons_espec
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: lesao_espe
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: enc_espec
        description: Campo sem descrição nos documentos consultados
        config: {meta: {personal: true}}
      - name: classi_fin
        description: Classificação final do caso
      - name: evolucao
        description: Evolução do caso
      - name: dt_obito
        description: Data do óbito
        config: {meta: {type: date, format: "%Y%m%d"}}
      - name: tpuninot
        description: Tipo da unidade notificadora
