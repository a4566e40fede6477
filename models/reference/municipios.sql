with listed as (
    select
        muncod as municipio,
        max(muncoddv) as municipio_7,
        max(munnome) as nome,
        max(munsinon) as sinonimos
    from {{ suslake.with_fields(ref("ibge_municipios"), "muncod muncoddv munnome munsinon") }}
    where muncod is not null
    group by muncod
),

synonym_ranges as (
    select
        municipio,
        unnest(regexp_extract_all(sinonimos, '\d{6}(-\d{6})?')) as faixa
    from listed
),

codes as (
    select
        municipio,
        municipio as codigo
    from listed
    union all
    select
        municipio,
        printf('%06d', unnest(generate_series(left(faixa, 6)::integer, right(faixa, 6)::integer))) as codigo
    from synonym_ranges
),

-- A code with a row of its own is not read as another's synonym.
resolved as (
    select
        codigo,
        if(bool_or(codigo = municipio), codigo, min(municipio)) as municipio
    from codes
    group by codigo
)

select
    resolved.codigo,
    listed.municipio,
    listed.municipio_7,
    listed.nome,
    ufs.uf
from resolved
inner join listed on resolved.municipio = listed.municipio
left join {{ ref("ufs") }} as ufs on left(listed.municipio, 2) = ufs.codigo
