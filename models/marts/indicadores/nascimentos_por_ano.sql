{% set counts = {
    "nascidos_vivos": "true",
    "com_peso": "peso_gramas is not null",
    "baixo_peso": "peso_gramas < 2500",
    "com_tipo_parto": "tipo_parto is not null",
    "cesareos": "tipo_parto = 'Cesáreo'",
    "com_consultas": "consultas_pre_natal is not null",
    "sem_pre_natal": "consultas_pre_natal = 'Nenhuma'",
    "pre_natal_7_mais": "consultas_pre_natal = '7 e mais'",
} %}

with births as (
    select
        {% for name, condition in counts.items() %}
            count(*) filter (where {{ condition }}) as {{ name }},
        {% endfor %}
        uf,
        ano
    from {{ ref("nascimentos") }}
    group by uf, ano
),

loaded as (
    select
        {% for name in counts %}
            coalesce(births.{{ name }}, 0) as {{ name }},
        {% endfor %}
        scopes.*
    from {{ suslake.loaded_scopes("nascimentos") }} as scopes
    left join births on scopes.uf = births.uf and scopes.ano = births.ano
)

select
    uf,
    ano,
    {{ suslake.birth_shares("") }},
    preliminar,
    publicacao_repetida
from loaded
