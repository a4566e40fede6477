{# A model selects staged packages. There is no full refresh: the lake holds history that staging does not. #}
{% materialization publication, adapter="duckdb" %}
    {% set policy = suslake.policy_override() %}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {% do suslake.ensure_manifest() %}
    {% set datasets = suslake.datasets_of(model.name) %}

    {% for dataset in datasets %}
        {% set definition = suslake.dataset_definition(dataset) %}
        {% do suslake.snapshot_staging(dataset) %}
        {% do suslake.publish_dataset(definition, sql, policy, create_empty=suslake.needs_table(model)) %}
    {% endfor %}

    {% set summary = suslake.summarise(datasets) %}
    {% if not summary and model.name in datasets %}
        {% do log(
            "Nothing is staged for " ~ model.name ~ ". To stage files, run: python -m loaders fetch "
            ~ model.name ~ " (see --help for its filters)", info=true
        ) %}
    {% endif %}
    {% do store_raw_result("main", message=summary or "nothing staged", code="OK", rows_affected=none) %}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
    {{ return({"relations": []}) }}
{% endmaterialization %}


{# Catalogue datasets get a table with their first rows, unless a mart reads them. #}
{% macro needs_table(node) %}
    {{ return(node.package_name != "suslake" or "core" in node.tags) }}
{% endmacro %}


{% macro policy_override() %}
    {% set policy = var("policy", none) %}
    {% if policy not in (none, "append", "skip_same", "error_if_exists", "replace") %}
        {% do exceptions.raise_compiler_error(
            "Unknown policy '" ~ policy ~ "'. Use append, skip_same, error_if_exists or replace."
        ) %}
    {% endif %}
    {{ return(policy) }}
{% endmacro %}
