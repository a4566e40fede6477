"""What `profiles.yml` adds to dbt-duckdb, so that a bare `dbt` opens the lake as the loader does."""

import gc
import os
from typing import Any

import duckdb
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt.flags import get_flags
from dbt_common.exceptions import DbtRuntimeError

from loaders.core.errors import SuslakeError
from loaders.lake.attach import attach_lake, lake_exists, prepare_cursor
from loaders.lake.cursor import CatchingCursor
from loaders.lake.definitions import register_definitions
from loaders.lake.extensions import OFFLINE_CONFIG
from loaders.lake.location import Location
from loaders.lake.locking import WriterLock
from loaders.lake.sql_functions import register_functions
from loaders.marts.from_python import register_from_python

# The other commands (docs, compile, show, sqlfluff's templater) read, and so work beside a writer.
_WRITING_COMMANDS = {"build", "run", "test", "seed", "snapshot", "run-operation", "retry", "clone"}
# These must not create the lake that a mistyped SUSLAKE_DIR lacks.
_MAINTENANCE = {"delete_scope", "optimize", "expire_snapshots", "cleanup_files"}


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        self._expected: str | None = plugin_config.get("lake")
        self._lock: WriterLock | None = None  # held until dbt drops the plugin, or exits
        # The parsed project lives until dbt exits, and Python would otherwise search it for garbage again and again.
        gc.freeze()
        gc.set_threshold(50_000)

    def update_connection_config(self, creds: object, config: dict[str, Any]) -> None:
        config.update(OFFLINE_CONFIG)

    def configure_connection(self, conn: duckdb.DuckDBPyConnection) -> None:
        flags = get_flags()  # type: ignore[no-untyped-call]
        writes = getattr(flags, "WHICH", "") in _WRITING_COMMANDS
        # Python finds the user's own subjects where dbt found the project.
        os.environ["DBT_PROJECT_DIR"] = str(getattr(flags, "PROJECT_DIR", None) or ".")
        try:
            self._location = Location.resolve()
            self._refuse_wrong_target()
            if str(getattr(flags, "MACRO", "")).removeprefix("suslake.") in _MAINTENANCE:
                writes = lake_exists(self._location)
            if writes:
                # dbt connects again after a failure.
                self._lock = self._lock or WriterLock(self._location).acquire()
                register_functions(conn, self._location.places)
            register_definitions(conn)
            register_from_python(conn, self._location)
            attach_lake(conn, self._location, read_only=not writes)
        except (SuslakeError, OSError) as error:
            raise DbtRuntimeError(str(error)) from None

    def modify_cursor(self, cursor: duckdb.DuckDBPyConnection) -> CatchingCursor:
        prepare_cursor(cursor, self._location)
        return CatchingCursor(cursor)

    def _refuse_wrong_target(self) -> None:
        if self._expected == "shared" and not self._location.shared:
            raise SuslakeError("The target `shared` needs SUSLAKE_CATALOG and SUSLAKE_DATA_PATH. Set both.")
        if self._expected == "local" and self._location.shared:
            raise SuslakeError(
                "The target is `local`, but SUSLAKE_CATALOG and SUSLAKE_DATA_PATH select a shared lake. "
                "Unset both, or leave --target out."
            )
