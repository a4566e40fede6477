"""The lake, open for maintenance. Each method runs the macro of the same name in macros/operations."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Self

from loaders.errors import SuslakeError, UsageError
from loaders.filters import Filters
from loaders.lake.attach import lake_address, lake_exists
from loaders.lake.file_functions import register_file_functions
from loaders.lake.locking import WriterLock
from loaders.lake.reader import LakeReader, Row
from loaders.places import Places
from loaders.registry import Dataset
from loaders.reports.names import name_among
from loaders.reports.pins import find_pin, pin_name, pins
from loaders.scope import ScopeKey


@dataclass(frozen=True)
class Deletion:
    """`unmanaged_rows` were in the scopes with no publication. `packages_waiting` will go in at the next build."""

    rows_deleted: int
    publications_retired: int
    unmanaged_rows: int
    failures_resolved: int
    packages_waiting: int


class Lake(LakeReader):
    """A reader that also holds the writer lock until it is closed. With `create`, a missing lake is made."""

    def __init__(self, target: str | Path | None = None, *, create: bool = True) -> None:
        self.places = Places.resolve(target)
        if not (create or lake_exists(self.places)):
            raise SuslakeError(
                f"There is no lake at {lake_address(self.places)}. Point SUSLAKE_DIR at the folder that holds lake/."
            )
        self._lock = WriterLock(self.places).acquire()
        self._open(read_only=False)

    @classmethod
    def local(cls, target: str | Path | None = None) -> Self:
        """Open the lake under `target`, or `SUSLAKE_DIR`. Raises WriterBusyError at once if it is taken."""
        return cls(target)

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._lock.release()

    def delete_scope(
        self,
        table: str | Dataset,
        scope: ScopeKey | Filters,
        *,
        widely: bool = False,
        unmanaged: bool = False,
        dry_run: bool = False,
    ) -> Deletion:
        """Delete a scope's rows and retire its publications, in one transaction. A year covers its months.

        Only with `widely` does an omitted state or year mean all of them. With `unmanaged`, only rows that no
        publication accounts for are deleted, in every scope that passes.
        """
        filters = Filters.parse(scope.ano, scope.uf, scope.mes) if isinstance(scope, ScopeKey) else scope
        name = name_among(table, {*self.tables(), *self.macros.known_datasets()})
        wanted = (name, list(filters.ufs), list(filters.years), list(filters.months))
        self.macros.refuse_legacy_table(name)
        if problem := self.macros.deletion_problem(*wanted, widely or unmanaged):
            raise UsageError(problem)
        return Deletion(**self.macros.delete_scope(*wanted, bool(widely), bool(unmanaged), bool(dry_run)))

    def optimize(self, table: str | Dataset | None = None, *, dry_run: bool = False) -> list[Row]:
        """Compact one table, or all. Returns each table's files and bytes, before and after."""
        if table is not None:
            table = name_among(table, [each["label"] for each in self.macros.lake_tables()])
        return list(self.macros.optimize(table, bool(dry_run)))

    def expire_snapshots(self, *, older_than: datetime, dry_run: bool = True) -> list[Row]:
        """End time travel to snapshots made before the cutoff, except pinned ones and the latest. Returns them."""
        expired = self.macros.expire_snapshots(_zoned(older_than), bool(dry_run))
        return [row | {"snapshot_time": datetime.fromisoformat(row["snapshot_time"])} for row in expired]

    def cleanup_files(self, *, older_than: datetime, dry_run: bool = True) -> list[Row]:
        """Delete files that nothing has needed since before the cutoff. Returns the `kind` and `path` of each."""
        cutoff = _zoned(older_than)
        register_file_functions(self.connection, self.places)
        return list(self.macros.cleanup_files(cutoff, bool(dry_run)))

    def pin(self, name: str, snapshot: int | None = None) -> int:
        """Keep a snapshot, by default the latest, under a name until `unpin`. Returns its id."""
        name = pin_name(name)
        if snapshot is None:
            snapshot = int(self.macros.snapshot_to_pin())
        for pin in pins(self):
            if pin["name"] == name and pin["snapshot_id"] != snapshot:
                raise UsageError(
                    f"The pin {name!r} already names snapshot {pin['snapshot_id']}, which `cite --at` cites. "
                    "Choose another name, or free this one with `cite --unpin`."
                )
        self.macros.pin_snapshot(name, snapshot)
        return snapshot

    def unpin(self, name: str) -> int:
        """Let a pinned snapshot expire. Returns its id."""
        pin = find_pin(self, name)
        self.macros.unpin_snapshot(pin["name"])
        return int(pin["snapshot_id"])


def _zoned(cutoff: datetime) -> str:
    if not isinstance(cutoff, datetime) or cutoff.utcoffset() is None:
        raise UsageError(
            f"The cutoff must be a datetime with a time zone, as datetime(2026, 8, 1, tzinfo=UTC), not {cutoff!r}."
        )
    return cutoff.isoformat()
