{# Creates the dataset's table, or widens it. Source fields are text, so nothing a file holds is lost. #}
{% macro fit_table(definition, existing, new_fields) %}
    {% set table = suslake.dataset_table(definition.name) %}
    {% if existing %}
        {% for field in new_fields %}
            alter table {{ table }} add column {{ suslake.identifier(field) }} varchar;
        {% endfor %}
    {% else %}
        create table if not exists {{ table }} (
            {% for field in new_fields %}{{ suslake.identifier(field) }} varchar, {% endfor %}
            {% for name, type in suslake.own_columns().items() %}{{ name }} {{ type }}, {% endfor %}
        );
        {{ suslake.partition(definition) if definition.row.get("partition_by") }}
    {% endif %}
{% endmacro %}


{% macro partition(definition) %}
    {% set parts = definition.row.partition_by | default([]) %}
    alter table {{ suslake.dataset_table(definition.name) }}
    {% if parts %}
        set partitioned by (
            {%- for part in parts %}{{ suslake.identifier("_" ~ part.lstrip("_")) }}{{ ", " if not loop.last }}{% endfor -%}
        )
    {% else %}
        reset partitioned by
    {% endif %}
{% endmacro %}


{# A changed `partition_by` applies to the files written from now on. #}
{% macro repartition(definition) %}
    {% set recorded = suslake.recorded_definition(definition.name) %}
    {% if recorded and recorded.row.partition_by | default([]) != definition.row.partition_by | default([]) %}
        {{ suslake.partition(definition) }}
    {% endif %}
{% endmacro %}
