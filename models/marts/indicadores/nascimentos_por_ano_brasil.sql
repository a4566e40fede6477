select
    ano,
    {{ suslake.birth_shares("sum") }},
    {{ suslake.national_flags() }}
from {{ ref("nascimentos_por_ano") }}
group by ano
