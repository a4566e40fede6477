-- suslake tabulate obitos --rows ano --measures taxa_padronizada --where cid=I20-I25 --ufs AC
with

-- The records of obitos, with the columns that this question reads.
records as not materialized (
    select
        coded.uf,
        coded.ano,
        coded.idade_anos,
        coded.cid10,
        coded.obito_fetal,
        coded.dataset,
    from lake.intermediate.int_obitos as coded
),

-- The states. IG holds the records of an unknown one.
states as (
    select uf, codigo, regiao from lake.reference.ufs union all select 'IG', null, null
),

-- What the manifest says is in the lake. It tells a file with no events from one that was never loaded.
files as (
    select
        uf, ano, null::integer as mes,
        bool_or(release = 'prelim') as is_preliminary,
        count(*) > count(distinct mes) + bool_or(mes is null)::integer as is_repeated,
        bool_or(is_by_state) as is_by_state,
        bool_or(dataset in ('sim_obitos') and contains(layout, ' causabas:') is not false) as has_cid10,
    from (
        select * exclude (uf), uf is not null as is_by_state, unnest(if(uf is null, (select list(uf) from states), [uf])) as uf
        from manifest.publications
        where active and dataset in ('sim_obitos', 'sim_obitos_cid9')
    )
    left join (
        select publication_id, ' ' || lower(string_agg(layout, ' ')) as layout from manifest.publication_files group by all
    ) using (publication_id)
    group by all
),

files_of_populacao as (
    select
        uf, ano, null::integer as mes,
        bool_or(release = 'prelim') as is_preliminary,
        count(*) > count(distinct mes) + bool_or(mes is null)::integer as is_repeated,
        bool_or(is_by_state) as is_by_state,
    from (
        select * exclude (uf), uf is not null as is_by_state, unnest(if(uf is null, (select list(uf) from states), [uf])) as uf
        from manifest.publications
        where active and dataset in (select unnest([
            member['dataset'] for member in lake.manifest.described()
            if member['event'] = 'populacao'
        ]))
    )
    group by all
),

-- Each state and period that the question asks for, loaded or not.
asked_states as (from states where (uf in ('AC'))),

asked as (
    select *
    from asked_states
    left join (
        select distinct ano from files where coalesce(uf in (select uf from asked_states), true)
    ) on true
    cross join (select null::integer as mes)
),

-- What the lake holds of each. IG is no state, and Tocantins dates from 1989, so neither is missed.
held as (
    select
        asked.*,
        files.* exclude (uf, ano, mes, is_preliminary, is_repeated),
        asked.codigo is not null and (asked.uf = 'TO' and asked.ano < 1989) is not true as is_expected,
        files.is_repeated is not null as is_held,
        is_held and has_cid10 as is_loaded,
        files_of_populacao.is_repeated is not null as holds_populacao,
        (files.is_preliminary or files_of_populacao.is_preliminary) is true as is_preliminary,
        (files.is_repeated or files_of_populacao.is_repeated) is true as is_repeated,
    from asked
    left join files on asked.uf is not distinct from files.uf
        and asked.ano is not distinct from files.ano
        and asked.mes is not distinct from files.mes
    left join files_of_populacao on asked.uf = files_of_populacao.uf and asked.ano = files_of_populacao.ano
),

-- Which of them each measure is computed over, and which get cells.
scopes as (
    select
        *,
        -- Events of an unknown state have no denominator. They join a rate only beside those of a real state.
        if(
            codigo is not null,
            is_loaded and holds_populacao,
            bool_or(is_loaded and holds_populacao and codigo is not null) over (partition by ano, mes)
        ) as with_habitantes,
        true as is_shown
    from held
),

-- The records are first added up by cell, and by the scope that they come from.
counted as (
    select
        "ano" as by_ano,
        coalesce(uf, 'IG') as scope_uf,
        ano as scope_ano,
        lake.formulas.age_group(idade_anos) as age_group,
        count(*) filter (idade_anos is not null) as count_taxa_padronizada,
        count(*) as n_records
    from records
    where (not obito_fetal)
        and dataset in ('sim_obitos', 'sim_obitos_cid9')
        and ("uf" in ('AC'))
        and ("cid10" >= 'I20' and left("cid10", 3) <= 'I25')
        and ((idade_anos is not null))
    group by all
    having count(*) > 0
),

-- Each measure keeps those of the scopes that it is computed over.
numerators as (
    select
        by_ano,
        sum(count_taxa_padronizada) filter (by_uf_scope.with_habitantes) as count_taxa_padronizada,
        lake.formulas.by_age(if(by_uf_scope.with_habitantes, count_taxa_padronizada, null), age_group) as count_taxa_padronizada_by_age,
        bit_or(1::bigint << by_uf_scope.codigo::integer) filter (by_uf_scope.with_habitantes)
            as states_needing_of_habitantes,
        sum(n_records) as n_records
    from counted
    left join scopes as by_uf_scope on scope_uf = coalesce(by_uf_scope.uf, 'IG') and scope_ano = by_uf_scope.ano
    group by all
),

-- From populacao, the same places and periods, in the scopes that have both halves.
of_habitantes as (
    select
        by_ano,
        sum(sum_populacao * nullif(share, 0)) as sum_populacao,
        lake.formulas.by_age(sum_populacao * nullif(share, 0), age_group) as sum_populacao_by_age,
        bit_or(1::bigint << state::integer) as states_of_habitantes,
    from (
        select
            "ano" as by_ano,
            uf as scope_uf,
            ano as scope_ano,
            lake.formulas.age_group("idade_anos") as age_group,
            sum(populacao) as sum_populacao,
        from (
            select
                coded.uf,
                coded.ano,
                coded.idade_anos,
                coded.populacao,
                coded.dataset,
            from lake.intermediate.int_populacao as coded
        )
        where (true)
            and ("uf" in ('AC'))
            and ano in (select ano from scopes) and uf in (select uf from scopes where is_shown)
        group by all
    )
    join (
        select
            uf as scope_uf,
            ano as scope_ano,
            codigo as state,
            max(with_habitantes::integer) as share
        from scopes
        where is_shown
        group by all
    ) using (scope_uf, scope_ano)
    group by all
),

-- The cells that exist even when they are empty. A level is a cell (0) or a total: a row's (1), a column's (2) or all (3).
levels as (select unnest([0]) as level),

values_ano as (
    select distinct ano as by_ano from scopes
    where ano is not null
),

grid as (
    from values_ano
),

-- The halves and the empty cells are stacked, and added up to one row for each cell and total.
cells as (
    select
        level,
        by_ano,
        coalesce(sum(count_taxa_padronizada), 0)::bigint as count_taxa_padronizada,
        lake.formulas.add_by_age(count_taxa_padronizada_by_age, true) as count_taxa_padronizada_by_age,
        -- A population file may lack a state. A cell that pools that state's events with others' has no denominator.
        if(coalesce(bit_or(states_needing_of_habitantes) & ~bit_or(states_of_habitantes), 0) = 0, sum(sum_populacao), null)::bigint as sum_populacao,
        if(coalesce(bit_or(states_needing_of_habitantes) & ~bit_or(states_of_habitantes), 0) = 0, lake.formulas.add_by_age(sum_populacao_by_age, true), null) as sum_populacao_by_age,
        coalesce(sum(n_records), 0) as n_records
    from (
        from numerators cross join levels
        union all by name
        from grid cross join levels
        union all by name
        from of_habitantes cross join levels
    )
    group by level, by_ano
),

-- Each cell's extent: the scopes that it stands on, and what they say of it. A NULL key pools them, as a total does.
extents as (
    select
        key_by_ano,
        bool_or(is_loaded and with_habitantes) as known_with_habitantes,
        list_sort(list(distinct uf) filter (is_expected and not (is_loaded))) as missing_states,
        bool_and(is_loaded and with_habitantes) filter (is_expected) as is_complete,
        coalesce(bool_or(is_preliminary) filter (with_habitantes), bool_or(is_preliminary)) as is_preliminary,
        coalesce(bool_or(is_repeated) filter (with_habitantes), bool_or(is_repeated)) as is_repeated,
    from (
        from scopes
        cross join unnest(if(ano is null, [null], [ano, null])) as key_by_anos (key_by_ano)
    )
    group by all
),

-- The formulas. A figure is blank where no scope of its cell is loaded, for that is not zero.
calculated as (
    select
        *,
        lake.formulas.direct_rate(count_taxa_padronizada_by_age, if(known_with_habitantes, sum_populacao_by_age, null), populacao_padrao, 100000) as value_taxa_padronizada,
    from cells
    left join extents on true
        and by_ano is not distinct from key_by_ano
    cross join (select list(peso order by faixa_etaria)::double[] as populacao_padrao from lake.reference.populacao_padrao)
)

-- Names are joined last, to the cells and not to the records.
select
    by_ano as "ano",
    coalesce(by_ano::varchar, 'Ignorado') as "ano_rotulo",
    value_taxa_padronizada.value as "taxa_padronizada",
    value_taxa_padronizada.low as "taxa_padronizada_ic95_inf",
    value_taxa_padronizada.high as "taxa_padronizada_ic95_sup",
    if(known_with_habitantes, count_taxa_padronizada, null) as "taxa_padronizada_numerador",
    if(known_with_habitantes, sum_populacao, null) as "taxa_padronizada_denominador",
    if(value_taxa_padronizada.value is null, null, count_taxa_padronizada < 20) as "taxa_padronizada_instavel",
    coalesce(missing_states, []) as ufs_faltantes,
    is_complete is true as completo,
    is_preliminary is true as preliminar,
    is_repeated is true as publicacao_repetida
from calculated
order by
    level,
    by_ano nulls last
