-- suslake tabulate obitos --rows sexo --measures esperanca_de_vida --ufs AC --year 2019
with

-- The records of obitos, with the columns that this question reads.
records as not materialized (
    select
        coded.uf,
        coded.ano,
        coded.idade_anos,
        coded.sexo,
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
        files_of_populacao.is_repeated is not null as holds_populacao,
        coalesce(files_of_populacao.ano, asked.ano) as year_of_populacao,
        (files.is_preliminary or files_of_populacao.is_preliminary) is true as is_preliminary,
        (files.is_repeated or files_of_populacao.is_repeated) is true as is_repeated,
    from asked
    left join files on asked.uf is not distinct from files.uf
        and asked.ano is not distinct from files.ano
        and asked.mes is not distinct from files.mes
    -- A preliminary year that has no population yet takes the newest of the two years before.
    left join (select *, lead(ano) over (partition by uf order by ano) as next_year from files_of_populacao) as files_of_populacao
        on asked.uf = files_of_populacao.uf
        and asked.ano - files_of_populacao.ano between 0 and if(files.is_preliminary, 2, 0)
        and asked.ano < coalesce(files_of_populacao.next_year, 9999)
),

-- Which of them each measure is computed over, and which get cells.
scopes as (
    select
        *,
        least(last_day) as until_with_habitantes_de_toda_causa,
        -- Events of an unknown state have no denominator. They join a rate only beside those of a real state.
        if(
            codigo is not null,
            is_loaded and holds_populacao,
            bool_or(is_loaded and holds_populacao and codigo is not null) over (partition by ano, mes)
        ) as with_habitantes_de_toda_causa,
        row_number() over (order by uf, ano, mes) as id,
        true as is_shown
    from held
),

-- The records are first added up by cell, and by the scope that they come from.
counted as (
    select
        "sexo" as by_sexo,
        coalesce(uf, 'IG') as scope_uf,
        ano as scope_ano,
        if(ano in (select ano from scopes where coalesce(first_day, last_day, until_with_habitantes_de_toda_causa) is not null), "data_obito", null) as scope_day,
        lake.formulas.age_group(idade_anos) as age_group,
        count(*) filter (idade_anos is not null) as count_esperanca_de_vida,
        count(*) as n_records
    from records
    where (not obito_fetal)
        and dataset in ('sim_obitos', 'sim_obitos_cid9')
        and ("uf" in ('AC'))
        and ("ano" in (2019))
        and ((idade_anos is not null))
    group by all
    having count(*) > 0
),

-- Each measure keeps those of the scopes that it is computed over.
numerators as (
    select
        by_sexo,
        sum(count_esperanca_de_vida) filter (by_uf_scope.with_habitantes_de_toda_causa and (scope_day <= by_uf_scope.until_with_habitantes_de_toda_causa) is not false) as count_esperanca_de_vida,
        lake.formulas.by_age(if(by_uf_scope.with_habitantes_de_toda_causa and (scope_day <= by_uf_scope.until_with_habitantes_de_toda_causa) is not false, count_esperanca_de_vida, null), age_group) as count_esperanca_de_vida_by_age,
        bit_or(1::bigint << by_uf_scope.codigo::integer) filter (by_uf_scope.with_habitantes_de_toda_causa and (scope_day <= by_uf_scope.until_with_habitantes_de_toda_causa) is not false)
            as states_needing_of_habitantes_de_toda_causa,
        sum(n_records) as n_records
    from counted
    left join scopes as by_uf_scope on scope_uf = coalesce(by_uf_scope.uf, 'IG') and scope_ano = by_uf_scope.ano
    -- The few records after an unfinished file's last well-filled period are left out.
    where (by_uf_scope.is_preliminary and scope_day > by_uf_scope.last_day) is not true
    group by all
),

-- From populacao, the same places and periods, in the scopes that have both halves.
of_habitantes_de_toda_causa as (
    select
        by_sexo,
        sum(sum_habitantes_de_toda_causa * nullif(share, 0)) as sum_habitantes_de_toda_causa,
        lake.formulas.by_age(sum_habitantes_de_toda_causa * nullif(share, 0), age_group) as sum_habitantes_de_toda_causa_by_age,
        bit_or(1::bigint << state::integer) as states_of_habitantes_de_toda_causa,
    from (
        select
            "sexo" as by_sexo,
            uf as scope_uf,
            ano as scope_ano,
            year_of_events,
            lake.formulas.age_group("idade_anos") as age_group,
            sum(populacao) as sum_habitantes_de_toda_causa,
        from (
            select
                coded.uf,
                coded.ano,
                coded.idade_anos,
                coded.sexo,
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
            -- The events of part of a year go with that share of its population.
            max(with_habitantes_de_toda_causa::integer * if(true, lake.formulas.share_of_year(first_day, until_with_habitantes_de_toda_causa), 1)) as share,
            
        from scopes
        where is_shown
            and (ano in (2019))
        group by all
    ) using (scope_uf, scope_ano, year_of_events)
    group by all
),

-- The cells that exist even when they are empty. A level is a cell (0) or a total: a row's (1), a column's (2) or all (3).
levels as (select unnest([0]) as level),

values_sexo as (
    select distinct by_sexo from numerators
    union select distinct by_sexo from of_habitantes_de_toda_causa
),

grid as (
    from values_sexo
),

-- The halves and the empty cells are stacked, and added up to one row for each cell and total.
cells as (
    select
        level,
        by_sexo,
        coalesce(sum(count_esperanca_de_vida), 0)::bigint as count_esperanca_de_vida,
        lake.formulas.add_by_age(count_esperanca_de_vida_by_age, true) as count_esperanca_de_vida_by_age,
        -- A population file may lack a state. A cell that pools that state's events with others' has no denominator.
        if(coalesce(bit_or(states_needing_of_habitantes_de_toda_causa) & ~bit_or(states_of_habitantes_de_toda_causa), 0) = 0, sum(sum_habitantes_de_toda_causa), null)::bigint as sum_habitantes_de_toda_causa,
        if(coalesce(bit_or(states_needing_of_habitantes_de_toda_causa) & ~bit_or(states_of_habitantes_de_toda_causa), 0) = 0, lake.formulas.add_by_age(sum_habitantes_de_toda_causa_by_age, true), null) as sum_habitantes_de_toda_causa_by_age,
        coalesce(sum(n_records), 0) as n_records
    from (
        from numerators cross join levels
        union all by name
        from grid cross join levels
        union all by name
        from (from of_habitantes_de_toda_causa cross join levels)
    )
    group by level, by_sexo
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
),

-- Each cell's extent: the scopes that it stands on, and how much of them each of its figures covers.
extents as (
    select
        bool_or(is_own and days_with_habitantes_de_toda_causa > 0) as known_with_habitantes_de_toda_causa,
        bool_and(days_with_habitantes_de_toda_causa = days) filter (is_own and is_expected) is true as whole_with_habitantes_de_toda_causa,
        -- A rate also leaves out a state that has no population. Where none has, the events are given alone.
        if(bool_or(is_loaded and holds_populacao), list_sort(list(distinct uf) filter (is_expected and (is_loaded and holds_populacao) is not true)), list_sort(list(distinct uf) filter (is_expected and (is_loaded) is not true))) as missing_states,
        whole_with_habitantes_de_toda_causa and not bool_or(awaited_with_habitantes_de_toda_causa)
        and not bool_or(days_with_habitantes_de_toda_causa > 0 and year_of_populacao <> filed_in)
        as is_complete,
        true as has_whole_reference,
        coalesce(bool_or(is_preliminary) filter (with_habitantes_de_toda_causa), bool_or(is_preliminary)) as is_preliminary,
        coalesce(bool_or(is_repeated) filter (with_habitantes_de_toda_causa), bool_or(is_repeated)) as is_repeated,
    from (
        select
            *,
            if(has_fields and with_habitantes_de_toda_causa, greatest(least(ends, until_with_habitantes_de_toda_causa) - greatest(starts, first_day) + 1, 0), 0) as days_with_habitantes_de_toda_causa,
            false as awaited_with_habitantes_de_toda_causa,
            greatest(days_with_habitantes_de_toda_causa) as days_of_widest
        from keyed
    )
    group by ()
),

-- The formulas. A figure is blank where no scope of its cell is loaded, for that is not zero.
calculated as (
    select
        *,
        lake.formulas.life_expectancy(count_esperanca_de_vida_by_age, if(known_with_habitantes_de_toda_causa, sum_habitantes_de_toda_causa_by_age, null)) as value_esperanca_de_vida,
    from cells
    left join extents on true
)

-- Names are joined last, to the cells and not to the records.
select
    by_sexo as "sexo",
    coalesce(by_sexo_codes.rotulo, by_sexo::varchar, 'Ignorado') as "sexo_rotulo",
    value_esperanca_de_vida as "esperanca_de_vida",
    if(known_with_habitantes_de_toda_causa, count_esperanca_de_vida, null) as "esperanca_de_vida_numerador",
    if(known_with_habitantes_de_toda_causa, sum_habitantes_de_toda_causa, null) as "esperanca_de_vida_denominador",
    if(value_esperanca_de_vida is null, null, coalesce(count_esperanca_de_vida_by_age[18], 0) < 20) as "esperanca_de_vida_instavel",
    coalesce(missing_states, []) as ufs_faltantes,
    (is_complete and has_whole_reference) is true as completo,
    is_preliminary is true as preliminar,
    is_repeated is true as publicacao_repetida
from calculated
left join (
    from (values ('Masculino', 'Masculino', 0), ('Feminino', 'Feminino', 1)) as listed (codigo, rotulo, ordem)
) as by_sexo_codes on by_sexo::varchar = by_sexo_codes.codigo
order by
    level,
    by_sexo_codes.ordem nulls last,
    by_sexo nulls last
