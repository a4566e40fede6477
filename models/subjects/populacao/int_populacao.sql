-- People are not events: a year published twice is the same people, so only its newest publication counts.
with newest as (
    select arg_max(publication_id, (published_at, publication_id)) as _publication_id
    from {{ source("manifest", "publications") }}
    where active and dataset in ({{ suslake.event_datasets("populacao") }})
    group by ano
),

coded as (
    select
        * exclude (municipio_residencia),
        {{ suslake.municipality_code("municipio_residencia") }} as residencia
    from {{ suslake.subject_inputs("populacao") }}
    where _publication_id in (select newest._publication_id from newest)
)

select
    {{ suslake.origin_columns() }},
    uf_de_residencia.uf,
    coded._ano as ano,
    uf_de_residencia.regiao,
    uf_de_residencia.uf as uf_residencia,
    coded.residencia,
    coded.idade_anos,
    {{ suslake.age_group("coded.idade_anos") }} as faixa_etaria,
    {{ suslake.tabnet_age_group("coded.idade_anos") }} as faixa_etaria_tabnet,
    {{ suslake.known("coded.sexo") }} as sexo,
    coded.populacao
from coded
{{ suslake.state_join("residencia") }}
