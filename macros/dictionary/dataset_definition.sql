{#
    A dataset's row and dictionary: {name, description, row, columns}. One that a user put in the place of the
    catalogue's holds until they reset it. Otherwise it is `described`, which the caller read from the YAML, or else what
    `fetch` left beside the packages, or else what the lake recorded.
#}
{% macro given_definition(dataset, described=none) %}
    {{ return(
        suslake.replacing_definition(dataset)
        or described
        or suslake.staged_definition(dataset)
        or suslake.recorded_definition(dataset)
        or {"name": dataset, "description": "", "row": {}, "columns": []}
    ) }}
{% endmacro %}


{# A fetch that resets the dictionary stages one whose `replaces_catalogue` is false. #}
{% macro replacing_definition(dataset) %}
    {% set staged = suslake.staged_definition(dataset) %}
    {% set latest = staged if "replaces_catalogue" in staged else suslake.recorded_definition(dataset) %}
    {{ return(latest if latest and latest.get("replaces_catalogue") else none) }}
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
