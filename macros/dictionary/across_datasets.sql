{#
    Lets a view read whichever datasets the lake holds when it is queried. Publication keeps their list in the SQL
    macro `manifest.described()`: `query()` takes constants and no tables, and a union view that publication kept
    instead would bind all its members again for each dataset imported.
#}
{% macro list_datasets(members, create="create or replace macro") -%}
    {{ create }} lake.manifest.described() as from_json(
        {{ suslake.literal(tojson(members)) }}, '[{"dataset": "varchar", "includes": ["varchar"]}]'
    )
{%- endmacro %}


{% macro described_datasets() %}
    select dataset, coalesce(definition ->> '$.row.includes[*]', []) as includes from manifest.datasets
{% endmacro %}


{# For models that may be built before any dataset. Creating what exists adds no snapshot. #}
{% macro ensure_dataset_list() %}
    {% if execute %}
        {% do suslake.ensure_manifest() %}
        {% set members = suslake.rows(suslake.described_datasets()) %}
        {% do suslake.run_or_fail(suslake.list_datasets(members, "create macro if not exists"), "prepare the lake") %}
    {% endif %}
{% endmacro %}


{#
    The union of `select <columns> from <schema>.<dataset>`, with the dataset's name as `_dataset`, over all datasets or
    those that include a shared block. `empty` selects the columns that are there even when no dataset is.
#}
{% macro across_datasets(schema, columns, empty, including=none) -%}
    query({{ suslake.literal("select '' as _dataset, " ~ empty ~ " where false") }} || coalesce(list_aggr([
        ' union all by name select ''' || replace(member['dataset'], '''', '''''') || ''' as _dataset, '
        || {{ suslake.literal(columns ~ " from " ~ schema ~ '."') }} || replace(member['dataset'], '"', '""') || '"'
        for member in lake.manifest.described()
        {%- if including %} if list_contains(member['includes'], {{ suslake.literal(including) }}){% endif %}
    ], 'string_agg', ''), ''))
{%- endmacro %}
