{# A dataset that `import --like` made is one scope, whose records may be of any state and period. #}

{% macro is_own_file(dataset) %}
    {% set definition = suslake.recorded_definition(dataset) or suslake.staged_definition(dataset) %}
    {{ return("like" in definition.get("row", {})) }}
{% endmacro %}


{# The table that a dataset's views read. In an own file's, `_uf`, `_ano` and `_mes` are those of each record. #}
{% macro with_record_scope(definition, columns) -%}
    {%- set table = suslake.dataset_table(definition.name) %}
    {%- if "like" in definition.row -%}
        (
            select * replace ({% for part, value in suslake.record_scope(definition, columns).items() %}{{ value }} as _{{ part }}, {% endfor %}_publication_id as _publication_id)
            from {{ table }} as _held
        )
    {%- else -%}
        {{ table }}
    {%- endif %}
{%- endmacro %}


{# By the columns that place a row in DATASUS's files, as the `identity` patterns name them. A year may also be the date's. #}
{% macro record_scope(definition, columns) %}
    {% set found = {"UF": [], "YYYY": [], "YY": [], "MM": [], "M": []} %}
    {% set shapes = {"UF": "[A-Z][A-Z]|\\d\\d", "YYYY": "(?:19|20)\\d\\d", "YY": "\\d\\d", "MM": "0[1-9]|1[0-2]", "M": "[1-9]"} %}
    {% for name, patterns in definition.row.get("identity", {}).get("rows", {}) | dictsort if name in columns %}
        {% for pattern in patterns.split("|") %}
            {% for token in found if "{" ~ token ~ "}" in pattern %}
                {% set regex = namespace(text=modules.re.escape(pattern) | replace("\\*", ".*") | replace("\\?", ".")) %}
                {% for other, shape in shapes.items() %}
                    {% set regex.text = regex.text | replace("\\{" ~ other ~ "\\}", ("(" if other == token else "(?:") ~ shape ~ ")") %}
                {% endfor %}
                {% do found[token].append(
                    "nullif(regexp_extract(_held." ~ suslake.identifier(name) ~ ", " ~ suslake.for_view(suslake.literal("^" ~ regex.text ~ "$")) ~ ", 1), '')"
                ) %}
            {% endfor %}
        {% endfor %}
    {% endfor %}

    {% set first = (definition.row.get("coverage", {}).get("first") | string)[:4] | int(1970) %}
    {% set years = [] %}
    {% for column in definition.columns if column.name == definition.row.get("cases", {}).get("filed_by") and column.name in columns %}
        {% do years.append("year(" ~ suslake.as_date(suslake.held_text(column, columns), column.format, "null") ~ ")::varchar") %}
    {% endfor %}
    {% do years.extend(found.YYYY) %}
    {% for text in found.YY %}
        {% do years.append("(" ~ first ~ " + (" ~ text ~ "::integer + " ~ (100 - first % 100) ~ ") % 100)::varchar") %}
    {% endfor %}
    {% for column in definition.columns if column.get("role") == "date" and column.get("type") == "date" and column.name in columns %}
        {% do years.append("year(" ~ suslake.as_date(suslake.held_text(column, columns), column.format, "null") ~ ")::varchar") %}
    {% endfor %}
    {{ return({
        "uf": suslake.state_of("coalesce(" ~ found.UF | join(", ") ~ ")") if found.UF else "null::varchar",
        "ano": "coalesce(" ~ (years + ["null"]) | join(", ") ~ ")::integer",
        "mes": "coalesce(" ~ (found.MM + found.M + ["null"]) | join(", ") ~ ")::integer",
    }) }}
{% endmacro %}


{# A view that publication makes cannot read dbt's seed of states, which may not be built yet. #}
{% macro state_of(text) -%}
    {%- set states = "11RO 12AC 13AM 14RR 15PA 16AP 17TO 21MA 22PI 23CE 24RN 25PB 26PE 27AL 28SE 29BA 31MG 32ES 33RJ 35SP 41PR 42SC 43RS 50MS 51MT 52GO 53DF" -%}
    coalesce([_state[3:] for _state in string_split('{{ states }}', ' ') if {{ text }} in (_state[:2], _state[3:])][1], 'IG')
{%- endmacro %}
