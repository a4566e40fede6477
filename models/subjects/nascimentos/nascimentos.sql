{{ suslake.subject_mart("nascimentos") }}
