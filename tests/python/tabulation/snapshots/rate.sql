-- suslake tabulate obitos --rows uf --measures mortalidade_infantil --year 2019
with

-- The records of obitos, with the columns that this question reads.
records as not materialized (
    select
        coded.uf,
        coded.ano,
        coded.idade_anos,
        coded.data_obito,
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
        if(bool_or(least(unfinished_at) is null), null, max(least(unfinished_at))) as last_day,
    from (
        select * exclude (uf), uf is not null as is_by_state, unnest(if(uf is null, (select list(uf) from states), [uf])) as uf
        from manifest.publications
        where active and dataset in ('sim_obitos', 'sim_obitos_cid9')
    )
    left join (
        -- The preliminary files of years that were not over, each with the last day of its last well-filled month.
        with filed as (
            select
                _publication_id as publication_id, ano as ano, count(*) as n,
                count(*) filter ("data_obito" > last_day("data_obito") - 5) as n_at_end, min(last_day("data_obito") - "data_obito") as silent_days,
                last_day("data_obito") as last_day
            from (select
                    coded.uf,
                    coded.ano,
                    coded.data_obito,
                    coded.preliminar,
                    coded._publication_id,
                from lake.intermediate.int_obitos as coded)
            where preliminar
            group by all
        ),
        periods as (
            select
                publication_id, last_day, coalesce(n, 0) as records,
                avg(records) over (in_order rows 2 preceding) as level,
                avg(records) over in_order as usual,
                greatest(median(records) over recent, median(records) over (in_order rows between unbounded preceding and 1 preceding)) as before,
                -- A file may stop in the middle of a month. Its last five days should have a sixth of it.
                silent_days * records / (day(last_day) - silent_days) > 7
                or n_at_end < least(records / 12, records / 6 - 3 * sqrt(records / 6)) as stops_early,
                max(records) over later as most_later,
                count(*) over later as periods_later,
                sum(records) over (partition by publication_id) as total,
                make_date(ano, 12, 31) as year_end
            from (
                select publication_id, ano, day::date as last_day
                from (select distinct publication_id, ano from filed),
                    unnest(generate_series(make_date(ano, 1, 1), make_date(ano, 12, 31) + 3, interval 1 day)) as days (day)
                where day = last_day(day)
            )
            left join filed using (publication_id, ano, last_day)
            window
                in_order as (partition by publication_id order by last_day),
                recent as (in_order rows between 3 preceding and 1 preceding),
                later as (in_order rows between 1 following and unbounded following)
        ),
        -- The records end where all later periods have next to none. A few records tell that only if the file is of that year.
        ended as (
            select
                *,
                -- Where earlier months stop early too, the file's days are not the true ones.
                stops_early and count(*) filter (stops_early) over (partition by publication_id order by last_day) = 1 as is_cut,
                min(last_day) filter (
                    records > 0 and most_later < 0.33 * level
                    and (total >= 20 and least(level, usual) * periods_later >= 10 or issued between last_day - 6 and year_end - 7)
                ) over (partition by publication_id) as ends
            from periods
            left join (
                select publication_id, max(coalesce(server_time, downloaded_at::timestamp))::date as issued
                from manifest.publication_files
                group by all
            ) using (publication_id)
        )
        select
            publication_id,
            greatest(
                max(last_day) filter (
                    (records >= 0.75 * before or records >= before - 3 * sqrt(before)) is not false and is_cut is not true
                ),
                make_date(year(year_end) - 1, 12, 31)
            ) as last_well_filled
        from ended
        where (last_day <= ends) is not false
        group by publication_id, year_end
        having last_well_filled < year_end - 3
    ) as unfinished (publication_id, unfinished_at) using (publication_id)
    group by all
),

files_of_nascimentos as (
    select
        uf, ano, null::integer as mes,
        bool_or(release = 'prelim') as is_preliminary,
        count(*) > count(distinct mes) + bool_or(mes is null)::integer as is_repeated,
        bool_or(is_by_state) as is_by_state,
    from (
        select * exclude (uf), uf is not null as is_by_state, unnest(if(uf is null, (select list(uf) from states), [uf])) as uf
        from manifest.publications
        where active and dataset in ('sinasc_1994_1995', 'sinasc_nascidos_vivos')
    )
    group by all
),

-- Each state and period that the question asks for, loaded or not.
asked_states as (from states where true),

asked as (
    select *
    from asked_states
    left join (
        select distinct ano from files where coalesce(uf in (select uf from asked_states), true)
        union select ano::integer from range(1900, 2201) as years (ano) where ano between 2019 and 2019
    ) on (ano in (2019))
    cross join (select null::integer as mes)
),

-- What the lake holds of each. IG is no state, and Tocantins dates from 1989, so neither is missed.
held as (
    select
        asked.*,
        files.* exclude (uf, ano, mes, is_preliminary, is_repeated),
        asked.codigo is not null and (asked.uf = 'TO' and asked.ano < 1989) is not true as is_expected,
        files.is_repeated is not null as is_held,
        null::date as first_day,
        is_held as is_loaded,
        files_of_nascimentos.is_repeated is not null as holds_nascimentos,
        (files.is_preliminary or files_of_nascimentos.is_preliminary) is true as is_preliminary,
        (files.is_repeated or files_of_nascimentos.is_repeated) is true as is_repeated,
    from asked
    left join files on asked.uf is not distinct from files.uf
        and asked.ano is not distinct from files.ano
        and asked.mes is not distinct from files.mes
    left join files_of_nascimentos on asked.uf = files_of_nascimentos.uf and asked.ano = files_of_nascimentos.ano
),

-- Which of them each measure is computed over, and which get cells.
scopes as (
    select
        *,
        least(last_day) as until_with_nascidos,
        -- Events of an unknown state have no denominator. They join a rate only beside those of a real state.
        if(
            codigo is not null,
            is_loaded and holds_nascimentos,
            bool_or(is_loaded and holds_nascimentos and codigo is not null) over (partition by ano, mes)
        ) as with_nascidos,
        row_number() over (order by uf, ano, mes) as id,
        bool_or(is_held) over (partition by uf) as is_shown
    from held
),

-- The records are first added up by cell, and by the scope that they come from.
counted as (
    select
        "uf" as by_uf,
        coalesce(uf, 'IG') as scope_uf,
        ano as scope_ano,
        if(ano in (select ano from scopes where coalesce(first_day, last_day, until_with_nascidos) is not null), "data_obito", null) as scope_day,
        count(*) filter (idade_anos = 0) as count_mortalidade_infantil,
        count(*) as n_records
    from records
    where (not obito_fetal)
        and dataset in ('sim_obitos', 'sim_obitos_cid9')
        and ("ano" in (2019))
        and ((idade_anos = 0))
    group by all
    having count(*) > 0
),

-- Each measure keeps those of the scopes that it is computed over.
numerators as (
    select
        by_uf,
        sum(count_mortalidade_infantil) filter (by_uf_scope.with_nascidos and (scope_day <= by_uf_scope.until_with_nascidos) is not false) as count_mortalidade_infantil,
        sum(n_records) as n_records
    from counted
    left join scopes as by_uf_scope on scope_uf = coalesce(by_uf_scope.uf, 'IG') and scope_ano = by_uf_scope.ano
    -- The few records after an unfinished file's last well-filled period are left out.
    where (by_uf_scope.is_preliminary and scope_day > by_uf_scope.last_day) is not true
    group by all
),

-- From nascimentos, the same places and periods, in the scopes that have both halves.
of_nascidos as (
    select
        by_uf,
        sum(count_nascidos * nullif(share, 0)) as count_nascidos,
    from (
        select
            "uf" as by_uf,
            uf as scope_uf,
            ano as scope_ano,
            if(ano in (select ano from scopes where coalesce(first_day, last_day, until_with_nascidos) is not null), "data_nascimento", null) as scope_day,
            count(*) as count_nascidos,
        from (
            select
                coded.uf,
                coded.ano,
                coded.data_nascimento,
                coded.dataset,
            from lake.intermediate.int_nascimentos as coded
        )
        where (true)
            and dataset in ('sinasc_1994_1995', 'sinasc_nascidos_vivos')
            and ano in (select ano from scopes) and uf in (select unnest(list(distinct uf)) from scopes where is_shown)
        group by all
    )
    join (
        select
            uf as scope_uf,
            ano as scope_ano,
            ano as year_of_events,
            codigo as state,
            first_day,
            until_with_nascidos,
            max(with_nascidos::integer) as share
        from scopes
        where is_shown
            and (ano in (2019))
        group by all
    ) using (scope_uf, scope_ano)
    where (scope_day < first_day or scope_day > until_with_nascidos) is not true
    group by all
),

-- The cells that exist even when they are empty. A level is a cell (0) or a total: a row's (1), a column's (2) or all (3).
levels as (select unnest([0]) as level),

values_uf as (
    select distinct uf as by_uf, 
    from (select distinct uf, regiao from scopes where is_shown and (codigo is not null or is_by_state))
),

grid as (
    from values_uf
),

-- The halves and the empty cells are stacked, and added up to one row for each cell and total.
cells as (
    select
        level,
        by_uf,
        coalesce(sum(count_mortalidade_infantil), 0)::bigint as count_mortalidade_infantil,
        coalesce(sum(count_nascidos), 0)::bigint as count_nascidos,
        coalesce(sum(n_records), 0) as n_records
    from (
        from numerators cross join levels
        union all by name
        from grid cross join levels
        union all by name
        from (from of_nascidos cross join levels)
    )
    group by level, by_uf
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
    from slices
    cross join unnest(if(uf is null, [null], [uf, null])) as key_by_ufs (key_by_uf)
),

-- Each cell's extent: the scopes that it stands on, and how much of them each of its figures covers.
extents as (
    select
        key_by_uf,
        bool_or(is_own and days_with_nascidos > 0) as known_with_nascidos,
        bool_and(days_with_nascidos = days) filter (is_own and is_expected) is true as whole_with_nascidos,
        list_sort(list(distinct uf) filter (is_expected and (is_loaded and holds_nascimentos) is not true)) as missing_states,
        whole_with_nascidos and not bool_or(awaited_with_nascidos)
        as is_complete,
        true as has_whole_reference,
        coalesce(bool_or(is_preliminary) filter (with_nascidos), bool_or(is_preliminary)) as is_preliminary,
        coalesce(bool_or(is_repeated) filter (with_nascidos), bool_or(is_repeated)) as is_repeated,
    from (
        select
            *,
            if(has_fields and with_nascidos, greatest(least(ends, until_with_nascidos) - greatest(starts, first_day) + 1, 0), 0) as days_with_nascidos,
            false as awaited_with_nascidos,
            greatest(days_with_nascidos) as days_of_widest
        from keyed
    )
    group by key_by_uf
),

-- The formulas. A figure is blank where no scope of its cell is loaded, for that is not zero.
calculated as (
    select
        *,
        lake.formulas.poisson_rate(count_mortalidade_infantil, if(known_with_nascidos, count_nascidos, null), 1000) as value_mortalidade_infantil,
    from cells
    left join extents on true
        and by_uf is not distinct from key_by_uf
)

-- Names are joined last, to the cells and not to the records.
select
    by_uf as "uf",
    coalesce(by_uf_codes.rotulo, by_uf::varchar, 'Ignorado') as "uf_rotulo",
    value_mortalidade_infantil.value as "mortalidade_infantil",
    value_mortalidade_infantil.low as "mortalidade_infantil_ic95_inf",
    value_mortalidade_infantil.high as "mortalidade_infantil_ic95_sup",
    if(known_with_nascidos, count_mortalidade_infantil, null) as "mortalidade_infantil_numerador",
    if(known_with_nascidos, count_nascidos, null) as "mortalidade_infantil_denominador",
    if(value_mortalidade_infantil.value is null, null, count_mortalidade_infantil < 20) as "mortalidade_infantil_instavel",
    coalesce(missing_states, []) as ufs_faltantes,
    (is_complete and has_whole_reference) is true as completo,
    is_preliminary is true as preliminar,
    is_repeated is true as publicacao_repetida
from calculated
left join (
    select uf as codigo, nome as rotulo, codigo::integer as ordem from lake.reference.ufs union all select 'IG', 'UF ignorada', 99
) as by_uf_codes on by_uf::varchar = by_uf_codes.codigo
order by
    level,
    by_uf_codes.ordem nulls last,
    by_uf nulls last
