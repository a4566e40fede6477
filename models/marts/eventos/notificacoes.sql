{{ config(pre_hook=before_begin("{{ suslake.ensure_dataset_list() }}")) }}

with decoded as (
    select
        *,
        {{ suslake.sinan_age("coalesce(nu_idade_n, nu_idade)") }} as idade_anos,
        {{ suslake.municipality_code("id_mn_resi") }} as residencia,
        {{ suslake.municipality_code("id_municip") }} as notificacao,
        {{ suslake.icd10_code("id_agravo") }} as agravo
    from {{ ref("fichas_sinan") }}
)

-- The joins are one-row lookups, whose columns only macros read. -- noqa: disable=RF02
select
    coalesce({{ suslake.state_of("residencia") }}, {{ suslake.state_of("sg_uf") }}) as uf,
    _ano as ano,
    coalesce({{ suslake.region_of("residencia") }}, {{ suslake.region_of("sg_uf") }}) as regiao,
    try_cast(dt_notific as date) as data_notificacao,
    try_cast(dt_sin_pri as date) as data_primeiros_sintomas,
    idade_anos,
    {{ suslake.age_group("idade_anos") }} as faixa_etaria,
    {{ suslake.sex("cs_sexo") }} as sexo,
    {{ suslake.race("cs_raca") }} as raca_cor,
    uf as uf_residencia,
    {{ suslake.municipality_columns("residencia", "municipio_residencia") }},
    coalesce({{ suslake.state_of("notificacao") }}, {{ suslake.state_of("sg_uf_not") }}) as uf_notificacao,
    {{ suslake.municipality_columns("notificacao", "municipio_notificacao") }},
    {{ suslake.icd10_columns("agravo") }},
    classi_fin as classificacao_final,
    classi_fin_rotulo as classificacao_final_rotulo,
    evolucao,
    evolucao_rotulo,
    {{ suslake.provenance_columns("_dataset") }}
from decoded {{ suslake.place_joins() }} {{ suslake.icd10_join() }}
