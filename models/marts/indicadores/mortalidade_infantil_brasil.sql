with states as (
    select
        *,
        obitos_infantis is not null and nascidos_vivos is not null as has_both
    from {{ ref("mortalidade_infantil") }}
),

-- Both sides of a rate must cover the same states. Where no state has both, the counts stand without a rate.
counted as (
    select * from states
    qualify has_both or uf = 'IG' or not bool_or(has_both) over (partition by ano)
)

select
    ano,
    {{ suslake.infant_rates("sum", has_rate="bool_or(has_both)") }},
    {{ suslake.national_flags("has_both") }}
from counted
group by ano
