{#
    A lookup that cannot change a row count and costs nothing per row while its column is unused. DuckDB runs
    every LEFT JOIN of a view, used or not, and searches a map entry by entry. So `entries`, a query of unique
    keys and their values, becomes a single row that holds a hash table. Cross join it, and read it with `look_up`.
#}
{% macro lookup_table(entries) -%}
    (
        select list(entries order by bucket) as buckets
        from (
            select bucket, map_from_entries(list((entry_key, entry_value)) filter (entry_key is not null)) as entries
            from range(4096) as all_buckets (bucket)
            left join ({{ entries }}) as given (entry_key, entry_value) on hash(entry_key) % 4096 = bucket
            group by bucket
        )
    )
{%- endmacro %}


{% macro look_up(table, key) -%}
    {{ table }}.buckets[(hash({{ key }}) % 4096)::integer + 1][{{ key }}]
{%- endmacro %}
