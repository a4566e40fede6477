{{ suslake.mortality_rates(by=["uf"], icd9=true) }}
