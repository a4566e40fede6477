"""A lake in a folder: a SQLite catalog beside its Parquet."""

import duckdb

from loaders.errors import SuslakeError
from loaders.lake.extensions import load_extensions
from loaders.lake.sql import literal
from loaders.places import PARQUET_NAME, Places


def attach_local(
    connection: duckdb.DuckDBPyConnection, places: Places, options: list[str], read_only: bool
) -> None:
    load_extensions(connection, "ducklake", "sqlite_scanner")
    options = [*options, "meta_busy_timeout 30000"]
    if not read_only:
        (places.lake / PARQUET_NAME).mkdir(parents=True, exist_ok=True)
        options += [
            "meta_journal_mode 'WAL'",
            f"data_path {literal((places.lake / PARQUET_NAME).as_posix() + '/')}",
        ]
    catalog = literal(f"ducklake:sqlite:{places.catalog.as_posix()}")
    try:
        connection.execute(f"attach {catalog} as lake ({', '.join(options)})")
    except duckdb.Error as error:
        raise SuslakeError(f"Cannot open the lake at {places.lake}: {error}") from None
