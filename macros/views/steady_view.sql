{#
    A view that is replaced in one commit, and only when its SQL changed. dbt's own drops and creates it on every
    build: readers can meet the gap, and each build leaves snapshots.
#}
{% materialization steady_view, adapter="duckdb" %}
    {% set view = this.incorporate(type="view") %}
    {# DuckLake takes no comment on a view's columns, so `persist_docs` keeps the view's own description alone. #}
    {% set stamp = (model.description ~ "\n" if config.persist_relation_docs() else "") ~ suslake.view_stamp(model.name, sql) %}
    {% do suslake.run_model_hooks(pre_hooks) %}
    {% do get_assert_columns_equivalent(sql) if config.get("contract").enforced %}
    {% set unchanged = stamp in suslake.scalars(
        "select comment from duckdb_views() where database_name = " ~ suslake.literal(view.database)
        ~ " and schema_name = " ~ suslake.literal(view.schema) ~ " and view_name = " ~ suslake.literal(view.identifier)
    ) %}
    {% if not unchanged %}
        {% do suslake.run_or_fail(suslake.transaction(suslake.stamped_view(view, sql, stamp), "Build " ~ view.identifier), "build " ~ view) %}
    {% endif %}
    {% do store_raw_result("main", message="unchanged" if unchanged else "OK", code="OK", rows_affected=none) %}
    {% do suslake.run_model_hooks(post_hooks, after=true) %}
    {# dbt would take a schema in which it is told of one relation as listed, and as holding no other. #}
    {{ return({"relations": []}) }}
{% endmaterialization %}
