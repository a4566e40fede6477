{#
    The variable `suslake_<name>`. In suslake's own project, one without the prefix is refused: ignoring a `policy`
    or a `datasets` could replace rows that the user meant to keep. In another project it may be that project's own.
#}
{% macro our_var(name) %}
    {% if execute and project_name == "suslake" and var(name, none) is not none %}
        {% do exceptions.raise_compiler_error("suslake has no variable " ~ name ~ ". Rename it to suslake_" ~ name ~ ".") %}
    {% endif %}
    {{ return(var("suslake_" ~ name, none)) }}
{% endmacro %}
