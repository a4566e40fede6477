name: my_lake
version: "0.1.0"
config-version: 2
profile: suslake

flags:
  send_anonymous_usage_stats: false
  version_check: false
  # dbt then lists a schema only when a node asks for it.
  populate_cache: false

vars:
  # What a bare `suslake fetch` or `suslake import` takes in this folder.
  suslake_selection:
    - {dataset: sim_obitos, years: 2019, ufs: AC}
