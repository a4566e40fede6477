{% macro dataset_table(dataset) -%}
    lake.main.{{ suslake.identifier(dataset) }}
{%- endmacro %}


{% macro lake_tables(schema="main") %}
    {{ return(suslake.scalars(
        "select table_name from duckdb_tables() where database_name = 'lake' and schema_name = "
        ~ suslake.literal(schema)
    )) }}
{% endmacro %}


{# In table order. Empty while the dataset has no table. #}
{% macro table_columns(dataset) %}
    {% if dataset not in suslake.lake_tables() %}
        {{ return([]) }}
    {% endif %}
    {{ return(suslake.scalars("select list(column_name) from (describe " ~ suslake.dataset_table(dataset) ~ ")")[0]) }}
{% endmacro %}


{% macro own_columns() %}
    {{ return({
        "_uf": "varchar", "_ano": "integer", "_mes": "integer",
        "_source_release": "varchar", "_publication_id": "varchar",
    }) }}
{% endmacro %}
