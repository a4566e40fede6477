{#
    Fails on a broken invariant, and warns of what needs attention. It is a dataset's only test, since every test node
    adds to the parse time of the whole catalogue.
#}
{% test scopes_match_manifest(model) %}
    {{ config(error_if="filter (where is_broken) != 0") }}
    {% set datasets = suslake.datasets_under_test(model) %}
    {% if datasets %}
        {% set broken %}
            {% for dataset in datasets %}
                ({{ suslake.broken_invariants(dataset) }}) {{ "union all" if not loop.last }}
            {% endfor %}
        {% endset %}
        select *, true as is_broken from {{ suslake.explained(broken, "broken") }}
        union all
        select *, false from {{ suslake.explained(suslake.needs_attention(datasets), "doubtful") }}
    {% else %}
        select false as is_broken where false
    {% endif %}
{% endtest %}


{# Gives only the warnings of `scopes_match_manifest`. #}
{% test scopes_need_no_attention(model) %}
    {{ config(severity="warn") }}
    {% set datasets = suslake.datasets_under_test(model) %}
    select * from {{ suslake.explained(suslake.needs_attention(datasets), "doubtful") if datasets else "range(0)" }}
{% endtest %}


{% macro datasets_under_test(relation) %}
    {{ return(suslake.datasets_of(relation.identifier) if execute and flags.WHICH in ("build", "test", "retry") else []) }}
{% endmacro %}


{# dbt only counts a test's rows. This names them, and returns a table of them so that the lake is read once. #}
{% macro explained(findings, name) %}
    {% do run_query("create or replace temp table " ~ name ~ " as " ~ findings) %}
    {% do suslake.say(suslake.describe_findings("from temp." ~ name)) %}
    {{ return("temp." ~ name) }}
{% endmacro %}
