{# A query's result as a list of dicts. Going through JSON keeps dbt from guessing types. #}
{% macro rows(query, order_by="found") %}
    {% set result = suslake.fetched(
        "select coalesce(to_json(list(found order by " ~ order_by ~ ")), '[]')::varchar from (" ~ query ~ ") as found"
    ) %}
    {{ return(fromjson(result[0][0])) }}
{% endmacro %}


{% macro scalars(query) %}
    {{ return(suslake.rows("from (" ~ query ~ ") as single (value)") | map(attribute="value") | list) }}
{% endmacro %}


{# A variable of the session. The function's full name spares DuckDB a transaction on the lake to look for it. #}
{% macro variable(name) %}
    {{ return(suslake.fetched("select system.main.getvariable('" ~ name ~ "')")[0][0]) }}
{% endmacro %}


{# A statement's rows as tuples. `run_query` would make a typed table of them, which takes longer than most of our queries. #}
{% macro fetched(statement) %}
    {{ return(adapter.add_query(statement, auto_begin=false)[1].fetchall()) }}
{% endmacro %}
