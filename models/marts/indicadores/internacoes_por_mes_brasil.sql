select
    ano,
    mes,
    sum(aihs)::bigint as aihs,
    sum(internacoes)::bigint as internacoes,
    sum(valor_total) as valor_total,
    sum(dias_permanencia)::bigint as dias_permanencia,
    sum(obitos)::bigint as obitos,
    sum(dias_permanencia) / nullif(sum(internacoes), 0) as permanencia_media,
    {{ suslake.national_flags() }}
from {{ ref("internacoes_por_mes") }}
group by ano, mes
