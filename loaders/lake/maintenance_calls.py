"""DuckDB's functions that change files or the catalog even from inside a SELECT on a read-only attachment."""

import re

_CALL = re.compile(
    r"(checkpoint|_(old|orphaned|adjacent|data)_files|expire_snapshots|flush_inlined_data|set_option"
    r"|(sqlite|postgres)_execute)\W*\(",
    re.I,
)


def calls_maintenance(sql: str) -> bool:
    return bool(_CALL.search(sql))
