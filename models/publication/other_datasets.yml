models:
  - name: other_datasets
    description: >
      Has no table. Publishes and tests every dataset that is staged or in the lake and whose own model is not
      part of the run: the rest of the catalogue in a bare `dbt build`, and datasets of your own.
    config: {materialized: publication}
    data_tests: [scopes_match_manifest]
