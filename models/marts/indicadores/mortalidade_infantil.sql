with infant_deaths as (
    select
        uf,
        ano,
        count(*) as total,
        count(*) filter (where periodo_infantil = 'Neonatal precoce') as precoces,
        count(*) filter (where periodo_infantil = 'Neonatal tardio') as tardios,
        count(*) filter (where periodo_infantil = 'Pós-neonatal') as pos_neonatais
    from {{ ref("obitos") }}
    where idade_anos = 0 and not obito_fetal
    group by uf, ano
),

deaths as (
    select
        scopes.*,
        coalesce(infant_deaths.total, 0) as total,
        coalesce(infant_deaths.precoces, 0) as precoces,
        coalesce(infant_deaths.tardios, 0) as tardios,
        coalesce(infant_deaths.pos_neonatais, 0) as pos_neonatais
    from {{ suslake.loaded_scopes("obitos") }} as scopes
    left join infant_deaths on scopes.uf = infant_deaths.uf and scopes.ano = infant_deaths.ano
),

counts as (
    select
        coalesce(deaths.uf, births.uf) as uf,
        coalesce(deaths.ano, births.ano) as ano,
        deaths.total as obitos_infantis,
        births.nascidos_vivos,
        deaths.precoces as obitos_neonatais_precoces,
        deaths.tardios as obitos_neonatais_tardios,
        deaths.precoces + deaths.tardios as obitos_neonatais,
        deaths.pos_neonatais as obitos_pos_neonatais,
        coalesce(deaths.preliminar or births.preliminar, false) as preliminar,
        coalesce(deaths.publicacao_repetida or births.publicacao_repetida, false) as publicacao_repetida
    from deaths
    full join {{ ref("nascimentos_por_ano") }} as births on deaths.uf = births.uf and deaths.ano = births.ano
)

select
    uf,
    ano,
    {{ suslake.infant_rates("") }},
    preliminar,
    publicacao_repetida
from counts
