{{ suslake.subject_mart("obitos") }}
