{# Each commit leaves a small file in several manifest tables, and every plan reads them all. #}
{% macro compact_manifest() %}
    {% if suslake.scalars("select count(*) from ducklake_list_files('lake', 'packages', schema => 'manifest')")[0] > 20 %}
        {% set calls %}
            {% for table in ["packages", "publications", "publication_files", "attempts", "datasets"] %}
                call ducklake_merge_adjacent_files('lake', '{{ table }}', schema => 'manifest');
            {% endfor %}
        {% endset %}
        {# It changes no row, so if it fails, as beside another writer, the next build will do it. #}
        {% do suslake.attempt("begin; " ~ calls ~ " commit") %}
    {% endif %}
{% endmacro %}
