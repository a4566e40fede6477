{#
    A dataset's row and dictionary: {name, description, row, columns}. It comes from the dataset's model, or else
    from what `fetch` left beside the packages, or else from what the lake recorded.
#}
{% macro dataset_definition(dataset) %}
    {% set node = suslake.dataset_node(dataset) %}
    {% if not node %}
        {{ return(
            suslake.staged_definition(dataset)
            or suslake.recorded_definition(dataset)
            or {"name": dataset, "description": "", "row": {}, "columns": []}
        ) }}
    {% endif %}

    {% set row = suslake.plain_meta(node.config.meta, ["includes", "partition_by", "references"]) %}
    {% set columns = {} %}
    {% for holder in row.includes | default([]) + [none] %}
        {% for column in (suslake.included_node(holder) if holder else node).columns.values() %}
            {% set name = column.name | trim | lower %}
            {% set meta = suslake.plain_meta(dict(column.meta, **column.config.meta), ["unknown"]) %}
            {% do columns.update({name: dict(meta, name=name, description=column.description)}) %}
        {% endfor %}
    {% endfor %}
    {{ return({"name": dataset, "description": node.description, "row": row, "columns": columns.values() | list}) }}
{% endmacro %}


{# As Python reads the same YAML: no empty keys, codes as text, and a list where one value stands for a list. #}
{% macro plain_meta(meta, lists) %}
    {% set plain = {} %}
    {% for key, value in meta.items() if value is not none %}
        {% if key == "codes" %}
            {% set value = dict(zip(value.keys() | map("string"), value.values() | map("string"))) %}
        {% elif key in lists %}
            {% set value = ([value] if value is string or value is number else value) | map("string") | list %}
        {% endif %}
        {% do plain.update({key: value}) %}
    {% endfor %}
    {{ return(plain) }}
{% endmacro %}


{% macro dataset_node(dataset) %}
    {% for node in graph.nodes.values() if node.name == dataset and node.config.materialized == "publication" %}
        {{ return(node) }}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}


{% macro included_node(name) %}
    {% set node = graph.sources.get("source.suslake.shared_fields." ~ name) or suslake.dataset_node(name) %}
    {% if not node %}
        {% do exceptions.raise_compiler_error("includes: '" ~ name ~ "' is neither a dataset nor a shared block.") %}
    {% endif %}
    {{ return(node) }}
{% endmacro %}


{% macro staged_definition(dataset) %}
    {% set path = "getvariable('suslake_staging') || " ~ suslake.literal("/" ~ dataset ~ "/dataset.json") %}
    {% set found = suslake.scalars(
        "select content from read_text(" ~ suslake.exact_path(path) ~ ") where json_valid(content)"
    ) %}
    {% set definition = fromjson(found[0]) if found else {} %}
    {% do definition.pop("format_version", none) %}
    {{ return(definition) }}
{% endmacro %}


{% macro recorded_definition(dataset) %}
    {% set found = suslake.scalars("select definition from manifest.datasets where dataset = " ~ suslake.literal(dataset)) %}
    {{ return(fromjson(found[0]) if found else none) }}
{% endmacro %}
