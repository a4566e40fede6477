-- suslake tabulate obitos --rows uf --measures mortalidade_infantil --year 2019
with

-- The records of obitos, with the columns that this question reads.
records as not materialized (
    select
        coded.uf,
        coded.ano,
        coded.idade_anos,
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
    from (
        select * exclude (uf), uf is not null as is_by_state, unnest(if(uf is null, (select list(uf) from states), [uf])) as uf
        from manifest.publications
        where active and dataset in ('sim_obitos', 'sim_obitos_cid9')
    )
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
        -- Events of an unknown state have no denominator. They join a rate only beside those of a real state.
        if(
            codigo is not null,
            is_loaded and holds_nascimentos,
            bool_or(is_loaded and holds_nascimentos and codigo is not null) over (partition by ano, mes)
        ) as with_nascidos,
        bool_or(is_held) over (partition by uf) as is_shown
    from held
),

-- The records are first added up by cell, and by the scope that they come from.
counted as (
    select
        "uf" as by_uf,
        coalesce(uf, 'IG') as scope_uf,
        ano as scope_ano,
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
        sum(count_mortalidade_infantil) filter (by_uf_scope.with_nascidos) as count_mortalidade_infantil,
        sum(n_records) as n_records
    from counted
    left join scopes as by_uf_scope on scope_uf = coalesce(by_uf_scope.uf, 'IG') and scope_ano = by_uf_scope.ano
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
            count(*) as count_nascidos,
        from (
            select
                coded.uf,
                coded.ano,
                coded.dataset,
            from lake.intermediate.int_nascimentos as coded
        )
        where (true)
            and dataset in ('sinasc_1994_1995', 'sinasc_nascidos_vivos')
            and ("ano" in (2019))
            and ano in (select ano from scopes) and uf in (select uf from scopes where is_shown)
        group by all
    )
    join (
        select
            uf as scope_uf,
            ano as scope_ano,
            codigo as state,
            max(with_nascidos::integer) as share
        from scopes
        where is_shown
        group by all
    ) using (scope_uf, scope_ano)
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
        from of_nascidos cross join levels
    )
    group by level, by_uf
),

-- Each cell's extent: the scopes that it stands on, and what they say of it. A NULL key pools them, as a total does.
extents as (
    select
        key_by_uf,
        bool_or(is_loaded and with_nascidos) as known_with_nascidos,
        list_sort(list(distinct uf) filter (is_expected and not (is_loaded and holds_nascimentos))) as missing_states,
        bool_and(is_loaded and with_nascidos) filter (is_expected) as is_complete,
        coalesce(bool_or(is_preliminary) filter (with_nascidos), bool_or(is_preliminary)) as is_preliminary,
        coalesce(bool_or(is_repeated) filter (with_nascidos), bool_or(is_repeated)) as is_repeated,
    from (
        from scopes
        cross join unnest(if(uf is null, [null], [uf, null])) as key_by_ufs (key_by_uf)
    )
    group by all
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
    is_complete is true as completo,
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
