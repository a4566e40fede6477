{# Crude and age-standardised death rates per 100,000 residents. macros/_macros.yml describes the arguments. #}
{% macro mortality_rates(by=["uf"], causes=[], where=none, deaths_where=none, cause_list=none, icd9=false) %}
    {% set by = ([by] if by is string else by) | reject("eq", "ano") | list %}
    {% set causes = [causes] if causes is string else causes %}
    {% set keys = ((["uf"] if "uf" in by else []) + ["ano"] + by + causes) | unique | join(", ") %}
    with cells as (
        {{ suslake.mortality_cells(by, causes, where, deaths_where, cause_list, icd9) }}
    ),

    {# A pooled rate counts the people of the loaded states only. #}
    marked as (
        select *, loaded or not bool_or(loaded) over (partition by {{ keys }}) as counted from cells
    ),

    by_age as (
        select
            {{ keys }}, age_group,
            sum(deaths) as deaths,
            sum(people) filter (counted) as people,
            bool_or(loaded) as loaded,
            bool_or(loaded and lacks_people) as lacks_people,
            list(distinct uf) filter (not loaded) as missing,
            bool_or(preliminar) as preliminar,
            bool_or(publicacao_repetida) as publicacao_repetida
        from marked
        group by all
    ),

    sums as (
        select
            {{ keys }},
            if(bool_or(loaded), coalesce(sum(deaths), 0), null)::bigint as obitos,
            if(bool_or(loaded), coalesce(sum(deaths) filter (age_group is null), 0), null)::bigint as obitos_idade_ignorada,
            if(bool_or(lacks_people), null, sum(people))::bigint as populacao,
            {# Deaths in an age group where nobody lives have no rate. #}
            if(
                obitos is null or coalesce(populacao, 0) = 0 or bool_or(peso > 0 and deaths > 0 and coalesce(people, 0) = 0),
                null, 1e5 / sum(peso) filter (people is not null)
            ) as scale,
            scale * sum(peso * coalesce(deaths, 0) / nullif(people, 0)) as rate,
            scale ** 2 * sum((peso / nullif(people, 0)) ** 2 * coalesce(deaths, 0)) as variance,
            scale * max(peso / nullif(people, 0)) as heaviest,
            list_sort(list_distinct(flatten(list(missing)))) as ufs_faltantes,
            coalesce(bool_or(preliminar), false) as preliminar,
            coalesce(bool_or(publicacao_repetida), false) as publicacao_repetida
        from by_age
        left join (select faixa_etaria as age_group, peso from {{ ref("populacao_padrao") }}) using (age_group)
        group by {{ keys }}
    )

    select
        {{ keys }}, obitos, populacao,
        1e5 * obitos / nullif(populacao, 0) as taxa_bruta,
        rate as taxa_padronizada,
        1e5 * {{ suslake.gamma_limit("obitos", "obitos", -1) }} / nullif(populacao, 0) as taxa_bruta_ic95_inf,
        1e5 * {{ suslake.gamma_limit("obitos + 1", "obitos + 1", 1) }} / nullif(populacao, 0) as taxa_bruta_ic95_sup,
        {{ suslake.gamma_limit("rate", "variance", -1) }} as taxa_padronizada_ic95_inf,
        {{ suslake.gamma_limit("rate + heaviest", "variance + heaviest ** 2", 1) }} as taxa_padronizada_ic95_sup,
        obitos_idade_ignorada,
        {{ "ufs_faltantes, len(ufs_faltantes) = 0 as completo," if "uf" not in by }}
        preliminar, publicacao_repetida
    from sums
{% endmacro %}


{# Deaths and people per state, year, group and age, each side summed before they meet. #}
{% macro mortality_cells(by, causes, where, deaths_where, cause_list, icd9) %}
    {% set giving = none if icd9 else "cid10" %}
    {% set shared = (["uf", "ano"] + by) | unique | list %}
    with scopes as {{ suslake.loaded_scopes("obitos", giving) }},

    {# Counted first: a join under the count would carry the mart's lookups through every row. #}
    deaths_by_dataset as (
        select {{ (shared + causes) | join(", ") }}, faixa_etaria as age_group, count(*) as deaths, dataset as _dataset
        from {{ ref("obitos") }}
        where not obito_fetal and ({{ where or "true" }}) and ({{ deaths_where or "true" }})
        group by all
    ),

    deaths as (
        select * exclude (_dataset) from deaths_by_dataset where _dataset in ({{ suslake.event_datasets("obitos", giving) }})
    ),

    people as (
        select {{ shared | join(", ") }}, faixa_etaria as age_group, sum(populacao) as people
        from {{ ref("populacao") }}
        where {{ where or "true" }}
        group by all
        {# Rows that neither side would give: a loaded file with no deaths, and the states that Brazil lacks. #}
        {% if not where and by in ([], ["uf"]) %}
            union all by name select uf, ano from scopes
        {% endif %}
        {% if not where and not by %}
            union all by name select distinct ufs.uf, scopes.ano from scopes cross join {{ ref("ufs") }} as ufs
        {% endif %}
    )

    select
        sides.*,
        scopes.uf is not null as loaded,
        sides.uf <> 'IG' and count(people) over (partition by sides.uf, sides.ano) = 0 as lacks_people,
        scopes.preliminar or census.preliminar as preliminar,
        scopes.publicacao_repetida or census.publicacao_repetida as publicacao_repetida
    from (
        from deaths
        union all by name
        from people
        {% if causes %}
            cross join ({{ cause_list or "select distinct " ~ causes | join(", ") ~ " from deaths" }})
        {% endif %}
    ) as sides
    left join scopes on sides.uf = scopes.uf and sides.ano = scopes.ano
    left join {{ suslake.loaded_scopes("populacao") }} as census on sides.ano = census.ano
{% endmacro %}


{# The 2.5% (side -1) or 97.5% (side 1) point of a gamma distribution, by Wilson and Hilferty's approximation. #}
{% macro gamma_limit(mean, variance, side) -%}
    {%- set spread = "(" ~ variance ~ ") / (9 * (" ~ mean ~ ")::double ** 2)" -%}
    if({{ mean }} = 0, 0, ({{ mean }}) * (1 - {{ spread }} + {{ side }} * 1.959964 * sqrt({{ spread }})) ** 3)
{%- endmacro %}
