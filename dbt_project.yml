name: suslake
version: "0.3.0"
config-version: 2
require-dbt-version: [">=1.11.0", "<1.12.0"]
profile: suslake

test-paths: [tests/dbt]

flags:
  send_anonymous_usage_stats: false
  version_check: false
  # dbt then lists a schema only when a node asks for it.
  populate_cache: false

vars:
  # What a bare `python -m loaders fetch` takes. Each entry may have years, ufs and months.
  suslake_selection:
    - {dataset: sim_obitos, years: 2019, ufs: AC}
    - {dataset: sinasc_nascidos_vivos, years: 2019, ufs: AC}
    - {dataset: ibge_populacao_idade_sexo, years: 2019}
    - {dataset: ibge_municipios}

on-run-start:
  - "{{ suslake.start_run() }}"

on-run-end:
  - "{{ suslake.fail_on_failed_scopes() }}"

models:
  suslake:
    datasets:
      +materialized: publication
      +tags: [dataset]
    # Views, so that an import or a deleted scope shows at once.
    reference: &marts
      +schema: marts
      +materialized: steady_view
    indicators: *marts
    audit:
      +schema: audit
      +materialized: steady_view

seeds:
  suslake:
    +schema: reference
