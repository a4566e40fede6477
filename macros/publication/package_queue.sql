{# The packages that this build settles, cut into batches by `round`, `layout_order` and `slice`. #}
{% macro package_queue(packages, policy) %}
    with pending as (
        {{ suslake.pending_packages(packages) }}
    ),

    successors as (
        select older.package_id
        from pending as older
        inner join pending as newer
            on {{ suslake.same_scope("older.", "newer.") }} and newer.staged_at > older.staged_at
        where older.kind = 'data' and case
            when older.held then newer.kind <> 'failure'
            -- Repeating an append whose publication failed must not publish it twice.
            when older.package_id in (select package_id from manifest.attempts) then newer.kind = 'data'
            when 'append' in (older.policy, newer.policy) then false
            -- A scope that one run asks for twice is decided twice.
            when older.run_id = newer.run_id and older.occurrence <> newer.occurrence then false
            else newer.kind = 'data'
        end
    ),

    due as (
        select
            * replace (coalesce({{ suslake.literal(policy) }}, policy) as policy),
            package_id in (from successors) as superseded,
            -- Packages of one scope go in turn, each seeing what the one before did.
            row_number() over (partition by uf, ano, mes order by staged_at, package_id) as round,
            coalesce(list_sum([file.bytes for file in parquet]), 0) as bytes,
            parquet[1].fields as fields
        from pending
        where not held or superseded or {{ policy is not none }}
    ),

    -- A file is adopted only if it has all of the table's columns, so bulky layouts go first, narrowest first.
    ordered as (
        select *, if(sum(bytes) over (partition by fields) > 16e6, len(fields), 1000000) as layout_order
        from due
    )

    select *, (row_number() over (partition by round, layout_order order by ano, mes, uf) - 1) // 500 as slice
    from ordered
{% endmacro %}
