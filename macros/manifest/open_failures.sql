{# Scopes whose latest word is a refusal or a failure. A later success, or deleting the scope, resolves one. #}
{% macro open_failures() %}
    select dataset, uf, ano, mes, run_id, outcome, code, reason, settled_at
    from manifest.packages
    where outcome <> 'superseded'
        -- Neither leaves a gap that a later fetch could fill.
        and coalesce(code, '') not in ('not_listed', 'package_unreadable')
    qualify outcome in ('refused', 'failed') and row_number() over (
        partition by dataset, uf, ano, mes order by staged_at desc, settled_at desc
    ) = 1
{% endmacro %}
