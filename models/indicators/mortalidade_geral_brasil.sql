{{ suslake.mortality_rates(by=[], icd9=true) }}
