{# The datasets that a model answers for: its own, or for `other_datasets` all that no selected model takes. #}
{% macro datasets_of(model_name) %}
    {% if model_name != "other_datasets" %}
        {{ return([model_name]) }}
    {% endif %}
    {% if var("datasets", none) is not none %}
        {{ return([var("datasets")] if var("datasets") is string else var("datasets")) }}
    {% endif %}

    {% set known %}
        select dataset from manifest.datasets
        union
        select dataset from manifest.attempts
        union
        select parse_path(file)[-3]
        from glob({{ suslake.exact_path("getvariable('suslake_staging')") }} || '/*/*/manifest.json')
    {% endset %}
    {% set others = [] %}
    {% for dataset in suslake.scalars(known) %}
        {% set node = suslake.dataset_node(dataset) %}
        {% if not (node and node.unique_id in selected_resources) %}
            {% do others.append(dataset) %}
        {% endif %}
    {% endfor %}
    {{ return(others) }}
{% endmacro %}
