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
        sim_obitos_cid9: {+tags: [core]}
      sinasc:
        sinasc_nascidos_vivos: {+tags: [core]}
        sinasc_1994_1995: {+tags: [core]}
      sih:
        sih_aih_reduzida: {+tags: [core]}
        sih_aih_reduzida_1998_2007: {+tags: [core]}
        sih_aih_reduzida_1992_1997: {+tags: [core]}
      ibge:
        +tags: [core]
    # Views, so that an import or a deleted scope shows at once.
    marts:
      +schema: marts
      +materialized: steady_view
      eventos:
        fichas_sinan: {+materialized: ephemeral}
    audit:
      +schema: audit
      +materialized: steady_view
      +pre-hook: {sql: "{{ suslake.ensure_dataset_list() }}", transaction: false}

seeds:
  suslake:
    +schema: reference
    ufs:
      +column_types: {codigo: varchar}
