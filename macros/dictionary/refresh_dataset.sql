{# Records the definition and rebuilds the dataset's views, only if either changed: each write is a snapshot. #}
{% macro refresh_dataset(definition) %}
    {% set columns = suslake.table_columns(definition.name) %}
    {% if not columns %}
        {{ return(none) }}
    {% endif %}
    {% set name = suslake.literal(definition.name) %}
    {% set views = suslake.dataset_views(definition, columns) %}
    {% set current = {"definition": tojson(definition, sort_keys=true), "views_hash": local_md5(views)} %}

    {% if suslake.rows("select definition, views_hash from manifest.datasets where dataset = " ~ name) != [current] %}
        {% set statements %}
            {{ suslake.repartition(definition) }};
            {{ views }};
            delete from manifest.datasets where dataset = {{ name }};
            insert into manifest.datasets
            values ({{ name }}, {{ suslake.literal(current.definition) }}, '{{ current.views_hash }}')
        {% endset %}
        {% do suslake.run_or_fail(
            suslake.transaction(statements, "Describe " ~ definition.name), "build the views of " ~ definition.name
        ) %}
    {% endif %}
{% endmacro %}


{% macro dataset_views(definition, columns) %}
    create schema if not exists lake.typed;
    create or replace view lake.typed.{{ suslake.identifier(definition.name) }} as
    select * from {{ suslake.dataset_table(definition.name) }}
{% endmacro %}
