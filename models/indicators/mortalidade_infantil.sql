{{ suslake.infant_mortality(by=["uf", "ano"]) }}
