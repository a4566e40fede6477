-- Que municípios do Acre tiveram a maior mortalidade em 2019, descontada a estrutura etária?
select *
from ({{ suslake.mortality_rates(
    by=["uf", "municipio_residencia", "municipio_residencia_nome"],
    where="uf = 'AC' and ano = 2019",
) }})
order by taxa_padronizada desc nulls last
