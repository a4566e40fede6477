with coded as (
    select
        * exclude (municipio_residencia, municipio_ocorrencia, cid10),
        _uf as uf,
        _ano as ano,
        {{ suslake.sim_age("idade") }} as idade_anos,
        {{ suslake.municipality_code("municipio_residencia") }} as residencia,
        {{ suslake.municipality_code("municipio_ocorrencia") }} as ocorrencia,
        {{ suslake.icd10_code("cid10") }} as causa
    from {{ ref("stg_obitos") }}
)

-- The joins are one-row lookups, whose columns only macros read. -- noqa: disable=RF02
select
    uf,
    ano,
    {{ suslake.region_of("uf") }} as regiao,
    data_obito,
    data_nascimento,
    idade_anos,
    {{ suslake.age_group("idade_anos") }} as faixa_etaria,
    {{ suslake.sim_infant_period("idade") }} as periodo_infantil,
    {{ suslake.known("sexo") }} as sexo,
    {{ suslake.known("raca_cor") }} as raca_cor,
    {{ suslake.state_of("residencia") }} as uf_residencia,
    {{ suslake.municipality_columns("residencia", "municipio_residencia") }},
    {{ suslake.state_of("ocorrencia") }} as uf_ocorrencia,
    {{ suslake.municipality_columns("ocorrencia", "municipio_ocorrencia") }},
    {{ suslake.icd10_columns("causa") }},
    cid9,
    coalesce(tipo_obito = 'Fetal', false) as obito_fetal,
    dataset,
    preliminar,
    _publication_id
from coded {{ suslake.place_joins() }} {{ suslake.icd10_join() }}
