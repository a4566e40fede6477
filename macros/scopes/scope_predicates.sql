{# The one comparison of scopes. Pass "t._" for a dataset's table and "p." for a manifest table. #}
{% macro same_scope(left, right) -%}
    {%- for part in ["uf", "ano", "mes"] -%}
        {{ " and " if not loop.first }}{{ left }}{{ part }} is not distinct from {{ right }}{{ part }}
    {%- endfor -%}
{%- endmacro %}


{# A superset of `scopes` in plain constants, which lets DuckLake skip files. None means every scope. #}
{% macro near_scopes(scopes, prefix) -%}
    true
    {%- for part in ["uf", "ano", "mes"] if scopes is not none %}
        {%- set wanted = scopes | map(attribute=part) | list %}
        {%- if none not in wanted %}
            and {{ prefix }}{{ part }} in ({{ suslake.literals(wanted | unique | list) }})
        {%- endif %}
    {%- endfor %}
{%- endmacro %}


{% macro scope_label(prefix="") -%}
    coalesce(nullif(concat_ws(
        ' ', {{ prefix }}uf, {{ prefix }}ano || coalesce('-' || lpad({{ prefix }}mes::varchar, 2, '0'), '')
    ), ''), '(whole)')
{%- endmacro %}
