"""`status`, `cite` and `diff`."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from loaders.bundle.reading import location_of
from loaders.core.errors import UsageError
from loaders.core.filters import Filters, Typed
from loaders.formats import decoder_name
from loaders.lake.attach import lake_exists
from loaders.lake.location import Location, Target
from loaders.lake.names import name_among
from loaders.lake.pins import pin_name, reader_at, snapshot_at
from loaders.lake.reader import LakeReader
from loaders.lake.writer import Lake
from loaders.listing.fresh_or_kept import open_listings
from loaders.query import citation
from loaders.query.citation import Citation
from loaders.registry import REGISTRY, Dataset
from loaders.reports.diff import Difference, differences
from loaders.reports.status import Cell, DatasetStatus, dataset_status, present_datasets

__all__ = [
    "Cell",
    "Citation",
    "DatasetStatus",
    "Difference",
    "LakeStatus",
    "cite",
    "diff",
    "status",
]

_log = logging.getLogger("suslake")

Datasets = str | Dataset | Iterable[str | Dataset] | None


@dataclass(frozen=True)
class LakeStatus:
    """`source_problem` says why the source could not be listed."""

    lake: str
    lake_exists: bool
    source: str | None
    source_problem: str | None
    decoder: str
    needs_attention: bool
    datasets: list[DatasetStatus]


def status(
    datasets: Datasets = (),
    *,
    years: Typed = None,
    ufs: Typed = None,
    months: Typed = None,
    own: Iterable[Dataset] = (),
    source: str | Path | None = None,
    refresh: bool = False,
    offline: bool = False,
    target: Target = None,
) -> LakeStatus:
    """Each scope's state and what needs attention, for `datasets` or else all that the lake or staging has.

    The source is listed only if it is named or `refresh` is true. `own` gives the rows of datasets of your own.
    """
    filters, asked = Filters.parse(years, ufs, months), _each(datasets)
    rows = {each.name: each for each in (*own, *asked) if isinstance(each, Dataset)}
    with (
        LakeReader(target, missing_ok=True) as lake,
        open_listings(lake.places, source, refresh=refresh, offline=offline, glance=True) as listings,
    ):
        present = present_datasets(lake)
        named = [name_among(each, {*present, *rows, *REGISTRY}) for each in asked]
        found = [
            dataset_status(lake, name, rows.get(name) or REGISTRY.get(name), listings, filters)
            for name in dict.fromkeys(named or [*present, *rows])
        ]
    # A build gives some datasets a table even when nobody asked for them.
    found = [each for each in found if named or each.dataset in rows or _has_something(each)]
    return LakeStatus(
        lake=str(lake.location),
        lake_exists=lake_exists(lake.location),
        source=listings.source.address if listings.source else None,
        source_problem=listings.problem,
        decoder=decoder_name(),
        needs_attention=bool(listings.problem or any(each.findings for each in found)),
        datasets=found,
    )


def cite(
    datasets: Datasets = (),
    *,
    years: Typed = None,
    ufs: Typed = None,
    months: Typed = None,
    at: str | int | None = None,
    pin: str | None = None,
    target: Target = None,
    bundle: str | Path | None = None,
) -> Citation:
    """Cite what is published, now or `at` a pin or a snapshot id. With `pin`, keep that snapshot under this name."""
    filters = Filters.parse(years, ufs, months)
    if pin is None:
        lake, name = reader_at(at, location_of(target, bundle))
        with lake:
            return citation.cite(lake, _each(datasets), filters, pin=name)
    if bundle is not None:
        raise UsageError("A pin would change the bundle. Cite it without one, and keep a copy of the bundle.")
    name, location = pin_name(pin), Location.resolve(target)
    with LakeReader(location) as lake:
        snapshot = lake.macros.snapshot_to_pin() if at is None else snapshot_at(lake, at)[0]
    # First, so that a mistyped dataset pins nothing.
    with LakeReader(location, snapshot=snapshot) as lake:
        cited = citation.cite(lake, _each(datasets), filters, pin=name)
    with Lake(location, create=False, _joining=True) as writer:
        writer.pin(name, snapshot)
    return cited


def diff(
    dataset: str | Dataset | None = None,
    *,
    years: Typed = None,
    ufs: Typed = None,
    months: Typed = None,
    run_id: str | None = None,
    target: Target = None,
) -> list[Difference]:
    """Each active publication, or each one of `run_id`, beside those that it replaced."""
    if dataset is None and run_id is None:
        raise UsageError("Name a dataset, or a run with --run-id.")
    filters = Filters.parse(years, ufs, months)
    with LakeReader(target) as lake:
        return differences(lake, dataset, filters, run_id)


def _each(datasets: Datasets) -> list[str | Dataset]:
    return [datasets] if isinstance(datasets, str | Dataset) else list(datasets or ())


def _has_something(found: DatasetStatus) -> bool:
    return bool(found.findings) or any(cell.state != "missing" for cell in found.scopes)
