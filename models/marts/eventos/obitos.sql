with eras as (
    select
        _uf as uf,
        _ano as ano,
        {{ suslake.as_date("dtobito", "%d%m%Y") }} as data_obito,
        {{ suslake.as_date("dtnasc", "%d%m%Y") }} as data_nascimento,
        tipobito,
        idade,
        sexo,
        racacor,
        {{ suslake.municipality_code("codmunres") }} as residencia,
        {{ suslake.municipality_code("codmunocor") }} as ocorrencia,
        {{ suslake.icd10_code("causabas") }} as causa,
        {{ suslake.provenance_columns("'sim_obitos'") }}
    from {{ suslake.with_fields(
        ref("sim_obitos"), "dtobito dtnasc tipobito idade sexo racacor codmunres codmunocor causabas"
    ) }}

    union all by name

    select
        _uf as uf,
        _ano as ano,
        {{ suslake.as_date("dataobito", "%y%m%d") }} as data_obito,
        {{ suslake.as_date("datanasc", "%Y%m%d") }} as data_nascimento,
        tipobito,
        idade,
        sexo,
        {{ suslake.municipality_code("munires") }} as residencia,
        {{ suslake.municipality_code("muniocor") }} as ocorrencia,
        causabas as cid9,
        {{ suslake.provenance_columns("'sim_obitos_cid9'") }}
    from {{ suslake.with_fields(
        ref("sim_obitos_cid9"), "dataobito datanasc tipobito idade sexo munires muniocor causabas"
    ) }}
),

aged as (
    select
        *,
        {{ suslake.sim_age("idade") }} as idade_anos
    from eras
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
    {{ suslake.sex("sexo") }} as sexo,
    {{ suslake.race("racacor") }} as raca_cor,
    {{ suslake.state_of("residencia") }} as uf_residencia,
    {{ suslake.municipality_columns("residencia", "municipio_residencia") }},
    {{ suslake.state_of("ocorrencia") }} as uf_ocorrencia,
    {{ suslake.municipality_columns("ocorrencia", "municipio_ocorrencia") }},
    {{ suslake.icd10_columns("causa") }},
    cid9,
    coalesce(tipobito = '1', false) as obito_fetal,
    dataset,
    preliminar,
    _publication_id
from aged {{ suslake.place_joins() }} {{ suslake.icd10_join() }}
