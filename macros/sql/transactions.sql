{# Runs a script and returns its error, or none. Jinja cannot catch, so the marker asks our cursor to. #}
{% macro attempt(script) %}
    {{ return(suslake.fetched("-- suslake:attempt\n" ~ script)[0][0] or none) }}
{% endmacro %}


{# One string, because dbt commits each statement that it is sent alone. #}
{% macro transaction(statements, message) %}
    begin;
    {% if suslake.variable("suslake_shared") and suslake.has_manifest() %}
        {# Inserts never conflict. Updating one row makes the later of two writers fail, and plan again. #}
        update manifest.format set writes = writes + 1;
    {% endif %}
    {{ statements }};
    call lake.set_commit_message('suslake', {{ suslake.literal(message) }});
    commit;
{% endmacro %}


{# Calls `step`, which returns an error or none, until the error is not one that passes. #}
{% macro retrying(step, arguments) %}
    {% for round in range(1, 61) %}
        {% set error = step(*arguments) %}
        {% if not error or loop.last or not suslake.is_passing(error, round) %}
            {{ return(error) }}
        {% endif %}
        {% do log("Trying again after: " ~ error) %}
        {% do run_query("select sleep_ms((random() * least(100 * " ~ round ~ ", 2000))::bigint)") %}
    {% endfor %}
{% endmacro %}


{% macro is_passing(error, round) %}
    {% set raced = modules.re.search("(?i)conflict|the plan is stale|database is locked", error) %}
    {% set cut_off = modules.re.search("(?i)connection|failed to commit|no such file|no files found", error) %}
    {{ return(raced or (cut_off and round <= 5)) }}
{% endmacro %}


{# For scripts that are safe to repeat. #}
{% macro run_or_fail(script, doing) %}
    {% set error = suslake.retrying(suslake.attempt, [script]) %}
    {% if error %}
        {% do exceptions.raise_compiler_error("Could not " ~ doing ~ ": " ~ error) %}
    {% endif %}
{% endmacro %}
