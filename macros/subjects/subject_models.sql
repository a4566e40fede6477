{# What the two models of a subject call. docs/subjects.md shows them. #}

{# The rows of the subject's datasets, with the `inputs` that its YAML declares. #}
{% macro subject_inputs(name) %}
    {%- if not execute %}
        {%- do config(materialized="steady_view", schema="intermediate" if model.package_name == "suslake" else none) %}
        {%- do suslake.depend_on_datasets_of(name) %}
        {%- for dataset in suslake.declared(name).get("datasets") or [] %}
            {%- do suslake.depend_on(dataset) %}
        {%- endfor %}
    {%- endif %}
    {{- return(suslake.from_python("subject_inputs", name=name)) }}
{%- endmacro %}


{# Where a record came from. When a question names a dataset's own columns, they are passed on here too. #}
{% macro origin_columns() -%}
    coded.dataset, coded.preliminar, coded._publication_id
{%- endmacro %}


{# The subject's own SQL, with names, regions and groups looked up. #}
{% macro subject_mart(name) %}
    {%- if not execute %}
        {%- do config(materialized="steady_view", schema="marts" if model.package_name == "suslake" else none) %}
        {%- do suslake.depend_on("int_" ~ name) %}
        {%- do suslake.depend_on_lookups_of(name) %}
    {%- endif %}
    {{- return(suslake.from_python("subject_mart", name=name)) }}
{%- endmacro %}
