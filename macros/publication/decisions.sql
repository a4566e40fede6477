{# The policies. One row per package of the batch that is still to be settled. #}
{% macro decisions(dataset, scopes) %}
    with active as (
        select uf, ano, mes, list(distinct [source_sha256, parser_version]) as editions
        from manifest.publications
        where dataset = {{ suslake.literal(dataset) }} and active
        group by all
    ),

    decided as (
        select
            package.*,
            state.unmanaged_rows,
            state.missing_rows,
            case
                when package.kind = 'failure' then 'not_staged'
                when package.kind = 'confirmation' then 'unchanged'
                when package.superseded then 'superseded'
                when package.publication_id in (select publication_id from manifest.publications) then 'already_published'
                when package.policy = 'append' then 'append'
                when state.unmanaged_rows > 0 then 'unmanaged_rows'
                when coalesce(state.publications, 0) = 0 then 'append'
                when package.policy = 'error_if_exists' then 'scope_exists'
                when package.policy = 'replace' and package.rows = 0 and state.recorded_rows > 0 then 'empty_replacement'
                when package.policy = 'replace' then 'replace'
                when state.missing_rows > 0 then 'missing_rows'
                when active.editions = [[package.source_sha256, package.parser_version]] then 'unchanged'
                when package.policy = 'default' then 'left_as_is'
                else 'source_differs'
            end as decision
        from temp.batch as package
        left join ({{ suslake.scope_state(dataset, scopes) }}) as state
            on {{ suslake.same_scope("package.", "state.") }}
        left join active on {{ suslake.same_scope("package.", "active.") }}
        where package.package_id not in (
            select package_id from manifest.packages where consumed and package_id is not null
        )
    )

    select
        * exclude (unmanaged_rows, missing_rows) replace (
            coalesce(code, decision) as code,
            coalesce(reason, {{ suslake.decision_reason() }}) as reason
        ),
        case
            when decision in ('append', 'replace') then 'published'
            when decision in ('unchanged', 'left_as_is', 'already_published') then 'skipped'
            when decision = 'superseded' then 'superseded'
            when decision = 'not_staged' then 'failed'
            else 'refused'
        end as outcome
    from decided
{% endmacro %}


{% macro decision_reason() -%}
    {% set use_replace = " Use --policy replace, or dbt build --vars '{suslake_policy: replace}', to take the staged file." %}
    case decision
        when 'unchanged' then 'already published from the same file.'
        when 'already_published' then 'this download is already published.'
        when 'superseded' then 'a newer package took its place.'
        when 'left_as_is' then 'already published from another file, and left as it is. Use --policy replace to take this one.'
        when 'scope_exists' then 'already published, and the policy is error_if_exists.' || {{ suslake.literal(use_replace) }}
        when 'source_differs' then 'already published from another file or parser version, and the policy is skip_same.'
            || {{ suslake.literal(use_replace) }}
        when 'missing_rows' then format('{:,} of its published rows are gone from the table.', missing_rows)
            || {{ suslake.literal(use_replace) }}
        when 'empty_replacement' then 'the new file is empty, so the published rows were kept. '
            || 'If the scope really has no rows, use `suslake lake delete-scope` first.'
        when 'unmanaged_rows' then format('it holds {:,} unmanaged rows, which no publication accounts for. ', unmanaged_rows)
            || {{ suslake.unmanaged_remedy() }}
    end
{%- endmacro %}
