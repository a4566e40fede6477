-- People are not events: a year published twice is the same people, so only its newest publication counts.
with newest as (
    select arg_max(publication_id, (published_at, publication_id)) as _publication_id
    from {{ source("manifest", "publications") }}
    where active and dataset = 'ibge_populacao_idade_sexo'
    group by ano
),

estimates as (
    select
        _ano as ano,
        left(cod_mun, 2) as codigo_uf,
        {{ suslake.municipality_code("cod_mun") }} as residencia,
        {{ suslake.as_integer("idade") }} as idade_anos,
        {{ suslake.sex("sexo") }} as sexo,
        {{ suslake.as_integer("pop") }} as populacao,
        _publication_id
    from {{ suslake.with_fields(ref("ibge_populacao_idade_sexo"), "cod_mun sexo idade pop") }}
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
