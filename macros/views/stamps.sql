{# It says which files a view was made from, and what SQL they gave. dbt quotes names, and the process does not. #}
{% macro view_stamp(name, sql) %}
    {{ return(suslake.edition_of(name) ~ " " ~ local_md5(sql.replace('"', "").split() | join(" "))) }}
{% endmacro %}


{% macro edition_of(name) %}
    {{ return(suslake.fetched("select system.main.suslake_edition(" ~ suslake.literal(name) ~ ")")[0][0]) }}
{% endmacro %}


{% macro stamped_view(view, sql, stamp) %}
    create or replace view {{ view }} as {{ sql }}
    ;
    comment on view {{ view }} is {{ suslake.literal(stamp) }}
{% endmacro %}
