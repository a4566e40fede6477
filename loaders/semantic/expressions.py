"""SQL that a YAML or a dbt model gives. DuckDB's parser says which columns it reads, so no code searches its text."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import duckdb

from loaders.core.errors import UsageError
from loaders.core.sql import literal
from loaders.lake.extensions import OFFLINE_CONFIG


@dataclass(frozen=True)
class Expression:
    sql: str
    columns: frozenset[str] = frozenset()

    def __str__(self) -> str:
        return self.sql


@cache
def parsed(sql: str) -> Expression:
    """Raises UsageError unless the text is one expression."""
    with _parser().cursor() as cursor:
        text = cursor.execute(f"select json_serialize_sql({literal(f'select ({sql}{chr(10)})')})").fetchall()[0][0]
    tree = json.loads(text)
    if tree["error"] or len(tree["statements"]) != 1:
        raise UsageError(f"{sql!r} is not an expression in SQL ({tree.get('error_message', 'it has a semicolon')}).")
    # The line break ends a comment, which would otherwise swallow what follows the expression.
    return Expression(sql + "\n" * ("--" in sql), frozenset(_columns(tree)))


@cache
def _parser() -> duckdb.DuckDBPyConnection:
    return duckdb.connect(config=OFFLINE_CONFIG | {"threads": 1})


def _columns(node: Any) -> Iterator[str]:
    """A lambda's parameters and a subquery's names are not the record's columns."""
    if isinstance(node, list):
        for each in node:
            yield from _columns(each)
    elif isinstance(node, dict):
        if node.get("class") == "COLUMN_REF":
            yield node["column_names"][-1].lower()
        elif node.get("class") == "LAMBDA":
            yield from set(_columns(node["expr"])) - set(_columns(node["lhs"]))
        else:
            yield from _columns([each for key, each in node.items() if key != "subquery"])
