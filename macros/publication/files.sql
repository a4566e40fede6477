{# Lists the Parquet files that the plan publishes in temp.files, and the columns they add in temp.added. #}
{% macro plan_files(definition, existing) %}
    create or replace temp table added as
    with layouts as (
        select distinct file.fields from temp.plan, unnest(plan.parquet) as files (file) where outcome = 'published'
    ),

    placed as (
        select field, min(place) as place
        from layouts, unnest(layouts.fields) with ordinality as listed (field, place)
        group by field
    )

    select coalesce(list(field order by place, field), []) as fields
    from placed
    where not list_contains([{{ suslake.literals(existing) }}]::varchar[], field);

    create or replace temp table files as
    select
        publication_id, uf, ano, mes, release, plan.rows as package_rows, file.rows, file.sha256,
        folder || '/' || parse_filename(file.name) as path,
        -- Adopting saves encoding the rows again. DuckLake does not learn from an adopted file that a column which
        -- it lacks has NULLs, so the smallest of each such layout is inserted. Nor can it adopt under a folder such
        -- as uf=RR, which it reads as a value.
        file.bytes >= 200000 and file.rows > 0
        and (
            len(file.fields) = len(added.fields) + {{ existing | reject("in", suslake.own_columns()) | list | length }}
            or row_number() over (partition by file.fields order by file.rows = 0, file.bytes, path) > 1
        )
        and not regexp_matches(lake.data_path, '=|^\w\w+://') as adopt,
        -- With the separator that ends the data path, or DuckLake on Windows would record an absolute path.
        lake.data_path || concat_ws(
            right(lake.data_path, 1), 'main', {{ suslake.literal(definition.name) }},
        {%- for part in definition.row.partition_by | default([]) %}
            {{ suslake.literal("_" ~ part.lstrip("_") ~ "=") }} || {{ suslake.identifier(part.lstrip("_")) }},
        {%- endfor %}
            'adopted-' || uuid() || '.parquet'
        ) as adopted_path
    from temp.plan, unnest(plan.parquet) as files (file), temp.added, ducklake_settings('lake') as lake
    where outcome = 'published'
{% endmacro %}


{# The staged files are as the loader wrote them, and every row is of exactly its package's scope. #}
{% macro verify_files() %}
    select error('package_corrupt: the staged ' || parse_filename(path) || ' is missing or was changed')
    from temp.files
    where suslake_sha256(path) is distinct from sha256;

    {{ suslake.set_files("path", "true") }};
    with found as (
        select _publication_id, _uf, _ano, _mes, _source_release, count(*) as found_rows
        from read_parquet(getvariable('files'), hive_partitioning = false)
        group by all
    )
    select error('package_corrupt: its rows are not exactly those of its scope')
    from (select distinct publication_id, uf, ano, mes, release, package_rows from temp.files) as package
    full join found
        on package.publication_id = found._publication_id
        and package.release = found._source_release
        and {{ suslake.same_scope("package.", "found._") }}
    where coalesce(package_rows, -1) <> coalesce(found_rows, 0)
{% endmacro %}


{% macro add_files(definition) %}
    {% if suslake.scalars("select bool_or(adopt) from temp.files")[0] %}
        -- The lake owns what it adopts and will one day delete it, so it gets a link of its own.
        select count(suslake_link(path, adopted_path)) from temp.files where adopt;
        {{ suslake.set_files("adopted_path", "adopt") }};
        call ducklake_add_data_files('lake', {{ suslake.literal(definition.name) }}, getvariable('files'), allow_missing => true);
    {% endif %}
    {% set batch = "publication_id" if suslake.keeps_scopes_apart(definition) else "null" %}
    {% for id in suslake.scalars("select distinct " ~ batch ~ " from temp.files where not adopt") %}
        {{ suslake.set_files("path", "not adopt" ~ (" and publication_id = " ~ suslake.literal(id) if id else "")) }};
        insert into {{ suslake.dataset_table(definition.name) }} by name
        from read_parquet(getvariable('files'), union_by_name = true, hive_partitioning = false);
    {% endfor %}
{% endmacro %}


{# Whether it is a user's own and identifies people. A file of several scopes would keep the names of one that is deleted. #}
{% macro keeps_scopes_apart(definition) %}
    {% set has_people = (definition or {}).get("columns", []) | selectattr("personal", "defined") | selectattr("personal") | list %}
    {{ return(has_people and not suslake.scalars("select suslake_is_official(" ~ suslake.literal(definition.name) ~ ")")[0]) }}
{% endmacro %}


{% macro set_files(column, condition) %}
    set variable files = (
        select list({{ suslake.exact_path(column) }} order by ano, mes, uf, length(path), path)
        from temp.files
        where {{ condition }}
    )
{% endmacro %}
