{% macro manifest_tables(database) %}
    {% set schema = database ~ ".manifest" %}
    {% set scope = "dataset varchar, uf varchar, ano integer, mes integer" %}
    create schema if not exists {{ schema }};

    create table if not exists {{ schema }}.publications (
        publication_id varchar, {{ scope }}, run_id varchar, batch_id varchar, policy varchar,
        source_sha256 varchar, parser_version varchar, release varchar, rows bigint,
        published_at timestamptz, active boolean, stray_rows bigint
    );

    create table if not exists {{ schema }}.publication_files (
        publication_id varchar, part integer, uri varchar, bytes bigint, server_time timestamp, sha256 varchar,
        downloaded_at timestamptz, path varchar, source_kind varchar, rows bigint, deleted_rows bigint,
        layout varchar
    );

    create table if not exists {{ schema }}.attempts (
        run_id varchar, {{ scope }}, code varchar, reason varchar, attempted_at timestamptz, package_id varchar
    );

    create table if not exists {{ schema }}.packages (
        package_id varchar, run_id varchar, {{ scope }}, outcome varchar, code varchar, reason varchar,
        consumed boolean, publication_id varchar, rows bigint, new_columns varchar[],
        source_sha256 varchar, parser_version varchar, source_kind varchar,
        listed_paths varchar, listed_sizes varchar, listed_times varchar,
        staged_at timestamptz, settled_at timestamptz
    );

    create table if not exists {{ schema }}.datasets (dataset varchar, definition varchar, views_hash varchar);

    create table if not exists {{ schema }}.pins (name varchar, snapshot_id bigint, pinned_at timestamptz);

    create table if not exists {{ schema }}.format as
    select {{ suslake.lake_format_version() }} as version, 0::bigint as writes
{% endmacro %}
