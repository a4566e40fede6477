"""Data files without a catalog are a lake that lost it, and never room for a new one."""

from loaders.core.errors import SuslakeError
from loaders.core.places import PARQUET_NAME, Places

RESTORE = (
    "Restore lake.ducklake from a backup. Without one, move the whole folder aside and import again. "
    "Nothing was deleted."
)


def refuse_lost_catalog(places: Places) -> None:
    """Call it where the catalog is missing or empty. A new lake's cleanup would take the files for orphans."""
    if any((places.lake / PARQUET_NAME).rglob("*.parquet")):
        raise SuslakeError(f"The lake at {places.lake} has data files, and its catalog is missing or empty. {RESTORE}")
