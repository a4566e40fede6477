-- People are not events: a year published twice is the same people, so only its newest publication counts.
with newest as (
    select arg_max(publication_id, (published_at, publication_id)) as _publication_id
    from {{ source("manifest", "publications") }}
    where active and dataset in ({{ suslake.event_datasets("populacao") }})
    group by ano
),

estimates as (
    select
        _ano as ano,
        left(municipio_residencia, 2) as codigo_uf,
        {{ suslake.municipality_code("municipio_residencia") }} as residencia,
        idade_anos,
        {{ suslake.known("sexo") }} as sexo,
        populacao,
        _publication_id
    from {{ ref("stg_populacao") }}
    where _publication_id in (select newest._publication_id from newest)
)

select
    ufs.uf,
    estimates.ano,
    ufs.regiao,
    {{ suslake.municipality_columns("estimates.residencia", "municipio_residencia") }},
    estimates.idade_anos,
    {{ suslake.age_group("estimates.idade_anos") }} as faixa_etaria,
    estimates.sexo,
    estimates.populacao,
    estimates._publication_id
from estimates
left join {{ ref("ufs") }} as ufs on estimates.codigo_uf = ufs.codigo {{ suslake.place_joins() }}
