"""Whether a view that dbt makes is there yet."""

import duckdb

from loaders.core.sql import identifier
from loaders.lake.reader import LakeReader


def has_relation(lake: LakeReader, schema: str, name: str) -> bool:
    try:
        lake.query(f"from lake.{identifier(schema)}.{identifier(name)}")
    except duckdb.CatalogException:
        return False
    return True
