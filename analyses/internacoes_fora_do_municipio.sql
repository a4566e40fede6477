-- Em que capítulos da CID-10 o paciente mais se interna fora do município onde mora?
select
    uf,
    ano,
    capitulo_cid10_nome,
    count(*) as internacoes,
    100 * count(*) filter (where municipio_residencia <> municipio_ocorrencia) / count(*) as pct_fora
from {{ ref("internacoes") }}
where nova_internacao and capitulo_cid10 is not null
group by uf, ano, capitulo_cid10_nome
order by uf asc, ano asc, pct_fora desc
