{{ suslake.local_indicators("regiao_saude_residencia") }}
