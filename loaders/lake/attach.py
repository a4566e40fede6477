"""The one way to attach the lake, for Python's handles and for dbt."""

import tempfile
import uuid
from pathlib import Path

import duckdb

from loaders.lake.extensions import OFFLINE_CONFIG
from loaders.lake.local_catalog import attach_local
from loaders.lake.shared_catalog import SharedCatalog, is_shared
from loaders.lake.sql import literal
from loaders.places import Places


def lake_exists(places: Places) -> bool:
    if shared := SharedCatalog.from_environment():
        with duckdb.connect(config=OFFLINE_CONFIG) as connection:
            return shared.attach(connection, ["read_only"], read_only=True)
    return places.catalog.is_file()


def lake_address(places: Places) -> str:
    """For messages: it holds no secret."""
    return str(SharedCatalog.from_environment() or places.lake)


def attach_lake(
    connection: duckdb.DuckDBPyConnection, places: Places, *, read_only: bool, snapshot: int | None = None
) -> bool:
    """Attach it as `lake`. A writer creates a missing lake, and must already hold the writer lock.

    A reader gets an empty stand-in for a missing lake, and False.
    """
    # DuckDB names its spill files alike in every process, and two that share a folder read each other's.
    parent = places.cache if places.cache.is_dir() else Path(tempfile.gettempdir())
    spill = parent / f"spill-{uuid.uuid4().hex[:12]}"
    connection.execute(f"set temp_directory = {literal(spill)}")
    # Without inlining every row is in a Parquet file, however small its scope.
    options = ["data_inlining_row_limit 0"]
    if read_only:
        options.append("read_only")
    if snapshot is not None:
        options.append(f"snapshot_version {snapshot:d}")
    if shared := SharedCatalog.from_environment():
        found = shared.attach(connection, options, read_only)
    elif found := not read_only or lake_exists(places):
        attach_local(connection, places, options, read_only)
    if not found:
        connection.execute("attach ':memory:' as lake")
    return found


def prepare_cursor(cursor: duckdb.DuckDBPyConnection, places: Places) -> None:
    """What the macros expect of each session. Paths reach SQL as variables, and never pass through Jinja."""
    cursor.execute(
        f"use lake; set enable_progress_bar = false; set variable suslake_shared = {is_shared()};"
        f"set variable suslake_staging = {literal(places.staging.as_posix())}"
    )
