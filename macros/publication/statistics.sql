{#
    DuckLake 1.5.5 stores no minimum or maximum that holds a NUL. Where a text column loses both, it takes the next
    file's for the whole table's, and filters then miss older rows. Bounds that hold every text prevent that.
#}
{% macro mend_statistics() %}
    {% set unbounded %}
        min_value is null and max_value is null and (table_id, column_id) in (
            select table_id, column_id from __ducklake_metadata_lake.ducklake_column where column_type = 'varchar'
        )
    {% endset %}
    {% set statistics = "__ducklake_metadata_lake.ducklake_table_column_stats" %}
    {% if suslake.scalars("select count(*) from " ~ statistics ~ " where " ~ unbounded)[0] %}
        {% do suslake.run_or_fail(
            "update " ~ statistics ~ " set min_value = '', max_value = chr(1114111) where " ~ unbounded, "mend the statistics"
        ) %}
    {% endif %}
{% endmacro %}
