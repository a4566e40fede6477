"""Reads every file of a lake, and compares it with what was committed. The rules are in macros/integrity/."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter

import duckdb

from loaders.core.errors import SuslakeError
from loaders.core.scope import ScopeKey
from loaders.core.text import human_size
from loaders.lake.reader import LakeReader, Row
from loaders.lake.sql_functions import register_functions

_WORTH_A_LINE_BYTES = 100 * 2**20


@dataclass(frozen=True)
class DamagedFile:
    """`problem` is missing or changed. `table` is a dataset, or a name such as manifest.publications.

    A file that is not `current` is read only by older snapshots, among them the `pins`. One that is `given_up` was
    dealt with before, and no longer counts against the lake.
    """

    table: str
    scopes: tuple[ScopeKey, ...]
    path: str
    problem: str
    current: bool
    pins: tuple[str, ...]
    given_up: bool


@dataclass(frozen=True)
class Verification:
    """`problems` are those of no single file. `repaired` says what a repair did.

    `unvouched` counts, by table, the files that had no checksum from their commit: a value in them may have changed.
    """

    files: int
    bytes: int
    damaged: list[DamagedFile]
    problems: list[str]
    unvouched: dict[str, int]
    repaired: list[str] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not self.problems and all(file.given_up for file in self.damaged)


class Inspector(LakeReader):
    """A reader that opens even when the manifest is damaged."""

    def _prepare(self) -> None:
        register_functions(self.connection, self.places)
        if self.exists and not self.macros.find_damage(self.macros.checked_files("label = 'manifest.format'")):
            self.macros.prepare_reader()


def read_files(lake: LakeReader, tell: Callable[[str], None]) -> None:
    """Leaves what it finds with the connection, for `verdict` and for a publication that follows."""
    files = sorted(lake.macros.checked_files("true"), key=itemgetter("label"))
    for table, grouped in groupby(files, itemgetter("label")):
        own = list(grouped)
        if (size := sum(file["bytes"] for file in own)) > _WORTH_A_LINE_BYTES:
            tell(f"Reading {table}: {len(own):,} files, {human_size(size)}.")
        lake.macros.find_damage(own)


def verdict(lake: LakeReader) -> Verification:
    files, found = lake.macros.checked_files("true"), lake.macros.known_damage()
    damaged_ids = {file["file_id"] for file in found}
    # Scopes and pins are the manifest's word.
    trusted = not any(file["is_live"] and file["label"].startswith("manifest.") for file in found)
    pins = lake.rows("select name, snapshot_id from manifest.pins order by name") if trusted else []
    damaged = []
    for table in sorted({file["label"] for file in found}):
        own = [file for file in found if file["label"] == table]
        scopes = lake.macros.damaged_scopes(own) if trusted else []
        damaged += [_described(file, scopes, pins) for file in own]
    named = {(file.table, scope) for file in damaged if file.current for scope in file.scopes}
    gone = [
        f"{dataset} {scope}: {detail}"
        for dataset, scope, detail in (rows_gone(lake) if trusted else ())
        if (dataset, scope) not in named
    ]
    return Verification(
        files=len(files),
        bytes=sum(file["bytes"] for file in files),
        damaged=damaged,
        problems=[*_catalog_problems(lake), *gone],
        unvouched=dict(Counter(f["label"] for f in files if not (f["as_committed"] or f["file_id"] in damaged_ids))),
    )


def rows_gone(lake: LakeReader) -> list[tuple[str, ScopeKey, str]]:
    """The scopes that lack some of their published rows, those in damaged files included."""
    return [
        (dataset, _scope(row), row["detail"])
        for dataset in lake.macros.published()
        for row in lake.rows(
            f"from ({lake.macros.broken_invariants(dataset)}) where rule = 'rows_equal_manifest' order by ano, mes, uf"
        )
    ]


def _described(file: Row, scopes: list[Row], pins: list[Row]) -> DamagedFile:
    ends = float("inf") if file["end_snapshot"] is None else file["end_snapshot"]
    return DamagedFile(
        table=file["label"],
        scopes=tuple(dict.fromkeys(_scope(row) for row in scopes if row["file_id"] == file["file_id"])),
        path=file["path"],
        problem=file["problem"],
        current=file["is_live"],
        pins=tuple(pin["name"] for pin in pins if file["begin_snapshot"] <= pin["snapshot_id"] < ends),
        given_up=bool(file["given_up"]),
    )


def _catalog_problems(lake: LakeReader) -> list[str]:
    if lake.location.shared:
        return []
    try:
        [(said,), *_] = lake.query("from sqlite_query('__ducklake_metadata_lake', 'pragma integrity_check')").fetchall()
    except (duckdb.Error, SuslakeError) as error:
        said = str(error)
    return [] if said == "ok" else [f"The catalog is damaged ({said}). Restore lake.ducklake from a backup."]


def _scope(row: Row) -> ScopeKey:
    return ScopeKey(row["uf"], row["ano"], row["mes"])
