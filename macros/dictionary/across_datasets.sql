{#
    What reads many datasets at once, kept current by publication:
    `across.quality()` has every dataset's quality counts, and `across.including_<block>(columns)` those columns of
    the typed view of every dataset that includes the block. They are table macros because creating a view would
    bind all its members, once for each dataset imported.
#}
{% macro across_datasets(members, blocks, replace=true) %}
    {% set create = "create or replace macro" if replace else "create macro if not exists" %}
    create schema if not exists lake.across;
    {{ create }} lake.across.quality() as table
    select
        '' as dataset, '' as uf, 0 as ano, 0 as mes, '' as column_name,
        0::bigint as rows, 0::bigint as blanks, 0::bigint as failed_casts, 0::bigint as unlabelled
    where false
    {% for member in members %}
        union all select {{ suslake.literal(member.dataset) }}, * from quality.{{ suslake.identifier(member.dataset) }}
    {% endfor %};

    {% for block in blocks %}
        {{ create }} lake.across.{{ suslake.identifier("including_" ~ block) }}(wanted) as table
        select '' as _dataset where false
        {% for member in members if block in member.includes %}
            union all by name
            select {{ suslake.literal(member.dataset) }} as _dataset, columns(lambda name: list_contains(wanted, name))
            from typed.{{ suslake.identifier(member.dataset) }}
        {% endfor %};
    {% endfor %}
{% endmacro %}


{% macro described_datasets() %}
    select dataset, coalesce(definition ->> '$.row.includes[*]', []) as includes from manifest.datasets
{% endmacro %}


{# For models that may be built before any dataset. Creating what exists adds no snapshot. #}
{% macro ensure_across_datasets(blocks=[]) %}
    {% if execute %}
        {% do suslake.ensure_manifest() %}
        {% do suslake.run_or_fail(suslake.across_datasets([], blocks, replace=false), "prepare the lake") %}
    {% endif %}
{% endmacro %}
