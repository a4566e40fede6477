{#
    `decoded.<dataset>` has those columns of the typed view that the dataset's `event` names, under the event's names.
    It reads the table itself, because a view on the typed one would build every label table for every question.
#}
{% macro decoded_view(definition, columns) %}
    {% set wanted = definition.row.event.columns %}
    {% set labelled = [] %}
    {% for name in columns if name ~ "_rotulo" in wanted.values() %}
        {% do labelled.append(name) %}
    {% endfor %}
    {% set tables = suslake.label_tables(definition, labelled) %}
    {% set typed = {} %}
    {% for field in suslake.view_fields(definition, columns, tables) %}
        {% do typed.update({field.name: field.value}) %}
        {% do typed.update({field.name ~ "_rotulo": field.label}) if field.label %}
    {% endfor %}

    create schema if not exists lake.decoded;
    create or replace view lake.decoded.{{ suslake.identifier(definition.name) }} as
    select
        {%- for name, typed_name in wanted | dictsort if typed_name in typed %}
        {{ typed[typed_name] }} as {{ suslake.identifier(name) }},
        {%- endfor %}
        {{ suslake.own_columns() | join(", ") }}
    from {{ suslake.dataset_table(definition.name) }} as _held {{ suslake.label_joins(tables) }}
{% endmacro %}
