{# A query's result as a list of dicts. Going through JSON keeps dbt from guessing types. #}
{% macro rows(query, order_by="found") %}
    {% set result = run_query(
        "select coalesce(to_json(list(found order by " ~ order_by ~ ")), '[]')::varchar from (" ~ query ~ ") as found"
    ) %}
    {{ return(fromjson(result[0][0])) }}
{% endmacro %}


{% macro scalars(query) %}
    {{ return(suslake.rows("from (" ~ query ~ ") as single (value)") | map(attribute="value") | list) }}
{% endmacro %}
