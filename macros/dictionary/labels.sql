{#
    `labels.<archive>` stands between the typed views and a label archive. It is empty until the archive is
    published, so the two can arrive in either order.
#}
{% macro label_views(definition, columns, tables) %}
    {% if "tabela" in columns and "codigo" in columns and "rotulo" in columns %}
        create schema if not exists lake.labels;
        create or replace view lake.labels.{{ suslake.identifier(definition.name) }} as
        select tabela, codigo, {{ "codigo_fim" if "codigo_fim" in columns else "null::varchar" }} as codigo_fim,
            {# Two folders of an archive may hold a table of one name. The shorter path wins. #}
            arg_min(rotulo, ({{ "length(arquivo), arquivo" if "arquivo" in columns else "0" }}, rotulo)) as rotulo
        from {{ suslake.dataset_table(definition.name) }}
        where codigo is not null
        group by all;
    {% endif %}
    {% for table in tables %}
        create schema if not exists lake.labels;
        create view if not exists {{ suslake.label_archive(table) }} as
        select '' as tabela, '' as codigo, '' as codigo_fim, '' as rotulo where false;
    {% endfor %}
{% endmacro %}


{# The label tables that these columns name. #}
{% macro label_tables(definition, columns) %}
    {{ return(
        definition.columns | selectattr("name", "in", columns) | map(attribute="labels", default="")
        | select | unique(true) | sort(case_sensitive=true)
    ) }}
{% endmacro %}


{% macro label_archive(table) -%}
    lake.labels.{{ suslake.identifier(table.partition("/")[0]) }}
{%- endmacro %}


{# One row per label table, to follow a dataset's table in a from clause. #}
{% macro label_joins(tables) %}
    {% for table in tables %}
        {% set name = suslake.for_view(suslake.literal(table.partition("/")[2] | upper)) %}
        {% set rows = suslake.label_archive(table) ~ " where tabela = " ~ name %}
        cross join {{ suslake.lookup_table("select codigo, rotulo from " ~ rows ~ " and codigo_fim is null") }}
            as _codes_{{ loop.index0 }}
        cross join (
            select list((codigo, codigo_fim, rotulo) order by codigo, codigo_fim) as ranges
            from {{ rows }} and codigo_fim is not null
        ) as _ranges_{{ loop.index0 }}
    {% endfor %}
{% endmacro %}


{# The dictionary's own codes win, then the archive's exact code, then its ranges. #}
{% macro label_value(column, text, tables) -%}
    coalesce(
    {%- if column.get("codes") -%}
        {%- set cases %}
            {%- for code, label in column.codes | dictsort(true) %}
                {{- " " }}when {{ suslake.literal(code) }} then {{ suslake.literal(label) }}
            {%- endfor %}
        {%- endset -%}
        case {{ text }}{{ suslake.for_view(cases) }} end,
    {%- endif %}
    {%- if column.get("labels") in tables %}
        {%- set number = tables.index(column.labels) %}
        {{ suslake.look_up("_codes_" ~ number, text) }},
        list_filter(_ranges_{{ number }}.ranges, lambda _range: {{ text }} between _range[1] and _range[2])[1][3],
    {%- endif %} null::varchar)
{%- endmacro %}
