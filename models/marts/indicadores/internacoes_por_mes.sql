with billed as (
    select
        uf,
        ano,
        mes,
        count(*) as aihs,
        count(*) filter (where nova_internacao) as internacoes,
        sum(valor_total) as valor_total,
        sum(dias_permanencia)::bigint as dias_permanencia,
        count(*) filter (where obito) as obitos
    from {{ ref("internacoes") }}
    where not registro_vazio
    group by uf, ano, mes
)

select
    scopes.uf,
    scopes.ano,
    scopes.mes,
    coalesce(billed.aihs, 0) as aihs,
    coalesce(billed.internacoes, 0) as internacoes,
    if(billed.aihs is null, 0, billed.valor_total) as valor_total,
    if(billed.aihs is null, 0, billed.dias_permanencia) as dias_permanencia,
    coalesce(billed.obitos, 0) as obitos,
    billed.dias_permanencia / nullif(billed.internacoes, 0) as permanencia_media,
    scopes.preliminar,
    scopes.publicacao_repetida
from {{ suslake.loaded_scopes("internacoes") }} as scopes
left join billed on scopes.uf = billed.uf and scopes.ano = billed.ano and scopes.mes = billed.mes
