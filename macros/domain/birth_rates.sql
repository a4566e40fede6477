{# Counts with their rates, for a state's row (`total` is "") and for Brazil's (`total` is "sum"). #}

{% macro infant_rates(total, has_rate="true") -%}
    {{ total }}(obitos_infantis)::bigint as obitos_infantis,
    {{ total }}(nascidos_vivos)::bigint as nascidos_vivos,
    {%- for deaths, rate in [
        ("obitos_infantis", "taxa_por_mil"),
        ("obitos_neonatais", "taxa_neonatal"),
        ("obitos_neonatais_precoces", "taxa_neonatal_precoce"),
        ("obitos_neonatais_tardios", "taxa_neonatal_tardia"),
        ("obitos_pos_neonatais", "taxa_pos_neonatal"),
    ] %}
    {{ total ~ "(" ~ deaths ~ ")::bigint as " ~ deaths ~ "," if not loop.first }}
    if({{ has_rate }}, 1000 * {{ total }}({{ deaths }}) / nullif({{ total }}(nascidos_vivos), 0), null) as {{ rate }}
    {{- "," if not loop.last }}
    {%- endfor %}
{%- endmacro %}


{# A share leaves out the births whose value is unknown. With none known, the count is unknown too. #}
{% macro birth_shares(total) -%}
    {{ total }}(nascidos_vivos)::bigint as nascidos_vivos
    {%- for known, parts in [
        ("com_peso", ["baixo_peso"]),
        ("com_tipo_parto", ["cesareos"]),
        ("com_consultas", ["sem_pre_natal", "pre_natal_7_mais"]),
    ] %},
    {{ total }}({{ known }})::bigint as {{ known }}
        {%- for part in parts %},
    if({{ total }}({{ known }}) = 0 and {{ total }}(nascidos_vivos) > 0, null, {{ total }}({{ part }}))::bigint as {{ part }},
    100 * {{ total }}({{ part }}) / nullif({{ total }}({{ known }}), 0) as pct_{{ part }}
        {%- endfor %}
    {%- endfor %}
{%- endmacro %}
