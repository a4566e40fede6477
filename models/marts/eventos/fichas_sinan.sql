{# Lineage only, so that `@sinan_zika` reaches the mart. The rows come from whichever datasets the lake holds. #}
{% for disease in """
    acidente_material_biologico acidente_trabalho aids_adulto aids_crianca animais_peconhentos
    atendimento_antirrabico botulismo cancer_trabalho chagas chikungunya colera coqueluche dengue
    dengue_2000_2012 dengue_2013 dermatoses_ocupacionais difteria doencas_exantematicas esporotricose
    esquistossomose febre_maculosa febre_tifoide hanseniase hantavirose hepatites_virais hiv_adulto hiv_crianca
    hiv_crianca_exposta hiv_gestante influenza_pandemica intoxicacao_exogena leishmaniose_tegumentar
    leishmaniose_visceral leptospirose ler_dort malaria meningite paralisia_flacida_aguda
    perda_auditiva_trabalho peste pneumoconioses raiva rotavirus rubeola_congenita sifilis_adquirida
    sifilis_congenita sifilis_gestante tetano_acidental tetano_neonatal toxoplasmose_congenita
    toxoplasmose_gestacional transtornos_mentais_trabalho tuberculose varicela violencia zika
""".split() %}
    {% do ref("sinan_" ~ disease) %}
{% endfor %}

{% set fields = """
    id_agravo dt_notific dt_sin_pri nu_idade_n nu_idade cs_sexo cs_raca sg_uf id_mn_resi sg_uf_not id_municip
    classi_fin classi_fin_rotulo evolucao evolucao_rotulo _source_release _publication_id
""".split() %}

-- As text, because a user's own dictionary may give a common field another type.
select * from {{ suslake.across_datasets(
    "typed",
    columns="_ano, columns(lambda name: name in " ~ fields ~ ")::varchar",
    empty="0 as _ano, '' as " ~ fields | join(", '' as "),
    including="sinan_notificacao",
) }}
