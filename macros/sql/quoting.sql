{% macro literal(value) -%}
    {%- if value is none -%}
        null
    {%- else -%}
        '{{ value | string | replace("'", "''") | replace("\x00", "") }}'
    {%- endif -%}
{%- endmacro %}


{% macro literals(values) -%}
    {%- for value in values %}{{ suslake.literal(value) }}{{ ", " if not loop.last }}{% else %}null{% endfor -%}
{%- endmacro %}


{% macro identifier(name) -%}
    "{{ name | replace('"', '""') }}"
{%- endmacro %}


{# DuckDB's file readers take patterns, and a folder may well be called `[2024]`. #}
{% macro exact_path(expression) -%}
    regexp_replace({{ expression }}, '([\[*?])', '[\1]', 'g')
{%- endmacro %}
