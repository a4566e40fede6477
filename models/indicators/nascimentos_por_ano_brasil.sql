{{ suslake.birth_shares(by=["ano"]) }}
