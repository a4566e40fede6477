{{ suslake.hospital_totals(by=["uf", "ano", "mes"]) }}
