"""Read-only questions to the lake. A reader takes no lock, and works beside a writer."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Self

import duckdb

from loaders.core.errors import SuslakeError
from loaders.core.interrupts import interrupt_on_ctrl_c
from loaders.core.numbers import as_whole
from loaders.core.places import Places
from loaders.core.scope import ScopeKey
from loaders.core.sql import identifier, literal
from loaders.lake.attach import attach_lake, prepare_cursor
from loaders.lake.damage import explain_damage, explain_served, may_be_damage
from loaders.lake.extensions import OFFLINE_CONFIG
from loaders.lake.location import Location, Target
from loaders.lake.macros import Macros

Row = dict[str, Any]


class LakeReader:
    """The lake under `target`, a folder like `SUSLAKE_DIR`. By default, the one that the environment names.

    `snapshot` reads the lake as it was then. With `missing_ok`, a lake that does not exist yet reads as empty.
    """

    def __init__(self, target: Target = None, *, snapshot: int | None = None, missing_ok: bool = False) -> None:
        self.location = Location.resolve(target)
        self._open(read_only=True, snapshot=as_whole(snapshot))
        if not (missing_ok or self.exists):
            self.close()
            raise SuslakeError(
                f"There is no lake at {self.location}. Run `suslake import DATASET` first, "
                "or point SUSLAKE_DIR at the folder that holds lake/."
            )

    @property
    def places(self) -> Places:
        return self.location.places

    def _open(self, *, read_only: bool, snapshot: int | None = None) -> None:
        self.connection = duckdb.connect(config=OFFLINE_CONFIG)
        interrupt_on_ctrl_c(self.connection)
        self.macros = Macros(self.connection)
        try:
            self.exists = self._attach(read_only, snapshot)
            prepare_cursor(self.connection, self.location)
            self._prepare()
        except BaseException as error:
            self.__exit__(None, error, None)
            raise

    def _attach(self, read_only: bool, snapshot: int | None) -> bool:
        return attach_lake(self.connection, self.location, read_only=read_only, snapshot=snapshot)

    def _prepare(self) -> None:
        self.macros.prepare_reader()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        try:
            if served := self.location.served:
                explain_served(served, error)
            elif may_be_damage(error):
                self._explain_damage(error)
        finally:
            self.close()

    def _explain_damage(self, error: BaseException | None) -> None:
        explain_damage(self.macros, error, self.places.bundle)

    def close(self) -> None:
        with suppress(duckdb.ConnectionException):  # closing waits for a query that Ctrl-C left running
            self.connection.interrupt()
        self.connection.close()

    def query(self, sql: str, parameters: Sequence[object] | None = None) -> duckdb.DuckDBPyRelation:
        """A lazy relation: `.df()`, `.pl()`, `.arrow()` or `.fetchall()` it while the handle is open."""
        # R has no vector of one value: it arrives as that value.
        is_single = isinstance(parameters, str) or not isinstance(parameters, Iterable | None)
        return self.connection.sql(sql, params=[parameters] if is_single else parameters)

    sql = query

    def rows(self, sql: str) -> list[Row]:
        result = self.connection.execute(sql)
        names = [column[0] for column in result.description]
        return [dict(zip(names, row, strict=True)) for row in result.fetchall()]

    def recalled_rows(self, sql: str) -> list[Row]:
        """The `rows` of a query that many questions share."""
        return self.macros.remembered(("rows", sql), lambda: self.rows(sql))

    def tables(self) -> list[str]:
        """The datasets that have a table."""
        return [each["name"] for each in self.macros.lake_tables() if each["schema"] == "main"]

    def publications(self, dataset: str | None = None, *, run_id: str | None = None) -> list[Row]:
        """Rows of `manifest.publications`, retired ones too, each with its `scope`."""
        return self._scoped("publications", "published_at", dataset, run_id)

    def attempts(self, dataset: str | None = None, *, run_id: str | None = None) -> list[Row]:
        """Known failures, each with its `scope`. A crash leaves none, so absence does not show success."""
        return self._scoped("attempts", "attempted_at", dataset, run_id)

    def load_temporary(self, name: str, shape: Mapping[str, object], rows: Iterable[Row]) -> None:
        """Give the macros a temporary table. Bound parameters would cost the import of pandas."""
        values = f"from_json({literal(json.dumps(list(rows), default=str))}, {literal(json.dumps([shape]))})"
        self.connection.execute(
            f"create or replace temp table {identifier(name)} as select unnest({values}, max_depth := 2)"
        )

    def _scoped(self, table: str, time: str, dataset: str | None, run_id: str | None) -> list[Row]:
        wanted = {"dataset": dataset, "run_id": run_id}
        conditions = [f"{column} = {literal(value)}" for column, value in wanted.items() if value is not None]
        rows = self.rows(
            f"from manifest.{table} where {' and '.join(conditions) or 'true'} order by {time}, dataset, ano, mes, uf"
        )
        return [row | {"scope": ScopeKey(row["uf"], row["ano"], row["mes"])} for row in rows]
