# The plugin reads SUSLAKE_DIR, takes the writer lock and attaches the lake. No variable is read here,
# because dbt would parse the whole project again each time that it changed.
suslake:
  target: local
  outputs:
    local:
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
