"""Keeping text as text in the SQL that Python writes."""

import re
from collections.abc import Iterable


def literal(value: object) -> str:
    return "null" if value is None else "'" + str(value).replace("'", "''").replace("\0", "") + "'"


def literals(values: Iterable[object]) -> str:
    """The inside of `in (…)`, on one line, so that a template may indent it.

    It is also fit for a view, in which DuckLake replaces words such as {SNAPSHOT_ID} even within quotes.
    """
    listed = ", ".join(map(literal, values)).replace("{", "{' || '") or "null"
    return re.sub("[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]", lambda found: f"' || chr({ord(found[0])}) || '", listed)


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
