{{ suslake.infant_mortality(by=["ano"]) }}
