{{ suslake.birth_shares(by=["uf", "ano"]) }}
