"""Handles on the lake, and read-only SQL."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from loaders.bundle.reading import location_of
from loaders.lake.location import Location, Target
from loaders.lake.pins import pins, reader_at
from loaders.lake.reader import LakeReader
from loaders.lake.writer import Lake
from loaders.query.read_only_sql import select

__all__ = ["Lake", "LakeReader", "Location", "Target", "location_of", "pins", "read_only_query"]


@contextmanager
def read_only_query(
    sql: str, *, at: str | int | None = None, target: Target = None, bundle: str | Path | None = None
) -> Iterator[duckdb.DuckDBPyRelation]:
    """The relation of one query, on the lake as it is or as it was `at` a pin or a snapshot id."""
    with reader_at(at, location_of(target, bundle))[0] as lake:
        yield select(lake, sql)
