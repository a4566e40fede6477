"""The one way to attach the lake, for Python's handles and for dbt."""

import tempfile
import uuid
from pathlib import Path

import duckdb

from loaders.core.sql import literal
from loaders.lake.extensions import OFFLINE_CONFIG, load_extensions
from loaders.lake.local_catalog import attach_at, attach_local
from loaders.lake.location import Location
from loaders.lake.lost_catalog import refuse_lost_catalog
from loaders.lake.stamp import is_blank
from loaders.lake.storage import configure_storage

_SQLITE_PAGE_BYTES = 4096


def lake_exists(location: Location) -> bool:
    if shared := location.shared:
        with duckdb.connect(config=OFFLINE_CONFIG) as connection:
            return shared.attach(connection, ["read_only"], read_only=True)
    catalog = location.places.catalog
    size = catalog.stat().st_size if catalog.is_file() else 0
    exists = size > _SQLITE_PAGE_BYTES
    if size and not exists:  # a writer may be creating it now, or may have been killed at that
        with duckdb.connect(config=OFFLINE_CONFIG) as connection:
            exists = not is_blank(catalog, connection)
    if not exists:
        refuse_lost_catalog(location.places)
    return exists


def attach_lake(
    connection: duckdb.DuckDBPyConnection,
    location: Location,
    *,
    read_only: bool,
    snapshot: int | None = None,
    name: str = "lake",
) -> bool:
    """A writer creates a missing lake, and must already hold the writer lock.

    A reader gets an empty stand-in for a missing lake, and False. Only a reader may choose another `name`.
    """
    places = location.places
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
    if shared := location.shared:
        found = shared.attach(connection, options, read_only, name)
    elif served := location.served:
        found = True
        load_extensions(connection, "ducklake", "sqlite_scanner")
        configure_storage(connection, served.data_path)
        if served.data_path.startswith(served.address) and not served.has_ranges:
            connection.execute("set global force_download = true")
        attach_at(connection, places.catalog, served.data_path, options, name)
    elif found := not read_only or lake_exists(location):
        attach_local(connection, places, options, read_only, name)
    if not found:
        connection.execute("attach ':memory:' as lake")
    return found


def prepare_cursor(cursor: duckdb.DuckDBPyConnection, location: Location) -> None:
    """What the macros expect of each session. Paths reach SQL as variables, and never pass through Jinja."""
    cursor.execute(
        f"use lake; set enable_progress_bar = false; set variable suslake_shared = {bool(location.shared)};"
        f"set variable suslake_staging = {literal(location.places.staging.as_posix())}"
    )
