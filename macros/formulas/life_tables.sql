{% macro life_table_formulas() %}
    -- The rate of each age group, which is NULL where nobody lives.
    create or replace macro lake.formulas.age_rates(events, people) as
        [coalesce(events[g], 0) / nullif(people[g], 0) for g in range(1, 19)];

    -- The chance of dying within a group of `years`, of which those who die live `lived`.
    create or replace macro lake.formulas.chance_of_dying(rate, years, lived) as
        if(lived * rate > 1, 1, years * rate / (1 + (years - lived) * rate));

    -- Who enters a group lives `lived` years if they die in it, and otherwise all of it and the years `after` it.
    create or replace macro lake.formulas.years_left(rate, years, lived, after) as [
        dying * lived + (1 - dying) * (years + after) for dying in [lake.formulas.chance_of_dying(rate, years, lived)]
    ][1];

    -- Chiang's abridged life table, from the oldest group down. Who dies in the first two lives 0.1 and 1.6 years of them.
    create or replace macro lake.formulas.life_expectancy(deaths, people) as [
        lake.formulas.years_left(rates[1], 1, 0.1, lake.formulas.years_left(rates[2], 4, 1.6, list_reduce(
            list_reverse(rates[3:17]),
            lambda older, own_rate: lake.formulas.years_left(own_rate, 5, 2.5, older),
            1 / nullif(rates[18], 0)
        )))
        for rates in [lake.formulas.age_rates(deaths, people)]
    ][1];

    -- The rates of the five-year groups from one age to another.
    create or replace macro lake.formulas.rates_between(events, people, first_age, last_age) as
        lake.formulas.age_rates(events, people)[lake.formulas.age_group(first_age):lake.formulas.age_group(last_age)];

    create or replace macro lake.formulas.chance_of_dying_between(deaths, people, first_age, last_age) as 1 - list_reduce(
        [
            1 - lake.formulas.chance_of_dying(own_rate, 5, 2.5)
            for own_rate in lake.formulas.rates_between(deaths, people, first_age, last_age)
        ],
        lambda alive, surviving: alive * surviving
    );

    create or replace macro lake.formulas.total_fertility(births, women, first_age, last_age) as 5 * list_reduce(
        lake.formulas.rates_between(births, women, first_age, last_age), lambda so_far, own_rate: so_far + own_rate
    );
{% endmacro %}
