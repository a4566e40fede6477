"""The try/except that Jinja lacks: see the `attempt` macro."""

import re
from contextlib import suppress
from typing import Any

import duckdb

from loaders.lake.secrets import redact
from loaders.lake.shared_commit import execute_shared
from loaders.lake.sql import literal
from loaders.lake.storage import STORAGE_REMEDY

# dbt puts its query comment first.
_ATTEMPT = re.compile(r"\s*(/\*((?!\*/).)*\*/)?\s*-- suslake:attempt\n", re.S)
_OF_STORAGE = re.compile(r"HTTP (GET|HEAD|PUT|POST|Error)|Azure\w*Storage")


class CatchingCursor:
    """Answers a marked script with one row: its error after rolling back, or NULL. No error shows a secret."""

    def __init__(self, cursor: duckdb.DuckDBPyConnection) -> None:
        self._cursor = cursor
        self._shared: bool | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._cursor, name)

    def execute(self, sql: str, bindings: object = None) -> duckdb.DuckDBPyConnection:
        if not _ATTEMPT.match(sql):
            self._run(sql, bindings)
            return self._cursor
        failure = None
        try:
            self._run(sql)
        except duckdb.InterruptException:
            raise
        except duckdb.Error as error:
            failure = str(error)
            with suppress(duckdb.Error):  # a failed COMMIT leaves nothing to roll back
                self._cursor.execute("rollback")
        return self._cursor.execute(f"select {literal(failure)}::varchar as error")

    def _run(self, sql: str, bindings: object = None) -> None:
        if self._shared is None:
            self._shared = self._cursor.execute("select getvariable('suslake_shared')").fetchone() == (True,)
        try:
            if self._shared:
                execute_shared(self._cursor, sql, bindings)
            else:
                self._cursor.execute(sql, bindings)
        except duckdb.Error as error:
            remedy = f"\n{STORAGE_REMEDY}" if self._shared and _OF_STORAGE.search(str(error)) else ""
            error.args = (redact(str(error)) + remedy,)
            raise
