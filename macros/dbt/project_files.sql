{#
    The things that dbt's documented context cannot do. They reach dbt's own objects through `ref`, which
    holds for the versions that dbt_project.yml allows. The tests of the lineage and the docs site guard them.
#}

{# While dbt parses, `graph` is empty. So the datasets that feed an event are found in the YAML that it has read. #}
{% macro depend_on_datasets_of(event) %}
    {% set files = [] if execute else builtins.ref.manifest.files.values() | list %}
    {% set models = files | selectattr("parse_file_type", "eq", "model") | map(attribute="path.relative_path") | list %}
    {% set names = modules.re.findall("(\\w+)\\.sql", models | join(" ")) %}
    {% set described = files | selectattr("dfy") | list %}

    {% set blocks = [] %}
    {% for file in described if file.project_name == "suslake" %}
        {% for block in file.dfy.get("sources", []) | sum(attribute="tables", start=[]) %}
            {% do blocks.append(block.name) if suslake.written_meta(block).get("event", {}).name == event %}
        {% endfor %}
    {% endfor %}

    {% for file in described %}
        {% for entry in file.dfy.get("models") or [] if entry.name in names %}
            {% set meta = suslake.written_meta(entry) %}
            {% if (meta.event.name == event if meta.event else suslake.included_names(meta) | select("in", blocks) | list) %}
                {% do ref(file.project_name, entry.name) %}
            {% endif %}
        {% endfor %}
    {% endfor %}
{% endmacro %}


{#
    The `meta` of one of our models, and that of each of its columns. Outside dbt, Python reads the same YAML under these
    two names.
#}
{% macro declared(model_name) %}
    {{ return(suslake.written_meta(suslake.model_entry(model_name))) }}
{% endmacro %}


{% macro declared_columns(model_name) %}
    {% set columns, listed = {}, suslake.model_entry(model_name).columns %}
    {% for column in (listed.values() if listed is mapping else listed) %}
        {% do columns.update({column.name: dict(suslake.written_meta(column), description=column.description)}) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}


{# `graph` is empty while dbt parses. A unit test has neither it nor the files. #}
{% macro model_entry(model_name) %}
    {% if graph.get("nodes") %}
        {{ return(graph.nodes["model.suslake." ~ model_name]) }}
    {% endif %}
    {% for file in builtins.ref.manifest.files.values() | selectattr("dfy") | selectattr("project_name", "eq", "suslake") %}
        {% for entry in file.dfy.get("models") or [] if entry.name == model_name %}
            {{ return(entry) }}
        {% endfor %}
    {% endfor %}
    {% do exceptions.raise_compiler_error("A unit test cannot read suslake's YAML. Override the suslake macro that the model calls.") %}
{% endmacro %}


{# The edge to a dataset that is named in a question. One that was imported with --dataset-file has no model. #}
{% macro depend_on_dataset(name) %}
    {% for file in ([] if execute else builtins.ref.manifest.files.values() | selectattr("parse_file_type", "eq", "model"))
        if modules.re.split("[/\\\\]", file.path.relative_path)[-1] == name ~ ".sql" %}
        {% do ref(file.project_name, name) %}
    {% endfor %}
{% endmacro %}


{% macro written_meta(entry) %}
    {{ return(dict(entry.get("meta") or {}, **(entry.get("config") or {}).get("meta") or {})) }}
{% endmacro %}


{# The file that describes a node, in whichever project or package holds it. #}
{% macro yaml_path(node) %}
    {% set package, path = node.patch_path.split("://", 1) %}
    {{ return(builtins.ref.config.load_dependencies()[package].project_root ~ "/" ~ path) }}
{% endmacro %}


{# The docs site shows only the columns that dbt parsed. For this run alone, each dataset gets its whole dictionary. #}
{% macro show_dictionaries() %}
    {% for node in graph.nodes.values() if node.config.materialized == "publication" and node.name != "other_datasets" %}
        {% set definition = suslake.node_definition(node) %}
        {% do suslake.show_columns(node.unique_id, definition.columns) if definition %}
    {% endfor %}
{% endmacro %}


{#
    Gives a node these columns in the docs site, in this order. Each has a `name` and a `description`, and its other keys
    are its `meta`. A column that the node itself describes stays as dbt parsed it.
#}
{% macro show_columns(unique_id, columns) %}
    {% set nodes = builtins.ref.manifest.nodes %}
    {# Jinja cannot import dbt's class of columns, but any column can make another. #}
    {% set any_column = (nodes.values() | selectattr("columns") | first).columns.values() | first %}
    {% set shown = nodes[unique_id].columns %}
    {% set parsed = dict(zip(shown | map("lower"), shown.values())) %}
    {% do shown.clear() %}
    {% for column in columns %}
        {% set meta = dict(column) %}
        {% set given = {"name": meta.pop("name"), "description": meta.pop("description"), "meta": meta, "config": {"meta": meta}} %}
        {% set own = parsed.get(column.name) %}
        {% do shown.update({column.name: own if own and own.description else any_column.from_dict(given)}) %}
    {% endfor %}
{% endmacro %}
