{{ suslake.local_indicators("municipio_residencia") }}
