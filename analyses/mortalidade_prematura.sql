-- Quantas pessoas de 30 a 69 anos morrem de doença circulatória, câncer, diabetes ou doença respiratória crônica?
select *
from ({{ suslake.mortality_rates(
    by=["uf"],
    where="idade_anos between 30 and 69",
    deaths_where="cid10 similar to '(I|C|E1[0-4]|J[3-9]).*' and cid10 not like 'J99%'",
) }})
where taxa_padronizada is not null
order by uf, ano
