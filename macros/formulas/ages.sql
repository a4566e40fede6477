{# A figure by age is a list of 18 groups: age 0, ages 1 to 4, five years each up to 79, and 80 and over. #}
{% macro age_formulas() %}
    create or replace macro lake.formulas.age_group(years) as
        case when years = 0 then 1 when years > 0 then least(years // 5, 16) + 2 end;

    -- An aggregate, which adds `amount` up into the list. A group without rows is NULL.
    create or replace macro lake.formulas.by_age(amount, age_group) as [
        {%- for group in range(1, 19) %}
        sum(amount) filter (age_group = {{ group }}),
        {%- endfor %}
    ]::double[];

    -- An aggregate, which adds up such lists in the rows that pass `is_counted`.
    create or replace macro lake.formulas.add_by_age(groups, is_counted) as [
        {%- for group in range(1, 19) %}
        sum(groups[{{ group }}]) filter (is_counted),
        {%- endfor %}
    ];

    -- The first two groups make one, which leaves 17 of five years.
    create or replace macro lake.formulas.in_five_years(groups) as list_prepend(list_sum(groups[1:2]), groups[3:]);

    -- Each age is one bit, so that `bit_or` says which ages a cell has.
    create or replace macro lake.formulas.age_bit(years) as 1::hugeint << least(years, 80);

    -- A five-year group keeps as many fifths of its weight as it has `ages` in the cell.
    create or replace macro lake.formulas.weights_of_ages(weights, ages) as
        [weights[g] * if(g = 17, 1, bit_count((ages >> (5 * g - 5)) & 31) / 5) for g in range(1, 18)];
{% endmacro %}
