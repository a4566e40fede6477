# The plugin attaches the lake: the shared one if SUSLAKE_CATALOG and SUSLAKE_DATA_PATH are set, else the one in
# SUSLAKE_DIR. No variable is read here, so dbt sees no secret and need not parse again when one changes.
suslake:
  target: auto
  outputs:
    auto: &auto
      type: duckdb
      path: ":memory:"
      database: lake
      schema: main
      threads: 1
      module_paths: ["."]
      plugins:
        - module: loaders.lake.dbt_plugin
      attach:
        - {path: "ducklake:attached-by-the-plugin", alias: lake}

    # These two stop when the variables select the other kind of lake.
    local:
      <<: *auto
      plugins:
        - {module: loaders.lake.dbt_plugin, config: {lake: local}}
    shared:
      <<: *auto
      plugins:
        - {module: loaders.lake.dbt_plugin, config: {lake: shared}}
