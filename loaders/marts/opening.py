"""Opens a lake with today's marts. They are stored in it where that is possible, and otherwise made in memory."""

import json
import os
from collections.abc import Collection
from contextlib import ExitStack, suppress

import duckdb

from loaders.core.errors import SuslakeError
from loaders.core.places import MANIFEST_NAME, PROJECT_DIR
from loaders.core.sql import identifier, literal
from loaders.lake.attach import attach_lake
from loaders.lake.location import Location
from loaders.lake.macros import shipped_models
from loaders.lake.reader import LakeReader
from loaders.lake.relations import has_relation
from loaders.lake.writer import Lake
from loaders.marts.building import build_marts, make_views, todays_definitions
from loaders.marts.edition import stale_views, view_models


def with_marts(lake: LakeReader, subjects: Collection[str] | None = None, *, may_store: bool) -> LakeReader:
    """The handle itself if its marts are current. Otherwise it is closed, and another is returned.

    Of the user's own subjects, only those among `subjects` count.
    """
    with ExitStack() as closing:
        closing.enter_context(lake)
        stale, is_newer = stale_views(lake.macros, subjects)
        if not stale:
            closing.pop_all()
            return lake
        snapshot = lake.macros.scalars("from lake.current_snapshot()")[0]
    # A later version's marts are left alone, or two members of a team would rebuild them in turn.
    if may_store and not is_newer and store_marts(lake.location, subjects):
        return LakeReader(lake.location)
    return MartsInMemory(lake.location, snapshot, subjects)


def store_marts(location: Location, subjects: Collection[str] | None = None) -> bool:
    """Creates the lake if need be. It is false if the lake is read-only or busy, or if a view fails."""
    # A bundle's checksums cover its catalog, so a mere question leaves alone a lake that was published in place.
    if is_writable(location) and (location.shared or not (location.places.lake / MANIFEST_NAME).exists()):
        with suppress(SuslakeError, OSError, duckdb.Error), Lake(location, _joining=True) as lake:
            stale, is_newer = stale_views(lake.macros, subjects)
            if stale and not is_newer:
                build_marts(lake, stale)
            return not (is_newer or lake.macros.unbuilt)
    return False


def is_writable(location: Location) -> bool:
    folder = location.places.lake
    return bool(location.shared) or not location.places.bundle and (os.access(folder, os.W_OK) or not folder.exists())


def provide_states(lake: LakeReader) -> None:
    """The states are all that a question on a dataset needs of the marts, so it builds none."""
    if not has_relation(lake, "reference", "ufs"):
        seed = lake.macros.exact_path(literal(PROJECT_DIR / "seeds" / "ufs.csv"))
        lake.connection.execute(
            f"create or replace temp table suslake_ufs as from read_csv({seed}, all_varchar = true)"
        )
        lake.macros.stand_ins["ufs"] = "temp.suslake_ufs"


class MartsInMemory(LakeReader):
    """The rows of one snapshot under today's views, which exist only in this handle.

    The indicators' marts take most of the time, and a question on our own `subjects` reads none of them.
    """

    def __init__(self, location: Location, snapshot: int, subjects: Collection[str] | None) -> None:
        folders = {name: path.relative_to(PROJECT_DIR).parts[1] for name, path in shipped_models().items()}
        is_plain = subjects is not None and all(folders.get(name) == "subjects" for name in subjects)
        self._views = [name for name in view_models() if not is_plain or folders.get(name) in ("reference", "subjects")]
        super().__init__(location, snapshot=snapshot)

    def _attach(self, read_only: bool, snapshot: int | None) -> bool:
        attach_lake(self.connection, self.location, read_only=True, snapshot=snapshot, name="stored")
        self.connection.execute("attach ':memory:' as lake")
        return True

    def _explain_damage(self, error: BaseException | None) -> None:
        # Here `lake` has no catalog of files.
        with LakeReader(self.location) as stored:
            stored._explain_damage(error)

    def _prepare(self) -> None:
        macros, run = self.macros, self.connection.execute
        run("create schema manifest; create macro lake.main.current_snapshot() as table from stored.current_snapshot()")
        for row in self.rows("select schema_name, table_name from duckdb_tables() where database_name = 'stored'"):
            if row["schema_name"] in ("main", "manifest"):
                name = f"{row['schema_name']}.{identifier(row['table_name'])}"
                kind = "table" if name == 'manifest."datasets"' else "view"
                run(f"create {kind} lake.{name} as from stored.{name}")
        super()._prepare()
        for definition in todays_definitions(macros):
            text, name = literal(json.dumps(definition)), literal(definition["name"])
            run(f"update manifest.datasets set definition = {text} where dataset = {name}")
        run(macros.list_datasets(macros.rows(macros.described_datasets())))
        for row in self.rows("select dataset, definition from manifest.datasets"):
            run(macros.dataset_views(json.loads(row["definition"]), macros.table_columns(row["dataset"])))
        own_models = self.rows(
            "select view_name from duckdb_views() where database_name = 'stored' and schema_name = 'main'"
        )
        for name in (identifier(row["view_name"]) for row in own_models):
            macros.attempt(f"create view lake.main.{name} as from stored.main.{name}")  # a subject may look one up
        make_views(macros, self._views, macros.attempt)
