{% test one_row_per(model, columns) %}
    select {{ columns | join(", ") }}, count(*) as rows from {{ model }} group by all having count(*) > 1
{% endtest %}


{# Identical records are real events, so an event has no key. Its grain holds if decoding neither drops nor repeats one. #}
{% test one_row_per_record(model, event) %}
    select dataset, sum(surplus) as surplus
    from (
        select dataset, count(*) as surplus from {{ model }} group by dataset
        union all
        select _dataset, -count(*) from {{ suslake.across_datasets("main", "_ano", "0 as _ano", event) }} group by _dataset
    )
    group by dataset
    having sum(surplus) <> 0
{% endtest %}
