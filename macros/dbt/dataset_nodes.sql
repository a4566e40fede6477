{# `given_definition`, with the YAML of the dataset's model as its description. #}
{% macro dataset_definition(dataset) %}
    {% set node = suslake.dataset_node(dataset) %}
    {% set described = suslake.node_definition(node) if node else none %}
    {% set definition = described if described and node.package_name != "suslake" else suslake.given_definition(dataset, described) %}
    {# An earlier version recorded definitions without the event of their shared block. #}
    {% set event = suslake.event_of(definition.row) %}
    {% do definition.row.update(event=event) if event %}
    {{ return(definition) }}
{% endmacro %}


{# Python reads the model's YAML. A model without one has no definition. #}
{% macro node_definition(node) %}
    {% if not node.patch_path %}
        {{ return(none) }}
    {% endif %}
    {% set arguments = suslake.literals([node.name, suslake.yaml_path(node)]) %}
    {% set definition = fromjson(suslake.fetched("select system.main.suslake_definition(" ~ arguments ~ ")")[0][0]) %}
    {% do exceptions.raise_compiler_error(definition.error) if "error" in definition %}
    {{ return(definition) }}
{% endmacro %}


{# A row's own event, or that of a shared block that it includes. An included dataset passes none on. #}
{% macro event_of(row) %}
    {% set events = [row.get("event")] %}
    {% for name in suslake.included_names(row) %}
        {% set block = graph.sources.get("source.suslake.shared_fields." ~ name) %}
        {% do events.append(block.config.meta.get("event")) if block %}
    {% endfor %}
    {{ return(events | select | first | default(none)) }}
{% endmacro %}


{% macro included_names(row) %}
    {% set names = row.get("includes") or [] %}
    {{ return([names] if names is string else names) }}
{% endmacro %}


{# Answers from the graph alone, which is quick. A dataset without a model's YAML may feed one. #}
{% macro may_feed_event(dataset) %}
    {% set node = suslake.dataset_node(dataset) %}
    {{ return(not node or not node.patch_path or suslake.event_of(node.config.meta)) }}
{% endmacro %}


{% macro dataset_node(dataset) %}
    {% for node in graph.nodes.values() if node.name == dataset and node.config.materialized == "publication" %}
        {{ return(node) }}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}
