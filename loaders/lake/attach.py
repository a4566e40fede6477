"""The one way to attach the lake, for Python's handles and for dbt."""

import duckdb

from loaders.errors import SuslakeError
from loaders.lake.extensions import load_extensions
from loaders.lake.sql import literal
from loaders.places import PARQUET_NAME, Places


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
    load_extensions(connection, "ducklake", "sqlite_scanner")
    # Without inlining every row is in a Parquet file, however small its scope.
    options = ["meta_busy_timeout 30000", "data_inlining_row_limit 0"]
    if read_only:
        options.append("read_only")
    else:
        (places.lake / PARQUET_NAME).mkdir(parents=True, exist_ok=True)
        options += ["meta_journal_mode 'WAL'", f"data_path {literal((places.lake / PARQUET_NAME).as_posix() + '/')}"]
    if snapshot is not None:
        options.append(f"snapshot_version {snapshot:d}")
    catalog = literal(f"ducklake:sqlite:{places.catalog.as_posix()}")
    try:
        connection.execute(f"attach {catalog} as lake ({', '.join(options)})")
    except duckdb.Error as error:
        raise SuslakeError(f"Cannot open the lake at {places.lake}: {error}") from None


def prepare_cursor(cursor: duckdb.DuckDBPyConnection, places: Places) -> None:
    """What the macros expect of each session. Paths reach SQL as variables, and never pass through Jinja."""
    cursor.execute(
        f"use lake; set enable_progress_bar = false; set variable suslake_staging = {literal(places.staging.as_posix())}"
    )
