"""Turns DuckDB's error about one of the lake's files into one that names its dataset, its scopes and the remedy."""

import re
from contextlib import suppress
from pathlib import Path

import duckdb

from loaders.core.errors import ServedBundleError, SuslakeError
from loaders.core.scope import ScopeKey
from loaders.core.sql import literal
from loaders.lake.location import Served
from loaders.lake.macros import Macros

_DATA_FILE = re.compile(r"(?:ducklake|adopted)-[0-9a-f-]{36}(?:-delete)?\.parquet")
# What DuckDB's Parquet reader says without naming the file.
_UNDECODABLE = re.compile(r"TProtocolException|don't know what type|Out of buffer|[Dd]ecompress|Parquet (file|footer)")
_NETWORK = re.compile(r"HTTP|SSL|[Ss]erver|[Cc]onnection|[Tt]imeout|resolve|peer")


class DamagedLakeError(SuslakeError):
    """A file that the query needs is missing or damaged. `scopes` held rows in the data files `file_ids`."""

    def __init__(self, message: str, file_ids: list[int], scopes: list[ScopeKey]) -> None:
        super().__init__(message)
        self.file_ids = file_ids
        self.scopes = scopes


def may_be_damage(error: BaseException | None) -> bool:
    """Whether it speaks of a data file, and has not been explained yet."""
    is_explained = isinstance(error, DamagedLakeError) or "lake verify" in str(error)
    if is_explained or not isinstance(error, duckdb.Error | SuslakeError | OSError):
        return False
    return bool(_DATA_FILE.search(str(error)) or (isinstance(error, duckdb.Error) and _UNDECODABLE.search(str(error))))


def explain_damage(macros: Macros, error: BaseException | None, bundle: Path | None) -> None:
    """Raises DamagedLakeError if that is what lies behind `error`. `lake verify` does not look at a `bundle`."""
    remedy = bundle and f'Copy the bundle again. `suslake bundle check "{bundle}"` names all its damaged files.'
    if not (named := _DATA_FILE.search(str(error))):
        advice = f". {remedy}" if remedy else ": run `suslake lake verify`."
        raise DamagedLakeError(f"{error}. A data file may be damaged{advice}", [], []) from error
    explained = None
    with suppress(duckdb.Error, SuslakeError):
        macros.attempt("rollback")
        files = macros.checked_files(f"ends_with(path, {literal(named[0])})")
        if damaged := macros.remember_damage(macros.absent_files(files), []) or _unreadable(macros, files):
            message = macros.damage_message(damaged[0], remedy)
            # Those that the query had yet to reach, too.
            files = macros.live_damage(damaged[0]["label"])
            scopes = [ScopeKey(row["uf"], row["ano"], row["mes"]) for row in macros.damaged_scopes(files)]
            explained = DamagedLakeError(message, [file["data_file_id"] for file in files], scopes)
    if explained:
        raise explained from error


def explain_served(served: Served, error: BaseException | None) -> None:
    """A bundle's files never change under their names, so those of an earlier publication are missing, never mixed."""
    is_unexplained = isinstance(error, duckdb.Error) or type(error) is SuslakeError
    if not (is_unexplained and any(each.search(str(error)) for each in (_DATA_FILE, _UNDECODABLE, _NETWORK))):
        return
    if served.reopen().served != served:
        raise ServedBundleError(f"The bundle at {served.address} was published again meanwhile. Ask again.") from None
    # The rest is DuckDB's advice on its own settings, and the name of the request would bring ours on storage keys.
    cause = re.sub("HTTP (GET|HEAD)", "request", re.split(r"\n|\. ", str(error))[0].rstrip("."))
    raise ServedBundleError(
        f"A file of the bundle at {served.address} cannot be read: {cause}. "
        "If it is being uploaded, try again later. Otherwise its owner should run: suslake bundle check"
    ) from None


def _unreadable(macros: Macros, files: list[object]) -> list[dict[str, object]]:
    return list(macros.remember_damage([], macros.unreadable_files(files, "columns(*)")))
