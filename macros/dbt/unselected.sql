{# The datasets that a model answers for: its own, or for `other_datasets` all that no selected model takes. #}
{% macro datasets_of(model_name) %}
    {% if model_name != "other_datasets" %}
        {{ return([model_name]) }}
    {% endif %}
    {% set named = suslake.our_var("datasets") %}
    {% if named is not none %}
        {{ return([named] if named is string else named) }}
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


{#
    Those of `other_datasets` that another node of this run reads, by `ref` or through an event or a list of codes.
    dbt does not order a node after a parent that is not selected, so `start_run` publishes these first.
#}
{% macro published_first() %}
    {% if "model.suslake.other_datasets" not in selected_resources %}
        {{ return([]) }}
    {% endif %}
    {% set first = [] %}
    {% for id in suslake.read_by_name() if id not in selected_resources and id in graph.nodes %}
        {% do first.append(graph.nodes[id].name) if graph.nodes[id].config.materialized == "publication" %}
    {% endfor %}
    {% set naming = suslake.list_providers(suslake.code_lists()) %}
    {% for dataset in suslake.datasets_of("other_datasets") if dataset not in first %}
        {% do first.append(dataset) if dataset in naming or suslake.may_feed_event(dataset) %}
    {% endfor %}
    {{ return(first) }}
{% endmacro %}


{# Stands in for the dataset's own model, hooks included. #}
{% macro publish_unselected(dataset) %}
    {% set node = suslake.dataset_node(dataset) %}
    {% set as_this = "{" ~ "% set this = api.Relation.create('lake', 'main', " ~ tojson(dataset) ~ ") %" ~ "}" %}
    {% do suslake.run_model_hooks(node.config["pre-hook"], prefix=as_this) if node %}
    {% do suslake.publish(
        suslake.dataset_definition(dataset), suslake.our_var("policy"), create_empty=node and suslake.needs_table(node)
    ) %}
    {% do suslake.run_model_hooks(node.config["post-hook"], after=true, prefix=as_this) if node %}
{% endmacro %}


{% macro selected_nodes() %}
    {% set selected = set(selected_resources) %}
    {{ return(graph.nodes.values() | selectattr("unique_id", "in", selected) | list) }}
{% endmacro %}


{# What the run's nodes `ref`. Our own models read only the datasets that the lake has, so they do not count. #}
{% macro read_by_name() %}
    {% set parents, ours = [], ("subjects", "reference", "indicators") %}
    {% for node in suslake.selected_nodes() if node.package_name != "suslake" or node.fqn[1] not in ours %}
        {% do parents.extend(node.depends_on.nodes) if node.resource_type in ("model", "snapshot") %}
    {% endfor %}
    {{ return(parents | unique | list) }}
{% endmacro %}
