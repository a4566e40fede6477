"""What the macros do to files and SQL cannot: hash one, link one, discard a package, sweep staging."""

import os
from contextlib import suppress
from pathlib import Path

import duckdb
from duckdb.func import FunctionNullHandling
from duckdb.sqltypes import BOOLEAN, DOUBLE, VARCHAR

from loaders.files import link_or_copy, sha256_of
from loaders.lake.leftovers import sweep
from loaders.places import Places
from loaders.staging.packages import Staging


def register_file_functions(connection: duckdb.DuckDBPyConnection, places: Places) -> None:
    """Does nothing on a connection that has them."""
    with suppress(duckdb.CatalogException):
        connection.execute("describe select suslake_discard('')")
        return

    def discard(folder: str) -> bool:
        return Staging(places).discard(Path(folder))

    connection.create_function(
        "suslake_sha256",
        _sha256,
        [VARCHAR],
        VARCHAR,
        null_handling=FunctionNullHandling.SPECIAL,
        side_effects=True,
    )
    connection.create_function("suslake_link", _link, [VARCHAR, VARCHAR], BOOLEAN, side_effects=True)
    connection.create_function("suslake_discard", discard, [VARCHAR], BOOLEAN, side_effects=True)
    connection.create_function(
        "suslake_sweep",
        lambda cutoff, dry_run: sweep(Staging(places), cutoff, dry_run),
        [DOUBLE, BOOLEAN],
        duckdb.list_type(VARCHAR),
        side_effects=True,
    )


def _sha256(path: str | None) -> str | None:
    try:
        return sha256_of(Path(path or ""))
    except (FileNotFoundError, IsADirectoryError):
        return None


def _link(source: str, target: str) -> bool:
    Path(target).parent.mkdir(parents=True, exist_ok=True)
    link_or_copy(Path(source), Path(target))
    os.utime(target)  # cleanup judges an orphan by its age, and a link is as old as the staged file
    # The staged copy is about to go, so the lake's must survive a power cut.
    with Path(target).open("rb+") as file:
        os.fsync(file.fileno())
    return True
