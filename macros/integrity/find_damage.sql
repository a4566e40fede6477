{# Those of `files`, rows of `checked_files`, that are missing or are not what was committed. Each gets its `problem`. #}
{% macro find_damage(files) %}
    {% set absent = suslake.absent_files(files) %}
    {% set present = files | rejectattr("file_id", "in", absent) | list %}
    {% set summed = present | selectattr("sha256") | list %}
    {% set hashes = suslake.hash_files(summed) %}
    {% set changed = suslake.unreadable_files(present | rejectattr("sha256") | list, "columns(*)") %}
    {% for file in summed if hashes.get(file.file_id) != file.sha256 %}
        {% do changed.append(file.file_id) %}
    {% endfor %}
    {{ return(suslake.remember_damage(absent, changed)) }}
{% endmacro %}


{# After a dataset's scopes could not be read. It hashes nothing, so that `status` stays quick. #}
{% macro find_unreadable(dataset) %}
    {% set files = suslake.checked_files("is_live and label = " ~ suslake.literal(dataset)) %}
    {% set absent = suslake.absent_files(files) %}
    {% set present = files | rejectattr("file_id", "in", absent) | list %}
    {% set unreadable = suslake.unreadable_files(present, "columns('^(_uf|_ano|_mes|_publication_id|pos)$')") %}
    {{ return(suslake.remember_damage(absent, unreadable)) }}
{% endmacro %}


{# The ids of the files that have another size than the catalog says, or whose `columns` cannot be decoded. #}
{% macro unreadable_files(files, columns) %}
    {% if not files %}
        {{ return([]) }}
    {% endif %}
    {% set paths = suslake.path_list(files | map(attribute="path") | list) %}
    {% set script %}
        select error('another size') from read_blob({{ paths }}) having sum(size) <> {{ files | sum(attribute="bytes") }};
        select max(hash({{ columns }})) from read_parquet({{ paths }}, union_by_name = true, hive_partitioning = false)
    {% endset %}
    {% set error = suslake.attempt(script) %}
    {% if not error %}
        {{ return([]) }}
    {% elif suslake.is_not_the_files_fault(error) %}
        {% do exceptions.raise_compiler_error("Could not read the files of " ~ files[0].label ~ ": " ~ error) %}
    {% elif files | length == 1 %}
        {{ return([files[0].file_id]) }}
    {% endif %}
    {% set half = (files | length) // 2 %}
    {{ return(suslake.unreadable_files(files[:half], columns) + suslake.unreadable_files(files[half:], columns)) }}
{% endmacro %}


{% macro is_not_the_files_fault(error) %}
    {{ return(modules.re.search(
        "(?i)connection|database is locked|permission denied|access is denied|too many open files|HTTP (40[013]|429|5)", error
    )) }}
{% endmacro %}


{# Keeps what was found for the rest of this connection, and returns it. A file that the catalog has dropped since is no loss. #}
{% macro remember_damage(missing, changed) %}
    {% if not (missing or changed) %}
        {{ return([]) }}
    {% endif %}
    {% set problems = suslake.known_problems() %}
    {% for id in missing + changed %}
        {% do problems.update({id | string: "missing" if id in missing else "changed"}) %}
    {% endfor %}
    {% do run_query("set variable damage = " ~ suslake.literal(tojson(problems))) %}
    {{ return(suslake.known_damage() | selectattr("file_id", "in", missing + changed) | list) }}
{% endmacro %}


{% macro forget_damage() %}
    {% do run_query("reset variable damage") %}
{% endmacro %}


{% macro known_problems() %}
    {{ return(fromjson(suslake.variable("damage") or "{}")) }}
{% endmacro %}


{# The damaged files that this connection has come upon, of those that pass a condition, as the catalog has them now. #}
{% macro known_damage(condition="true") %}
    {% set problems = suslake.known_problems() %}
    {% set files = suslake.checked_files("file_id in (" ~ problems | join(", ") ~ ") and " ~ condition) if problems else [] %}
    {% for file in files %}
        {% do file.update(problem=problems[file.file_id | string]) %}
    {% endfor %}
    {{ return(files) }}
{% endmacro %}


{% macro live_damage(dataset) %}
    {{ return(suslake.known_damage("is_live and label = " ~ suslake.literal(dataset))) }}
{% endmacro %}


{# Before anything that would copy the files' contents into new ones, or delete on their word. #}
{% macro refuse_damage(condition) %}
    {% for file in suslake.find_damage(suslake.checked_files(condition)) %}
        {% do exceptions.raise_compiler_error(suslake.damage_message(file)) %}
    {% endfor %}
{% endmacro %}


{# Policies are decided from the manifest, so each writer checks its files once. #}
{% macro refuse_damaged_manifest() %}
    {% do suslake.note_catalog_state() %}
    {% if not suslake.scalars("select manifest_is_checked from memory.main.catalog_state")[0] %}
        {% do suslake.refuse_damage("is_live and starts_with(label, 'manifest.') and sha256 is not null") %}
        {% do run_query("update memory.main.catalog_state set manifest_is_checked = true") %}
    {% endif %}
{% endmacro %}


{% macro damage_message(file, remedy=none) %}
    {% set scopes = suslake.damaged_scopes([file]) | map(attribute="scope") | unique | list %}
    {{ return(
        file.label ~ (" " ~ suslake.some_of(scopes) if scopes else "") ~ ": the data file " ~ file.path
        ~ (" is missing. " if file.problem == "missing" else " is damaged. ")
        ~ (remedy if remedy
            else "Put it back from a backup, or run `suslake lake verify --repair`." if file.end_snapshot is none or file.has_copy
            else "Only older snapshots read it. Put it back from a backup, or see `suslake lake verify`.")
    ) }}
{% endmacro %}


{% macro some_of(names, most=12) %}
    {{ return(names[:most] | join(", ") ~ (" and " ~ (names | length - most) ~ " more" if names | length > most else "")) }}
{% endmacro %}
