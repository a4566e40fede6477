{# The formulas are DuckDB macros in the lake's schema `formulas`, so that any DuckDB can read the views that call them. #}
{% macro formula_statements() %}
    {% set statements %}
        create schema if not exists lake.formulas;
        {{ suslake.age_formulas() }}
        {{ suslake.rate_formulas() }}
        {{ suslake.life_table_formulas() }}
        create or replace macro lake.formulas.with_check_digit(code) as {{ suslake.with_check_digit("code") }};
    {% endset %}
    {% set edition = suslake.literal(local_md5(statements.split() | join(" "))) %}
    {% set is_stale = suslake.attempt("select if(lake.formulas.edition() = " ~ edition ~ ", 1, error('stale'))") %}
    {{ return(statements ~ "create or replace macro lake.formulas.edition() as " ~ edition if is_stale else "") }}
{% endmacro %}


{% macro ensure_formulas() %}
    {% set statements = suslake.formula_statements() %}
    {% do suslake.run_or_fail(suslake.transaction(statements, "Store the formulas"), "store the formulas") if statements %}
{% endmacro %}
