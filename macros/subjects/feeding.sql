{# A query of the datasets that feed an event when it runs, and of those that are `named`. #}
{% macro event_datasets(event, named=[]) -%}
    select unnest([
        member['dataset'] for member in lake.manifest.described()
        if member['event'] = {{ suslake.literal(event) }}{{ " or member['dataset'] in (" ~ suslake.literals(named) ~ ")" if named }}
    ])
{%- endmacro %}


{# Brings the decoded views up to today's YAML, even those of datasets that the run does not select. #}
{% macro refresh_events() %}
    {% for row in suslake.rows("select dataset, md5(definition) as recorded from manifest.datasets")
        if suslake.may_feed_event(row.dataset) %}
        {% set definition = suslake.dataset_definition(row.dataset) %}
        {% if "event" in definition.row and local_md5(tojson(definition, sort_keys=true)) != row.recorded %}
            {% do suslake.refresh_dataset(definition) %}
        {% endif %}
    {% endfor %}
    {% do suslake.ensure_dataset_list() %}
{% endmacro %}


{# A dictionary has a label for the code that means "unknown". In a mart, unknown is NULL. #}
{% macro known(label) -%}
    case when {{ label }} not in ('Ignorado', 'Ignorada', 'Sem informação', 'Não informado') then {{ label }} end
{%- endmacro %}
