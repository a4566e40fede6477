{#
    Lets a view read whichever datasets the lake holds when it is queried. Publication keeps their list in the SQL
    macro `manifest.described()`: `query()` takes constants and no tables, and a union view that publication kept
    instead would bind all its members again for each dataset imported.
#}
{% macro list_datasets(members, replace=true) -%}
    create {{ "or replace macro" if replace else "macro if not exists" }} lake.manifest.described() as from_json(
        {{ suslake.literal(tojson(members)) }}, '[{"dataset": "varchar", "includes": ["varchar"], "event": "varchar"}]'
    )
{%- endmacro %}


{# A user's own file is listed under no event, which keeps it out of the marts. #}
{% macro described_datasets() %}
    select
        dataset, coalesce(definition ->> '$.row.includes[*]', []) as includes,
        if(json_exists(definition, '$.row.like'), null, definition ->> '$.row.event.name') as event
    from manifest.datasets
{% endmacro %}


{# For views that are built before any dataset, or on a list from before there were events. #}
{% macro ensure_dataset_list() %}
    {% if suslake.attempt("select member['event'] from unnest(lake.manifest.described()) as listed (member)") %}
        {% set statement = suslake.list_datasets(suslake.rows(suslake.described_datasets())) %}
        {% do suslake.run_or_fail(suslake.transaction(statement, "List the datasets"), "prepare the lake") %}
    {% endif %}
{% endmacro %}


{#
    The union of `select <columns> from <schema>.<dataset>`, with the dataset's name as `_dataset`, over all datasets or
    those that feed an `event`. `empty` selects the columns that are there even when no dataset is. The `named` datasets
    come from their typed views instead, each with its own columns by their new names.
#}
{% macro across_datasets(schema, columns, empty, event=none, named={}) -%}
    query({{ suslake.literal("select '' as _dataset, " ~ empty ~ " where false") }} || coalesce(list_aggr([
        ' union all by name select ''' || replace(member['dataset'], '''', '''''') || ''' as _dataset, '
        || {{ suslake.literal(columns ~ " from " ~ schema ~ '."') }} || replace(member['dataset'], '"', '""') || '"'
        for member in lake.manifest.described()
        {%- if event %} if member['event'] = {{ suslake.literal(event) }}{% endif %}
        {%- if named %} and member['dataset'] not in ({{ suslake.literals(named) }}){% endif %}
    ], 'string_agg', ''), '')
    {%- for dataset, given in named.items() %}
    {%- set select %}
        union all by name select '{{ dataset }}' as _dataset, {{ suslake.own_columns() | join(", ") }},
        {%- for name, column in given.items() %} {{ suslake.identifier(column) }} as {{ name }},{% endfor %} from typed.{{ dataset }}
    {%- endset %}
    || if({{ suslake.is_held(dataset) }}, {{ suslake.literal(select) }}, '')
    {%- endfor %})
{%- endmacro %}


{# A dataset's rows, with these text fields at least. It has none until the lake holds the dataset. #}
{% macro rows_if_held(dataset, fields) -%}
    query(
        'select {% for field in fields %}null::varchar as {{ field }}, {% endfor %} where false' || if(
            {{ suslake.is_held(dataset) }}, ' union all by name from main.{{ dataset }}', ''
        )
    )
{%- endmacro %}


{% macro is_held(dataset) -%}
    len([1 for member in lake.manifest.described() if member['dataset'] = '{{ dataset }}']) > 0
{%- endmacro %}
