{% macro list_without(list, others) -%}
    list_filter({{ list }}, lambda item: not list_contains({{ others }}, item))
{%- endmacro %}


{# The keys that two maps share with different values, as `key: before -> after`. #}
{% macro changed_entries(before, after) -%}
    list_sort([
        item || ': ' || {{ before }}[item] || ' -> ' || {{ after }}[item]
        for item in map_keys({{ after }}) if {{ before }}[item] <> {{ after }}[item]
    ])
{%- endmacro %}
