{# dbt rewrites a seed on every build. This leaves alone one whose rows are already in the lake. #}
{% materialization seed, adapter="duckdb" %}
    {% set seed = load_agate_table() %}
    {% set wanted = [] %}
    {% for row in seed.rows %}
        {% do wanted.append(row | map("string") | list) %}
    {% endfor %}
    {% if not should_full_refresh()
        and suslake.relation_columns(this) == seed.column_names | list
        and suslake.scalars("select [*columns(*)] from (select coalesce(columns(*)::varchar, 'None') from " ~ this ~ ")")
            | sort(case_sensitive=true) == wanted | sort(case_sensitive=true) %}
        {% do suslake.run_model_hooks(pre_hooks) %}
        {% do suslake.run_model_hooks(post_hooks, after=true) %}
        {% do store_result("agate_table", response="OK", agate_table=seed) %}
        {% do store_raw_result("main", message="unchanged", code="OK", rows_affected=none) %}
        {# As in steady_view, naming the relation would hide the schema's other seeds from dbt. #}
        {{ return({"relations": []}) }}
    {% endif %}
    {{ return(dbt.materialization_seed_default()) }}
{% endmaterialization %}
