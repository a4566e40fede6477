-- A parcela de cesáreas cresce com a idade da mãe?
select
    uf,
    ano,
    faixa_etaria_mae,
    count(*) as nascidos_vivos,
    100 * count(*) filter (where tipo_parto = 'Cesáreo') / count(*) as pct_cesareos
from {{ ref("nascimentos") }}
where tipo_parto is not null and faixa_etaria_mae is not null
group by uf, ano, faixa_etaria_mae
order by uf, ano, faixa_etaria_mae
