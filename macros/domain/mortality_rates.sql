{# `tabulate` for conditions in SQL, and for any of the marts' columns. macros/_macros.yml describes the arguments. #}
{% macro mortality_rates(by=["uf"], causes=[], where=none, deaths_where=none, cause_list=none, icd9=false) %}
    {% set by = [by] if by is string else by | list %}
    {% set causes = [causes] if causes is string else causes | list %}
    {% set shared = ((["uf"] if "uf" in by else []) + ["ano"] + by) | unique | list %}
    {% set measures = ["taxa_bruta", "taxa_padronizada"] %}
    {% do suslake.depend_on_question("obitos", [], none, measures, none) if not execute %}
    select
        {{ (shared + causes) | join(", ") }},
        taxa_bruta_numerador as obitos,
        taxa_bruta_denominador as populacao,
        taxa_bruta, taxa_padronizada,
        taxa_bruta_ic95_inf, taxa_bruta_ic95_sup, taxa_padronizada_ic95_inf, taxa_padronizada_ic95_sup,
        taxa_bruta_numerador - taxa_padronizada_numerador as obitos_idade_ignorada,
        {{ suslake.mart_flags(pooled="uf" not in by) }}
    from ({{ suslake.from_python(
        "rates_in_sql", subject="obitos", measures=measures, by=shared, causes=causes, where=where, events_where=deaths_where,
        listed_by=cause_list, needs=[] if icd9 else ["cid10"],
    ) }})
    where coalesce(taxa_bruta_numerador, taxa_bruta_denominador) is not null
{% endmacro %}
