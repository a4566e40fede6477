{# SIH also codes women as 3. #}
{% macro sex(code, female=["2", "F"]) -%}
    case
        when {{ code }} in ('1', 'M') then 'Masculino'
        when {{ code }} in ({{ suslake.literals(female) }}) then 'Feminino'
    end
{%- endmacro %}


{# SIH swaps the codes that the other systems give to Amarela and Parda. #}
{% macro race(code, amarela="3", parda="4") -%}
    case ltrim({{ code }}, '0')
        when '1' then 'Branca'
        when '2' then 'Preta'
        when '{{ amarela }}' then 'Amarela'
        when '{{ parda }}' then 'Parda'
        when '5' then 'Indígena'
    end
{%- endmacro %}
