{#
    Finds the damage that a deletion would meet. It copies a file's earlier deletions, so those are always checked. The
    data files are checked where the counts disagree, since a changed state or year would send it to the wrong rows.
#}
{% macro look_before_deleting(dataset, scopes=none) %}
    {% set disagrees = suslake.scalars(
        "select count(*) from (" ~ suslake.read_scope_state(dataset, scopes) ~ ") where missing_rows + unmanaged_rows > 0"
    )[0] %}
    {% do suslake.find_damage(suslake.checked_files(
        "is_live and sha256 is not null and label = " ~ suslake.literal(dataset)
        ~ ("" if disagrees else " and file_id <> data_file_id")
    )) %}
{% endmacro %}


{#
    DuckLake cannot delete rows from a file that it cannot read. So a damaged file leaves the table whole, and only when
    every scope in it is `going`, a list of scope labels, anyway. Returns why the rest of `going` cannot go, by label.
#}
{% macro make_way(dataset, going, dry_run=false) %}
    {% set files = suslake.live_damage(dataset) %}
    {% set held = suslake.damaged_scopes(files) %}
    {% set blocked = {} %}
    {% set leaving = [] %}
    {% for file in files %}
        {% set scopes = held | selectattr("file_id", "eq", file.file_id) | map(attribute="scope") | list %}
        {% set staying = scopes | reject("in", going) | list %}
        {% do leaving.append(file) if scopes and not staying %}
        {% for scope in scopes if staying and scope in going %}
            {% do blocked.update({scope:
                "it shares a missing or damaged data file with " ~ suslake.some_of(staying)
                ~ ". `suslake lake verify --repair` fetches them together."
            }) %}
        {% endfor %}
    {% endfor %}
    {% do suslake.set_aside(leaving) if not dry_run %}
    {{ return(blocked) }}
{% endmacro %}


{#
    Ends the files at a new snapshot. Older snapshots still name them, so a pin fails aloud rather than give fewer rows,
    and reads again once the file is put back. A kill after this leaves rows that are reported as gone.
#}
{% macro set_aside(files) %}
    {% if files %}
        {% set statements %}
            insert into manifest.attempts (dataset, code, reason, attempted_at) values
            {% for file in files %}
                ({{ suslake.literals([file.label, "damaged_file", file.path ~ " was set aside."]) }}, now()),
            {% endfor %}
        {% endset %}
        {% do suslake.run_or_fail(suslake.transaction(statements, "Set damaged files aside"), "set damaged files aside") %}
        {% do suslake.record_checksums() %}
        {% set changes = suslake.in_catalog("ducklake_snapshot_changes") %}
        {% set snapshot = suslake.scalars("select max(snapshot_id) from " ~ changes)[0] %}
        {% set live = "end_snapshot is null and data_file_id in (" ~ files | join(", ", attribute="data_file_id") ~ ")" %}
        {% set ending = "set end_snapshot = " ~ snapshot ~ " where " ~ live %}
        {% set tables = suslake.scalars("select distinct table_id from " ~ suslake.in_catalog("ducklake_data_file") ~ " where " ~ live) %}
        {% set script %}
            begin;
            {# DuckLake's change log, and its check for conflicts, go by this list. #}
            update {{ changes }}
            set changes_made = changes_made || '{% for table in tables %},deleted_from_table:{{ table }}{% endfor %}'
            where snapshot_id = {{ snapshot }};
            update {{ suslake.in_catalog("ducklake_data_file") }} {{ ending }};
            update {{ suslake.in_catalog("ducklake_delete_file") }} {{ ending }};
            {{ suslake.giving_up(files) }};
            commit
        {% endset %}
        {% do suslake.run_or_fail(script, "set damaged files aside") %}
    {% endif %}
{% endmacro %}


{% macro giving_up(files) %}
    insert into {{ suslake.in_catalog("suslake_checksums") }} (file_id, given_up)
    values {% for file in files %}({{ file.file_id }}, 1), {% endfor %}
{% endmacro %}


{# Writes a file again from its copy in the catalog. The folder must exist. #}
{% macro restore_copy(file) %}
    {% set script %}
        copy (
            select content from {{ suslake.in_catalog("suslake_checksums") }}
            where file_id = {{ file.file_id }} and sha256(content) = sha256 limit 1
        ) to {{ suslake.literal(file.path) }} (format blob)
    {% endset %}
    {% do suslake.run_or_fail(script, "restore " ~ file.path) %}
{% endmacro %}


{% macro give_up(files) %}
    {% do suslake.upgrade_format() %}
    {% do suslake.run_or_fail(suslake.giving_up(files), "record the damage") %}
{% endmacro %}
