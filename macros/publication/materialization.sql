{# A model selects staged packages. There is no full refresh: the lake holds history that staging does not. #}
{% materialization publication, adapter="duckdb" %}
    {% set datasets = suslake.datasets_of(model.name) %}
    {% do suslake.run_model_hooks(pre_hooks) %}
    {% if model.name in datasets %}
        {% do suslake.publish(
            suslake.dataset_definition(model.name), suslake.our_var("policy"), sql, suslake.needs_table(model)
        ) %}
    {% else %}
        {% for dataset in datasets | reject("in", suslake.published_first()) %}
            {% do suslake.publish_unselected(dataset) %}
        {% endfor %}
    {% endif %}
    {% do suslake.run_model_hooks(post_hooks, after=true) %}

    {% set summary = suslake.summarise(datasets) %}
    {% if not summary and model.name in datasets %}
        {% do log(
            "Nothing is staged for " ~ model.name ~ ". To stage files, run: python -m loaders fetch "
            ~ model.name ~ " (see --help for its filters)", info=true
        ) %}
    {% endif %}
    {% do store_raw_result("main", message=summary or "nothing staged", code="OK", rows_affected=none) %}
    {{ return({"relations": []}) }}
{% endmaterialization %}


{# A catalogue dataset gets its table with its first rows, unless it is a core one or a model reads it by name. #}
{% macro needs_table(node) %}
    {{ return(node.package_name != "suslake" or "core" in node.tags or node.unique_id in suslake.read_by_name()) }}
{% endmacro %}
