"""Whether a view that dbt makes is there yet."""

import duckdb

from loaders.lake.reader import LakeReader
from loaders.lake.sql import identifier


def has_relation(lake: LakeReader, schema: str, name: str) -> bool:
    try:
        lake.query(f"from lake.{identifier(schema)}.{identifier(name)}")
    except duckdb.CatalogException:
        return False
    return True
