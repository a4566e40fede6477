{{ suslake.subject_mart("internacoes") }}
