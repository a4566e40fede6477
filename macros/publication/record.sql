{% macro record_publications() %}
    set variable batch_id = uuid()::varchar;

    insert into manifest.publications by name
    select
        publication_id, dataset, uf, ano, mes, run_id, getvariable('batch_id') as batch_id, policy,
        source_sha256, parser_version, release, rows, stray_rows, now() as published_at, true as active
    from temp.plan
    where outcome = 'published';

    insert into manifest.publication_files by name
    select publication_id, source_kind, generate_subscripts(sources, 1) as part, unnest(sources, max_depth := 2)
    from temp.plan
    where outcome = 'published'
{% endmacro %}


{# `existing` is the table's columns before the batch. A table's first fields are not news. #}
{% macro record_outcomes(plan, existing=[]) %}
    {% set known = existing | reject("in", suslake.own_columns()) | list %}
    insert into manifest.packages by name
    select
        package_id, run_id, dataset, uf, ano, mes, outcome, code, reason,
        -- Refused packages wait for another policy, and a failed publication is tried again.
        outcome <> 'refused' and code <> 'publish_failed' as consumed,
        if(outcome = 'published', publication_id, null) as publication_id,
        if(outcome = 'published', rows, 0) as rows,
        {% if known %}
            if(outcome = 'published', [
                field for field in list_distinct(flatten([file.fields for file in parquet]))
                if field not in [{{ suslake.literals(known) }}]
            ].list_sort(), null) as new_columns,
        {% endif %}
        source_sha256, parser_version, source_kind, {{ suslake.fingerprint("sources") }},
        staged_at, now() as settled_at
    from {{ plan }};

    insert into manifest.attempts by name
    select run_id, dataset, uf, ano, mes, code, reason, package_id, now() as attempted_at
    from {{ plan }}
    where outcome in ('refused', 'failed')
{% endmacro %}


{# After the rollback, in a transaction of its own. If even that fails, the run still reports the scope. #}
{% macro record_failure(error) %}
    {% set corrupt = modules.re.search("package_corrupt: (.*)", error) %}
    {% set reason = corrupt.group(1) ~ ". Fetch it again." if corrupt
        else error.strip().splitlines()[0] ~ " (nothing was changed). Mend the cause, and build again." %}
    {% set script %}
        create or replace temp table failure as
        select
            * replace (
                '{{ "package_corrupt" if corrupt else "publish_failed" }}' as code,
                {{ suslake.literal(reason) }} as reason
            ),
            'failed' as outcome,
            []::varchar[] as new_columns
        from temp.batch
    {% endset %}
    {% do run_query(script) %}
    {% set statements %}
        -- The error may have hidden a commit, or another writer may have taken the package.
        create or replace temp table unsettled as
        from temp.failure anti join (from manifest.packages where consumed) using (package_id);
        {{ suslake.record_outcomes("temp.unsettled") }}
    {% endset %}
    {% set unrecorded = suslake.retrying(suslake.attempt, [suslake.transaction(statements, "Record a failure")]) %}
    {% do suslake.note_outcomes("temp.failure" if unrecorded else "manifest.packages", settled=not unrecorded) %}
{% endmacro %}
