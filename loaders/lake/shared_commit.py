"""What a transaction on a shared lake needs, and SQL cannot give it."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

import duckdb

from loaders.core.errors import SuslakeError

_BEGINS = re.compile(r"^\s*begin;", re.M)
_COMMITS = re.compile(r"(?:\A|;|\*/)\s*(commit\s*;?\s*)\Z", re.I)
# The keepalives make the server drop the turn of a machine that vanished. Short waits let Ctrl-C through.
_TAKE_TURN = """
    begin;
    call postgres_execute('__ducklake_metadata_lake', '
        set local lock_timeout = 3000; set local tcp_keepalives_idle = 30; set local tcp_keepalives_interval = 10;
        select pg_advisory_xact_lock(hashtext(''suslake''))
    ')
"""
_WAITS = 300
# While one of dbt's threads commits, the others could not read files.
_one_at_a_time = threading.RLock()


def execute_shared(cursor: duckdb.DuckDBPyConnection, sql: str, bindings: object = None) -> None:
    with _one_at_a_time:
        commit = _COMMITS.search(sql)
        if not commit:
            cursor.execute(sql, bindings)
            return
        with _turn(cursor, wanted=bool(_BEGINS.search(sql))):
            cursor.execute(sql[: commit.start(1)], bindings)
            with _files_kept(cursor):
                cursor.execute("commit")


@contextmanager
def _turn(cursor: duckdb.DuckDBPyConnection, wanted: bool) -> Iterator[None]:
    """Writers queue, so that a long transaction does not lose to short ones for ever.

    Safety does not rest on it, but on the guard row of the `transaction` macro. So without a turn, go on.
    """
    with cursor.cursor() as holder:
        for _ in range(_WAITS if wanted else 0):
            try:
                holder.execute(_TAKE_TURN)
                break
            except duckdb.InterruptException:
                raise
            except duckdb.Error as error:
                with suppress(duckdb.Error):
                    holder.execute("rollback")
                if "lock timeout" not in str(error):
                    break
        try:
            yield
        finally:
            # Left to the closing of the cursor, a rollback that cannot reach the server ends the process.
            with suppress(duckdb.Error):
                holder.execute("rollback")


@contextmanager
def _files_kept(cursor: duckdb.DuckDBPyConnection) -> Iterator[None]:
    """When COMMIT fails, DuckLake deletes the files that it wrote, even if only the answer was lost.

    The catalog would then name files that are gone. So during COMMIT, object storage is replaced by one that
    deletes nothing. After a true failure the files are orphans, which `cleanup-files` removes.
    """
    storage = _storage_that_keeps()
    cursor.register_filesystem(storage)
    try:
        yield
    finally:
        cursor.unregister_filesystem(storage.protocol[0])


@cache
def _storage_that_keeps() -> Any:
    try:
        from fsspec import AbstractFileSystem
    except ImportError:
        raise SuslakeError("Writing to a shared lake needs the `postgres` extra. Run: pip install fsspec") from None

    class KeepsFiles(AbstractFileSystem):  # type: ignore[misc]
        protocol = ("suslake_commit", "s3", "az", "azure", "abfss")

        def exists(self, path: str, **options: object) -> bool:
            return False

        def rm(self, path: str, *arguments: object, **options: object) -> None:
            pass

    return KeepsFiles()
