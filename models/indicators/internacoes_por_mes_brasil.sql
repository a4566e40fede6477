{{ suslake.hospital_totals(by=["ano", "mes"]) }}
