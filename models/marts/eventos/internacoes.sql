with coded as (
    select
        * exclude (municipio_residencia, municipio_ocorrencia, cid10),
        _uf as uf,
        _ano as ano,
        _mes as mes,
        coalesce(numero_aih, tipo_aih) is null and coalesce(data_internacao, data_saida) is null as registro_vazio,
        {{ suslake.age_from_unit("unidade_idade", "idade") }} as idade_anos,
        {{ suslake.municipality_code("municipio_residencia") }} as residencia,
        {{ suslake.municipality_code("municipio_ocorrencia") }} as ocorrencia,
        {{ suslake.icd10_code("cid10") }} as diagnostico
    from {{ ref("stg_internacoes") }}
)

-- The joins are one-row lookups, whose columns only macros read. -- noqa: disable=RF02
select
    uf,
    ano,
    mes,
    {{ suslake.region_of("uf") }} as regiao,
    numero_aih,
    coalesce(tipo_aih <> 'Longa permanência', true) and not registro_vazio as nova_internacao,
    data_internacao,
    data_saida,
    idade_anos,
    {{ suslake.age_group("idade_anos") }} as faixa_etaria,
    {{ suslake.known("sexo") }} as sexo,
    {{ suslake.known("raca_cor") }} as raca_cor,
    {{ suslake.state_of("residencia") }} as uf_residencia,
    {{ suslake.municipality_columns("residencia", "municipio_residencia") }},
    {{ suslake.state_of("ocorrencia") }} as uf_ocorrencia,
    {{ suslake.municipality_columns("ocorrencia", "municipio_ocorrencia") }},
    cnes,
    {{ suslake.icd10_columns("diagnostico") }},
    cid9,
    procedimento,
    dias_permanencia,
    case desfecho when 'Com óbito' then true when 'Sem óbito' then false end as obito,
    valor_total,
    registro_vazio,
    dataset,
    preliminar,
    _publication_id
from coded {{ suslake.place_joins() }} {{ suslake.icd10_join() }}
