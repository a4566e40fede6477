with eras as (
    select
        _uf as uf,
        _ano as ano,
        {{ suslake.as_date("dtnasc", "%d%m%Y") }} as data_nascimento,
        sexo,
        racacor,
        {{ suslake.as_integer("peso") }} as gramas,
        {{ suslake.as_integer("idademae") }} as idade_mae,
        parto,
        consultas,
        {{ suslake.municipality_code("codmunres") }} as residencia,
        {{ suslake.municipality_code("codmunnasc") }} as ocorrencia,
        {{ suslake.icd10_code("codanomal") }} as anomalia,
        {{ suslake.provenance_columns("'sinasc_nascidos_vivos'") }}
    from {{ suslake.with_fields(
        ref("sinasc_nascidos_vivos"), "dtnasc sexo racacor peso idademae parto consultas codmunres codmunnasc codanomal"
    ) }}

    union all by name

    -- Race, delivery and prenatal visits had other codes, and no layout of these years says which.
    select
        _uf as uf,
        _ano as ano,
        {{ suslake.as_date("data_nasc", "%Y%m%d") }} as data_nascimento,
        sexo,
        {{ suslake.as_integer("peso") }} as gramas,
        {{ suslake.as_integer("idade_mae") }} as idade_mae,
        {{ suslake.municipality_code("muni_mae") }} as residencia,
        {{ suslake.municipality_code("muni_ocor") }} as ocorrencia,
        {{ suslake.provenance_columns("'sinasc_1994_1995'") }}
    from {{ suslake.with_fields(ref("sinasc_1994_1995"), "data_nasc sexo peso idade_mae muni_mae muni_ocor") }}
),

aged as (
    select
        *,
        if(idade_mae between 1 and 98, idade_mae, null)::integer as idade_mae_anos
    from eras
)

-- The joins are one-row lookups, whose columns only macros read. -- noqa: disable=RF02
select
    uf,
    ano,
    {{ suslake.region_of("uf") }} as regiao,
    data_nascimento,
    idade_mae_anos,
    {{ suslake.age_group("idade_mae_anos") }} as faixa_etaria_mae,
    {{ suslake.sex("sexo") }} as sexo,
    {{ suslake.race("racacor") }} as raca_cor,
    if(gramas between 1 and 9998, gramas, null)::integer as peso_gramas,
    case parto when '1' then 'Vaginal' when '2' then 'Cesáreo' end as tipo_parto,
    case consultas
        when '1' then 'Nenhuma'
        when '2' then '1 a 3'
        when '3' then '4 a 6'
        when '4' then '7 e mais'
        when '8' then '1 a 6'
    end as consultas_pre_natal,
    {{ suslake.state_of("residencia") }} as uf_residencia,
    {{ suslake.municipality_columns("residencia", "municipio_residencia") }},
    {{ suslake.state_of("ocorrencia") }} as uf_ocorrencia,
    {{ suslake.municipality_columns("ocorrencia", "municipio_ocorrencia") }},
    {{ suslake.icd10_columns("anomalia") }},
    dataset,
    preliminar,
    _publication_id
from aged {{ suslake.place_joins() }} {{ suslake.icd10_join() }}
