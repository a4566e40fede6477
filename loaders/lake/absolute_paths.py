"""Release 0.1.0 recorded absolute paths on Windows, so its lakes could not move. This makes them relative."""

import os
import shutil
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import duckdb

from loaders.core.files import replacing
from loaders.core.sql import literal
from loaders.lake.stamp import Catalog, open_catalog, private_copy, within_data_path
from loaders.lake.storage import is_remote

_OBSOLETE = "ducklake_files_scheduled_for_deletion"
# The catalog's tables that hold paths, and what finds a row in each.
_KEYS = {
    "ducklake_table": "table_id",
    "ducklake_data_file": "data_file_id",
    "ducklake_delete_file": "delete_file_id",
    _OBSOLETE: "path",
}

# A table has a row for each name that it has had, all with one path.
_FOLDERS = """
    select distinct table_id, schemas.path as schema_folder, tables.path, tables.path_is_relative
    from catalog.ducklake_table as tables join catalog.ducklake_schema as schemas using (schema_id)
"""


@dataclass(frozen=True)
class _Change:
    """A row of the catalog, found by its `key`, and its new `path`.

    The row of a data file also says where the file `was`, and its `place` under the data path.
    """

    table: str
    key: int | str
    path: str
    was: str = ""
    place: str = ""
    is_relative: bool = True

    def is_elsewhere(self, data_path: str) -> bool:
        """A copy of such a lake went on writing some of its files into the original's folder."""
        if not self.was or is_remote(data_path):
            return False
        return os.path.isfile(self.was) and not os.path.isfile(data_path + self.place)  # noqa: PTH113 - never raises


def has_absolute_paths(connection: duckdb.DuckDBPyConnection, catalog: str, *, outside: str | None = None) -> bool:
    """Whether the catalog attached under that name has any, or any that does not start with `outside`."""
    absolute = " union all ".join(f"select path from {table} where path_is_relative = 0" for table in _KEYS)
    # SQLite answers this faster than DuckDB can scan its tables, and every reader asks.
    paths = connection.execute(f"from sqlite_query({literal(catalog)}, {literal(absolute)})").fetchall()
    return any(within_data_path(path) and not (outside and path.startswith(outside)) for (path,) in paths)


def make_relative(connection: duckdb.DuckDBPyConnection, file: Path, data_path: str) -> None:
    """In one transaction, and with no new snapshot. The caller holds the writer lock."""
    with open_catalog(file, connection, write=True) as catalog:
        changes = list(_changes(catalog))
        for change in changes:
            if change.is_elsewhere(data_path):
                with replacing(Path(data_path, change.place)) as draft:
                    shutil.copyfile(change.was, draft)
        _commit(catalog, changes)


def corrected_copy(connection: duckdb.DuckDBPyConnection, file: Path, data_path: str) -> Path:
    """For a reader, which may change neither the catalog nor the folder."""
    copy = private_copy(file)
    with open_catalog(copy, connection, write=True) as catalog:
        changes = [
            replace(change, path=change.was, is_relative=False) if change.is_elsewhere(data_path) else change
            for change in _changes(catalog)
        ]
        _commit(catalog, changes)
    return copy


def _changes(catalog: Catalog) -> Iterator[_Change]:
    query = catalog.connection.execute
    # By table: its folder under the data path, and the absolute one that its files continued, if there was one.
    folders: dict[int, tuple[str, str]] = {}
    for table_id, schema, path, is_relative in query(_FOLDERS).fetchall():
        if is_relative:
            folders[table_id] = (schema + path, "")
        elif (place := within_data_path(path)) and place.startswith(schema):
            folders[table_id] = (place, path)
            yield _Change("ducklake_table", table_id, place.removeprefix(schema))
    for table in ("ducklake_data_file", "ducklake_delete_file"):
        files = query(f"select {_KEYS[table]}, table_id, path, path_is_relative from catalog.{table}").fetchall()
        for file_id, table_id, path, is_relative in files:
            if table_id in folders:
                folder, old_folder = folders[table_id]
                was = old_folder + path if is_relative else path
                if (place := within_data_path(was)) and place.startswith(folder):
                    yield _Change(table, file_id, place.removeprefix(folder), was, place)
    # Left absolute, these would have the cleanup of a copy delete the original's files.
    for (path,) in query(f"select path from catalog.{_OBSOLETE} where path_is_relative = 0").fetchall():
        if place := within_data_path(path):
            yield _Change(_OBSOLETE, path, place)


def _commit(catalog: Catalog, changes: list[_Change]) -> None:
    updates = []
    for table, key in _KEYS.items():
        rows = {
            f"({literal(str(change.key))}, {literal(change.path)}, {change.is_relative:d})"
            for change in changes
            if change.table == table
        }
        if rows:
            updates.append(
                f"update catalog.{table} as stored set path = wanted.path, path_is_relative = wanted.is_relative "
                f"from (values {', '.join(rows)}) as wanted (key, path, is_relative) "
                f"where stored.{key}::varchar = wanted.key"
            )
    catalog.connection.execute(";".join(["begin", *updates, "commit"]))
