-- suslake tabulate obitos --rows sexo --measures esperanca_de_vida --ufs AC --year 2019
with

-- The records of obitos, with the columns that this question reads.
records as not materialized (
    select
        coded.uf,
        coded.ano,
        coded.idade_anos,
        coded.sexo,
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
        is_held as is_loaded,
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
        ) as with_habitantes_de_toda_causa,
        true as is_shown
    from held
),

-- The records are first added up by cell, and by the scope that they come from.
counted as (
    select
        "sexo" as by_sexo,
        coalesce(uf, 'IG') as scope_uf,
        ano as scope_ano,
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
        sum(count_esperanca_de_vida) filter (by_uf_scope.with_habitantes_de_toda_causa) as count_esperanca_de_vida,
        lake.formulas.by_age(if(by_uf_scope.with_habitantes_de_toda_causa, count_esperanca_de_vida, null), age_group) as count_esperanca_de_vida_by_age,
        bit_or(1::bigint << by_uf_scope.codigo::integer) filter (by_uf_scope.with_habitantes_de_toda_causa)
            as states_needing_of_habitantes_de_toda_causa,
        sum(n_records) as n_records
    from counted
    left join scopes as by_uf_scope on scope_uf = coalesce(by_uf_scope.uf, 'IG') and scope_ano = by_uf_scope.ano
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
        where (true)
            and ("uf" in ('AC'))
            and ("ano" in (2019))
            and ano in (select ano from scopes) and uf in (select uf from scopes where is_shown)
        group by all
    )
    join (
        select
            uf as scope_uf,
            ano as scope_ano,
            codigo as state,
            max(with_habitantes_de_toda_causa::integer) as share
        from scopes
        where is_shown
        group by all
    ) using (scope_uf, scope_ano)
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
        from of_habitantes_de_toda_causa cross join levels
    )
    group by level, by_sexo
),

-- Each cell's extent: the scopes that it stands on, and what they say of it. A NULL key pools them, as a total does.
extents as (
    select
        bool_or(is_loaded and with_habitantes_de_toda_causa) as known_with_habitantes_de_toda_causa,
        list_sort(list(distinct uf) filter (is_expected and not (is_loaded))) as missing_states,
        bool_and(is_loaded and with_habitantes_de_toda_causa) filter (is_expected) as is_complete,
        coalesce(bool_or(is_preliminary) filter (with_habitantes_de_toda_causa), bool_or(is_preliminary)) as is_preliminary,
        coalesce(bool_or(is_repeated) filter (with_habitantes_de_toda_causa), bool_or(is_repeated)) as is_repeated,
    from (
        from scopes
    )
    group by all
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
    is_complete is true as completo,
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
