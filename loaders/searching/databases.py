"""The DuckDB files beside a lake that hold its dictionaries and its index."""

import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from loaders.core.errors import UsageError
from loaders.core.interrupts import interrupt_on_ctrl_c
from loaders.core.sql import literal
from loaders.lake.extensions import OFFLINE_CONFIG

META_NAME = "meta.duckdb"
SEARCH_NAME = "search"


def connect() -> duckdb.DuckDBPyConnection:
    """Spills outside the bundle and the working folder, either of which may be read-only."""
    connection = duckdb.connect(config=OFFLINE_CONFIG)
    interrupt_on_ctrl_c(connection)
    spill = Path(tempfile.gettempdir(), f"suslake-{uuid.uuid4().hex[:12]}")
    connection.execute(f"set temp_directory = {literal(spill)}; set enable_progress_bar = false")
    return connection


@contextmanager
def attached(connection: duckdb.DuckDBPyConnection, file: Path, name: str, *, write: bool = False) -> Iterator[None]:
    attach_file(connection, file, name, write=write)
    try:
        yield
    finally:
        connection.execute(f"detach {name}")


def attach_file(connection: duckdb.DuckDBPyConnection, file: Path, name: str, *, write: bool = False) -> None:
    if write and "?" in str(file.parent):  # DuckDB takes the rest of the path for a query, and misplaces its log
        raise UsageError("A bundle or an index cannot be written in a folder with ? in its path. Choose another name.")
    # With the default blocks, a file of a few small tables takes megabytes.
    mode = "read_only" if not write else "read_write" if file.exists() else "block_size 16384"
    connection.execute(f"attach {literal(file.as_posix())} as {name} (type duckdb, {mode})")
