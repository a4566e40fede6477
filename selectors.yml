selectors:
  - name: lake
    description: >
      What a bare `dbt build` or `dbt run` takes. Most of the catalogue has no rows in any one lake, so those
      nodes are passed over, and `other_datasets` publishes and tests the ones that do. A dataset that
      is tagged `core` in its YAML always runs as its own node.
    default: "{{ (flags.WHICH in ('build', 'run', 'test')) | as_bool }}"
    definition:
      union:
        - {method: fqn, value: "*"}
        - exclude:
            - intersection:
                - {method: tag, value: dataset}
                - exclude:
                    - {method: tag, value: core}
