"""One snapshot for many questions about the same states, with what they all read kept in memory.

Most of a small question's time goes to DuckLake's catalog and to binding the views, and a report asks a hundred.
"""

import copy
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue

import duckdb

from loaders.core.interrupts import interrupt_on_ctrl_c
from loaders.core.memory import Memory
from loaders.core.scope import UF_CODES
from loaders.core.sql import identifier, literal, literals
from loaders.lake.attach import prepare_cursor
from loaders.lake.macros import Macros
from loaders.lake.reader import LakeReader
from loaders.semantic.subject import Subject

# A subject with more records than this in the states is read where it lies.
_MOST_ROWS = 1_000_000
_MANIFEST = ("publications", "publication_files", "datasets")
_MODELS = ("cid10", "municipios", "ufs", "cid10_listas", "cid10_grupos")
_LISTS = ("cid10", "municipio", "regiao_saude")


class KeptLake:
    """`lake` is attached at a snapshot. Each question must filter by `ufs`, if there are any.

    Up to `threads` may borrow a handle at once.
    """

    def __init__(self, lake: LakeReader, ufs: Collection[str], threads: int) -> None:
        self._lake, self._ufs = lake, sorted(ufs)
        self._stand_ins, self._memory = dict(lake.macros.stand_ins), Memory()
        lake.connection.execute("create schema memory.manifest")
        for name in _MANIFEST:
            lake.connection.execute(f"create table memory.manifest.{name} as from lake.manifest.{name}")
        # Looking for a function in the lake first would open a transaction on it for each statement. With another
        # catalog first, a name such as `marts.municipios` finds only the schemas that the path lists.
        schemas = lake.macros.scalars("select schema_name from duckdb_schemas() where database_name = 'lake'")
        path = ["system.main", "lake.main", "memory.manifest", *(f"lake.{identifier(each)}" for each in schemas)]
        self._idle: SimpleQueue[LakeReader] = SimpleQueue()
        self._handles = [copy.copy(lake) for _ in range(threads)]
        for own in self._handles:
            own.connection = lake.connection.cursor()
            interrupt_on_ctrl_c(own.connection)
            prepare_cursor(own.connection, lake.location)
            own.connection.execute(f"set search_path = {literal(','.join(path))}")
            own.macros = Macros(own.connection)
            own.macros.stand_ins, own.macros.memory, own.macros.shares_memory = self._stand_ins, self._memory, True
            self._idle.put(own)

    def close(self) -> None:
        for each in self._handles:
            each.close()

    @contextmanager
    def handle(self) -> Iterator[LakeReader]:
        own = self._idle.get()
        try:
            yield own
        finally:
            self._idle.put(own)

    @contextmanager
    def sharing_cores(self) -> Iterator[None]:
        """Each borrower's thread works on its own query, and DuckDB's own would only get in their way."""
        (cores,) = self._lake.macros.scalars("select current_setting('threads')")
        self._lake.connection.execute(f"set threads = {max(cores - len(self._handles) + 1, 1)}")
        try:
            yield
        finally:
            self._lake.connection.execute(f"set threads = {cores:d}")

    def keep_names(self, each_of: Callable[..., Iterable[None]]) -> None:
        """The tables of places and codes. `each_of` is a `map` that may use threads."""

        def keep(name: str, relation: str) -> None:
            with self.handle() as own:
                self._keep(own, name, f"from {relation}")

        macros = self._lake.macros
        relations = {name: macros.ref(name) for name in _MODELS}
        relations |= {f"list:{name}": macros.codes_of(name) for name in _LISTS}
        list(each_of(keep, relations, relations.values()))

    def keep(self, subject: Subject, handle: LakeReader) -> None:
        if subject.is_declared:
            self._memory.once(subject.relation, lambda: self._keep_records(subject, handle))

    def _keep_records(self, subject: Subject, handle: LakeReader) -> None:
        """A national file is kept whole, since all its records tell how far it goes."""
        macros, states = handle.macros, literals(self._ufs)
        is_cut = bool(self._ufs) and ("uf" in subject.scope or subject.is_population)
        share = f"if(uf is null, {len(self._ufs)} / 200, (uf in ({states}))::integer)" if is_cut else "1"
        (rows,) = macros.scalars(
            f"select coalesce(sum(rows * {share}), 0) from memory.manifest.publications "
            f"where active and dataset in ({macros.event_datasets(subject.name, subject.datasets)})"
        )
        codes = literals(UF_CODES.get(uf, "") for uf in self._ufs)
        tests = [f"uf in ({states})", *(f"left({role}, 2) in ({codes})" for role in subject.places)]
        if rows <= _MOST_ROWS:
            self._keep(
                handle,
                subject.relation,
                f"from {subject.relation} where {' or '.join(tests) if is_cut else 'true'}",
            )

    def _keep(self, handle: LakeReader, name: str, query: str) -> None:
        table = f"memory.main.{identifier(name)}"
        # A view that is broken says so to the question that reads it.
        with suppress(duckdb.CatalogException, duckdb.BinderException):
            handle.connection.execute(f"create table {table} as {query}")
            self._stand_ins[name] = table
