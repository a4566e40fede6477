name: suslake
version: "0.1.0"
config-version: 2
require-dbt-version: [">=1.11.0", "<1.12.0"]
profile: suslake

test-paths: [tests/dbt]

flags:
  send_anonymous_usage_stats: false
  version_check: false

vars:
  # What a bare `python -m loaders fetch` takes. Each entry may have years, ufs and months.
  selection:
    - {dataset: sim_obitos, years: 2019, ufs: AC}
    - {dataset: sinasc_nascidos_vivos, years: 2019, ufs: AC}
    - {dataset: ibge_populacao_idade_sexo, years: 2019}
    - {dataset: ibge_municipios}

on-run-end:
  - "{{ suslake.fail_on_failed_scopes() }}"

models:
  suslake:
    datasets:
      +materialized: publication
      +tags: [dataset]
      # The marts read the core datasets, so these get a table even while they have no rows.
      sim:
        sim_obitos: {+tags: [core]}
      sinasc:
        sinasc_nascidos_vivos: {+tags: [core]}
      sih:
        sih_aih_reduzida: {+tags: [core]}
      ibge:
        +tags: [core]

seeds:
  suslake:
    +schema: reference
    ufs:
      +column_types: {codigo: varchar}
