{# Without the dot, and without the X that pads a three-character code. #}
{% macro icd10_code(text) -%}
    nullif(regexp_extract(upper(replace({{ text }}, '.', '')), '^[A-Z]\d{2,3}'), '')
{%- endmacro %}


{% macro icd10_join() %}
    {% set chapter_of_category %}
        select categoria, {'capitulo': capitulo, 'nome': nome}
        from (select printf('%c%02d', 65 + range // 100, range % 100) as categoria from range(2600))
        inner join {{ ref("cid10_capitulos") }} on categoria between inicio and fim
    {% endset %}
    cross join {{ suslake.lookup_table(chapter_of_category) }} as _capitulos
{% endmacro %}


{% macro icd10_columns(code) -%}
    {%- set chapter = "(" ~ suslake.look_up("_capitulos", "left(" ~ code ~ ", 3)") ~ ")" -%}
    {{ code }} as cid10,
    {{ chapter }}.capitulo as capitulo_cid10,
    {{ chapter }}.nome as capitulo_cid10_nome
{%- endmacro %}
