"""The one way to attach the lake, for Python's handles and for dbt."""

import duckdb

from loaders.lake.local_catalog import attach_local
from loaders.lake.sql import literal
from loaders.places import Places


def lake_exists(places: Places) -> bool:
    return places.catalog.is_file()


def attach_lake(
    connection: duckdb.DuckDBPyConnection, places: Places, *, read_only: bool, snapshot: int | None = None
) -> None:
    """Attach it as `lake`. A writer creates a missing lake, and must already hold the writer lock."""
    connection.execute(f"set temp_directory = {literal(places.cache / 'spill')}")
    if read_only and not lake_exists(places):
        connection.execute("attach ':memory:' as lake")
        return
    # Without inlining every row is in a Parquet file, however small its scope.
    options = ["data_inlining_row_limit 0"]
    if read_only:
        options.append("read_only")
    if snapshot is not None:
        options.append(f"snapshot_version {snapshot:d}")
    attach_local(connection, places, options, read_only)


def prepare_cursor(cursor: duckdb.DuckDBPyConnection, places: Places) -> None:
    """What the macros expect of each session. Paths reach SQL as variables, and never pass through Jinja."""
    cursor.execute(
        f"use lake; set enable_progress_bar = false; set variable suslake_staging = {literal(places.staging.as_posix())}"
    )
