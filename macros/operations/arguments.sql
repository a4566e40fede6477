{% macro require_lake() %}
    {% if not suslake.has_manifest() %}
        {% do exceptions.raise_compiler_error(
            "There is no lake here. Point SUSLAKE_DIR at the folder that holds lake/, or import something first."
        ) %}
    {% endif %}
    {% do suslake.require_known_format() %}
{% endmacro %}


{# A cutoff without a time zone would mean another moment on every machine. #}
{% macro cutoff(before) %}
    {% set text = before | string | trim %}
    {% set zoned = modules.re.fullmatch("\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d:[\\d.]+(Z|[+-]\\d\\d(:?\\d\\d)?)", text) %}
    {% set moment = "try_cast(" ~ suslake.literal(text) ~ " as timestamptz)" %}
    {% if text == "now" %}
        {{ return("now()") }}
    {% elif not zoned or suslake.scalars("select " ~ moment ~ " is null")[0] %}
        {% do exceptions.raise_compiler_error(
            "`before` must be a time with its time zone, as 2026-08-01T00:00:00-03:00, or now. It is: " ~ text
        ) %}
    {% endif %}
    {{ return(moment) }}
{% endmacro %}


{# A filter as --args gives it: RR, "rr, ac", 2015-2019 or a list of these. #}
{% macro filter_values(typed, pattern, what) %}
    {% set found = [] %}
    {% for item in ([] if typed is none else typed if typed is sequence and typed is not string else [typed]) %}
        {% for word in modules.re.split("[,;\\s]+", item | string | trim | upper) %}
            {% set ends = word.split("-") %}
            {% if not modules.re.fullmatch(pattern, word) or ends[0] | int > ends[-1] | int %}
                {% do exceptions.raise_compiler_error("'" ~ word ~ "' is not " ~ what ~ ".") %}
            {% endif %}
            {% do found.extend(range(ends[0] | int, ends[-1] | int + 1) if ends[0].isdigit() else [word]) %}
        {% endfor %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{# `strict` leaves out a scope that lacks a filtered part. Otherwise, as in `fetch`, that filter does not apply. #}
{% macro passes_filters(ufs, years, months, prefix="", strict=false) -%}
    true
    {%- for part, wanted in [("uf", ufs), ("ano", years), ("mes", months)] if wanted %}
        and ({{ prefix }}{{ part }} in ({{ suslake.literals(wanted) }})
        {%- if not strict %} or {{ prefix }}{{ part }} is null{% endif %})
    {%- endfor %}
{%- endmacro %}


{# Datasets that were published, or only tried. #}
{% macro known_datasets() %}
    {{ return(suslake.scalars(
        "select dataset from manifest.datasets union select dataset from manifest.packages"
        ~ " union select dataset from manifest.publications"
    )) }}
{% endmacro %}
