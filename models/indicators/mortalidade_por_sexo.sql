{{ suslake.mortality_rates(by=["uf", "sexo"], icd9=true) }}
