"""Finding the snapshot that a pin's name or a number means."""

import re
import unicodedata

from loaders.core.errors import SuslakeError, UsageError
from loaders.core.nearest import did_you_mean
from loaders.core.numbers import as_whole
from loaders.lake.location import Target
from loaders.lake.reader import LakeReader, Row


def pins(lake: LakeReader) -> list[Row]:
    return lake.rows("select name, snapshot_id, pinned_at from manifest.pins order by pinned_at, name")


def pin_name(typed: str) -> str:
    name = _normal(typed)
    if not name or name.isdecimal() or len(name) > 100 or not name.isprintable():
        raise UsageError(
            "A pin's name is one line of up to 100 characters, as tese-2026. A bare number means a snapshot."
        )
    return name


def find_pin(lake: LakeReader, typed: str) -> Row:
    by_name = {pin["name"]: pin for pin in pins(lake)}
    name = _normal(typed)
    if name not in by_name:
        hint = did_you_mean(name, by_name, most=1)
        raise UsageError(f"There is no pin {name!r}.{hint} `suslake cite --pins` lists them.")
    return by_name[name]


def snapshot_at(lake: LakeReader, at: str | int) -> tuple[int, str | None]:
    """The snapshot's id, and the name of the pin if `at` is one."""
    at = as_whole(at)
    pin = None if re.fullmatch(r"\d{1,18}", str(at).strip()) else find_pin(lake, str(at))
    snapshot = int(pin["snapshot_id"] if pin else at)
    if not lake.rows(f"select 1 from lake.snapshots() where snapshot_id = {snapshot}"):
        raise SuslakeError(f"The lake has no snapshot {snapshot}: it has expired, or is yet to be made.")
    return snapshot, pin["name"] if pin else None


def reader_at(at: str | int | None, target: Target = None) -> tuple[LakeReader, str | None]:
    """The lake as it was at a pin or a snapshot id, or as it is now for None, and the pin's name."""
    if at is None:
        return LakeReader(target), None
    with LakeReader(target) as lake:
        snapshot, pin = snapshot_at(lake, at)
    return LakeReader(lake.location, snapshot=snapshot), pin


def _normal(typed: str) -> str:
    return unicodedata.normalize("NFC", typed.strip())
