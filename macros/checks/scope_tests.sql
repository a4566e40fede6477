{# Two nodes per dataset and no more: every test node adds to the parse time of the whole catalogue. #}

{% test scopes_match_manifest(model) %}
    {% set datasets = suslake.datasets_under_test(model) %}
    {% set findings %}
        select '' as dataset, '' as uf, 0 as ano, 0 as mes, '' as rule, '' as detail where false
        {% for dataset in datasets %}
            union all ({{ suslake.broken_invariants(dataset) }})
        {% endfor %}
    {% endset %}
    {{ suslake.explained(findings) if datasets else findings }}
{% endtest %}


{% test scopes_need_no_attention(model) %}
    {{ config(severity="warn") }}
    {% set datasets = suslake.datasets_under_test(model) %}
    {{ suslake.explained(suslake.needs_attention(datasets)) if datasets else "select 1 where false" }}
{% endtest %}


{% macro datasets_under_test(relation) %}
    {% if not execute or flags.WHICH not in ("build", "test", "retry") %}
        {{ return([]) }}
    {% endif %}
    {% do suslake.ensure_manifest() %}
    {{ return(suslake.datasets_of(relation.identifier)) }}
{% endmacro %}


{# dbt only counts a test's rows. This names them, and keeps them so that the lake is read once. #}
{% macro explained(findings) %}
    {% do run_query("create or replace temp table findings as " ~ findings) %}
    {% do suslake.say(suslake.describe_findings("from temp.findings")) %}
    select * from temp.findings
{% endmacro %}
