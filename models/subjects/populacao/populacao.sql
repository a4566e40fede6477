{{ suslake.subject_mart("populacao") }}
