-- suslake tabulate meus_leitos --rows ano --measures leitos_por_mil --ufs AC
with

-- The records of meus_leitos, with the columns that this question reads.
records as not materialized (
    select
        coded.uf,
        coded.ano,
        coded.mes,
        coded.existentes,
        coded.dataset,
    from lake.main.int_meus_leitos as coded
),

-- The states. IG holds the records of an unknown one.
states as (
    select uf, codigo, regiao from lake.reference.ufs union all select 'IG', null, null
),

-- What the manifest says is in the lake. It tells a file with no events from one that was never loaded.
files as (
    select
        uf, ano, mes,
        bool_or(release = 'prelim') as is_preliminary,
        count(*) > count(distinct mes) + bool_or(mes is null)::integer as is_repeated,
        bool_or(is_by_state) as is_by_state,
    from (
        select * exclude (uf), uf is not null as is_by_state, unnest(if(uf is null, (select list(uf) from states), [uf])) as uf
        from manifest.publications
        where active and dataset in (null)
    )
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
    cross join (select mes::integer as mes from range(1, 13) as months (mes) where true)
),

-- What the lake holds of each. IG is no state, and Tocantins dates from 1989, so neither is missed.
held as (
    select
        asked.*,
        files.* exclude (uf, ano, mes, is_preliminary, is_repeated),
        asked.codigo is not null and (asked.uf = 'TO' and asked.ano < 1989) is not true as is_expected,
        files.is_repeated is not null as is_held,
        is_held as is_loaded,
        files_of_populacao.is_repeated is not null as holds_populacao,
        coalesce(files_of_populacao.ano, asked.ano) as year_of_populacao,
        (files.is_preliminary or files_of_populacao.is_preliminary) is true as is_preliminary,
        (files.is_repeated or files_of_populacao.is_repeated) is true as is_repeated,
    from asked
    left join files on asked.uf is not distinct from files.uf
        and asked.ano is not distinct from files.ano
        and asked.mes is not distinct from files.mes
    -- A preliminary year that has no population yet takes the newest of the two years before. So do the months of this year and the last.
    left join (select *, lead(ano) over (partition by uf order by ano) as next_year from files_of_populacao) as files_of_populacao
        on asked.uf = files_of_populacao.uf
        and asked.ano - files_of_populacao.ano between 0 and if(files.is_preliminary or asked.ano >= year(today()) - 1, 2, 0)
        and asked.ano < coalesce(files_of_populacao.next_year, 9999)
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
        -- A stock is that of the last loaded month. These are the levels of the table in which this month is that one.
        ano * 100 + coalesce(mes, 0) as period,
        list_distinct([
            if(period = coalesce(max(period) filter (is_loaded) over (partition by ano), max(period) over (partition by ano)), 0, null),
        ]) as last_in,
        -- The month that ends a period stays too. Until it is loaded, the figure may still change.
period = max(period) over (partition by ano) as ends_period,
        row_number() over (order by uf, ano, mes) as id,
        true and bool_or(is_held) over (partition by mes) as is_shown
    from held
    qualify last_in <> [] or ends_period is not false
),

-- The records are first added up by cell, and by the scope that they come from.
counted as (
    select
        "ano" as by_ano,
        coalesce(uf, 'IG') as scope_uf,
        ano as scope_ano,
        mes as scope_mes,
        count(*) as count_leitos_por_mil,
        sum(existentes) as sum_leitos,
        count(*) as n_records
    from records
    where (true)
        and dataset in (null)
        and ("uf" in ('AC'))
        and ano in (select ano from scopes)
        and mes in (select mes from scopes)
    group by all
    having count(*) > 0
),

-- Each measure keeps those of the scopes that it is computed over.
numerators as (
    select
        by_ano,
        coalesce(by_uf_scope.last_in, []) as last_in,
        sum(count_leitos_por_mil) filter (by_uf_scope.with_habitantes) as count_leitos_por_mil,
        sum(sum_leitos) filter (by_uf_scope.with_habitantes) as sum_leitos,
        bit_or(1::bigint << by_uf_scope.codigo::integer) filter (by_uf_scope.with_habitantes)
            as states_needing_of_habitantes,
        sum(n_records) as n_records
    from counted
    left join scopes as by_uf_scope on scope_uf = coalesce(by_uf_scope.uf, 'IG') and scope_ano = by_uf_scope.ano and scope_mes = by_uf_scope.mes
    group by all
),

-- From populacao, the same places and periods, in the scopes that have both halves.
of_habitantes as (
    select
        year_of_events as by_ano,
        last_in,
        sum(sum_habitantes * nullif(share, 0)) as sum_habitantes,
        bit_or(1::bigint << state::integer) as states_of_habitantes,
    from (
        select
            uf as scope_uf,
            ano as scope_ano,
            year_of_events,
            sum(populacao) as sum_habitantes,
        from (
            select
                coded.uf,
                coded.ano,
                coded.populacao,
                coded.dataset,
            from lake.intermediate.int_populacao as coded
        )
        -- A year may borrow an earlier population. Joined here, a filter on a view's year still chooses the files to read.
        join (select unnest(list(distinct {'ano': year_of_populacao, 'year_of_events': ano}), recursive := true) from scopes) using (ano)
        where (true)
            and ("uf" in ('AC'))
            and uf in (select unnest(list(distinct uf)) from scopes where is_shown)
        group by all
    )
    join (
        select
            uf as scope_uf,
            year_of_populacao as scope_ano,
            ano as year_of_events,
            codigo as state,
            last_in,
            max(with_habitantes::integer) as share
        from scopes
        where is_shown
        group by all
    ) using (scope_uf, scope_ano, year_of_events)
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
        coalesce(sum(count_leitos_por_mil) filter (list_contains(last_in, level)), 0)::bigint as count_leitos_por_mil,
        if(sum(count_leitos_por_mil) filter (list_contains(last_in, level)) > 0, sum(sum_leitos) filter (list_contains(last_in, level)), 0) as sum_leitos,
        -- A population file may lack a state. A cell that pools that state's events with others' has no denominator.
        if(coalesce(bit_or(states_needing_of_habitantes) & ~bit_or(states_of_habitantes), 0) = 0, sum(sum_habitantes) filter (list_contains(last_in, level)), null)::bigint as sum_habitantes,
        coalesce(sum(n_records), 0) as n_records
    from (
        from numerators cross join levels
        union all by name
        from grid cross join levels
        union all by name
        from (from of_habitantes cross join levels)
    )
    group by level, by_ano
),

-- A slice is the part of a scope that a cell may stand on. It is all of it, unless the question goes by a date.
slices as (
    select
        *, true as is_own, true as is_read, false as is_dated, ano as filed_in, null::date as filed_until,
        make_date(coalesce(ano, 2000), coalesce(mes, 1), 1) as starts,
        last_day(make_date(coalesce(ano, 2000), coalesce(mes, 12), 1)) as ends
    from scopes
),

-- Each slice once for each kind of cell that stands on it. A NULL key pools them, as a total does.
keyed as (
    select
        *,
        ends - starts + 1 as days,
        is_loaded is true as has_fields,
        period = coalesce(max(period) filter (is_loaded) over (partition by key_by_ano), max(period) over (partition by key_by_ano)) as is_last,
        period = max(period) over (partition by key_by_ano) as is_final,
    from slices
    cross join unnest(if(ano is null, [null], [ano, null])) as key_by_anos (key_by_ano)
),

-- Each cell's extent: the scopes that it stands on, and how much of them each of its figures covers.
extents as (
    select
        key_by_ano,
        bool_or(is_own and days_with_habitantes > 0) as known_with_habitantes,
        bool_and(days_with_habitantes = days) filter (is_own and is_expected and is_final) is true as whole_with_habitantes,
        -- A rate also leaves out a state that has no population. Where none has, the events are given alone.
        if(bool_or(is_loaded and holds_populacao), list_sort(list(distinct uf) filter (is_expected and (is_loaded and holds_populacao) is not true and is_last)), list_sort(list(distinct uf) filter (is_expected and (is_loaded) is not true and is_last))) as missing_states,
        whole_with_habitantes and not bool_or(awaited_with_habitantes)
        and not bool_or(days_with_habitantes > 0 and year_of_populacao <> filed_in)
        as is_complete,
        true as has_whole_reference,
        coalesce(bool_or(is_preliminary) filter (with_habitantes), bool_or(is_preliminary)) as is_preliminary,
        coalesce(bool_or(is_repeated) filter (with_habitantes), bool_or(is_repeated)) as is_repeated,
    from (
        select
            *,
            if(has_fields and with_habitantes and is_last, days, 0) as days_with_habitantes,
            false as awaited_with_habitantes,
            greatest(days_with_habitantes) as days_of_widest
        from keyed
        where is_last or is_final
    )
    group by key_by_ano
),

-- The formulas. A figure is blank where no scope of its cell is loaded, for that is not zero.
calculated as (
    select
        *,
        if(known_with_habitantes, 1000 * sum_leitos::double / nullif(sum_habitantes, 0), null) as value_leitos_por_mil,
    from cells
    left join extents on true
        and by_ano is not distinct from key_by_ano
)

-- Names are joined last, to the cells and not to the records.
select
    by_ano as "ano",
    coalesce(by_ano::varchar, 'Ignorado') as "ano_rotulo",
    value_leitos_por_mil as "leitos_por_mil",
    if(known_with_habitantes, sum_leitos, null) as "leitos_por_mil_numerador",
    if(known_with_habitantes, sum_habitantes, null) as "leitos_por_mil_denominador",
    coalesce(missing_states, []) as ufs_faltantes,
    (is_complete and has_whole_reference) is true as completo,
    is_preliminary is true as preliminar,
    is_repeated is true as publicacao_repetida
from calculated
order by
    level,
    by_ano nulls last
