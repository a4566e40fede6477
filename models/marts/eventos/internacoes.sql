{% set fields = "n_aih ident dt_inter dt_saida cod_idade idade sexo raca_cor munic_res munic_mov cnes diag_princ"
    ~ " proc_rea dias_perm morte val_tot" %}

with eras as (
    {% for dataset, icd in [
        ("sih_aih_reduzida", 10), ("sih_aih_reduzida_1998_2007", 10), ("sih_aih_reduzida_1992_1997", 9),
    ] %}
        select
            _uf as uf,
            _ano as ano,
            _mes as mes,
            {{ fields.split() | join(", ") }},
            {{ icd }} as revisao_cid,
            {{ suslake.provenance_columns(suslake.literal(dataset)) }}
        from {{ suslake.with_fields(ref(dataset), fields) }}
        {{ "union all" if not loop.last }}
    {% endfor %}
),

decoded as (
    select
        *,
        {{ suslake.age_from_unit("cod_idade", "idade") }} as idade_anos,
        {{ suslake.municipality_code("munic_res") }} as residencia,
        {{ suslake.municipality_code("munic_mov") }} as ocorrencia,
        if(revisao_cid = 10, {{ suslake.icd10_code("diag_princ") }}, null) as diagnostico
    from eras
)

-- The joins are one-row lookups, whose columns only macros read. -- noqa: disable=RF02
select
    uf,
    ano,
    mes,
    {{ suslake.region_of("uf") }} as regiao,
    n_aih as numero_aih,
    coalesce(ident <> '5', true) as nova_internacao,
    {{ suslake.as_date("dt_inter", ["%Y%m%d", "%y%m%d"], "ano") }} as data_internacao,
    {{ suslake.as_date("dt_saida", ["%Y%m%d", "%y%m%d"], "ano") }} as data_saida,
    idade_anos,
    {{ suslake.age_group("idade_anos") }} as faixa_etaria,
    {{ suslake.sex("sexo", female=["2", "3", "F"]) }} as sexo,
    {{ suslake.race("raca_cor", amarela="4", parda="3") }} as raca_cor,
    {{ suslake.state_of("residencia") }} as uf_residencia,
    {{ suslake.municipality_columns("residencia", "municipio_residencia") }},
    {{ suslake.state_of("ocorrencia") }} as uf_ocorrencia,
    {{ suslake.municipality_columns("ocorrencia", "municipio_ocorrencia") }},
    cnes,
    {{ suslake.icd10_columns("diagnostico") }},
    if(revisao_cid = 9, diag_princ, null) as cid9,
    proc_rea as procedimento,
    {{ suslake.as_integer("dias_perm") }} as dias_permanencia,
    case morte when '1' then true when '0' then false end as obito,
    {{ suslake.as_decimal("val_tot") }} as valor_total,
    dataset,
    preliminar,
    _publication_id
from decoded {{ suslake.place_joins() }} {{ suslake.icd10_join() }}
