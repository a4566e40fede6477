"""The functions of the Python API. They block, start no event loop, and need no `__main__` guard."""

from collections.abc import Iterable
from contextlib import nullcontext
from datetime import timedelta
from pathlib import Path
from typing import Literal, TypedDict, Unpack

from loaders.errors import UsageError
from loaders.filters import Filters, Typed
from loaders.freshness import changes
from loaders.importing.report import ImportReport
from loaders.importing.request import Request, Selection
from loaders.importing.run import run
from loaders.lake.reader import LakeReader
from loaders.listing import CACHE_LIFETIME, Lister
from loaders.places import Places
from loaders.registry import Dataset, resolve
from loaders.scope import ScopeKey
from loaders.sources import SourceError, open_source
from loaders.staging.stage import Limits

Policy = Literal["append", "skip_same", "error_if_exists", "replace"]


def import_dataset(
    dataset: str | Dataset,
    *,
    scopes: Iterable[ScopeKey] | None = None,
    years: Typed = None,
    ufs: Typed = None,
    months: Typed = None,
    policy: Policy | None = None,
    run_id: str | None = None,
    source: str | Path | None = None,
    target: str | Path | None = None,
    scheduler: str | None = None,
    max_payload_bytes: int = Limits.max_payload_bytes,
    max_inflight_bytes: int = Limits.max_inflight_bytes,
    max_decompressed_bytes: int = Limits.max_decompressed_bytes,
) -> ImportReport:
    """Fetch scopes of a dataset, then publish and test them with dbt.

    Takes `scopes`, or else everything listed that passes `years`, `ufs` and `months`. A year of a monthly
    dataset means its listed months. With no `policy`, a published scope is left as it is. `source` and `target`
    default to SUSLAKE_SOURCE and SUSLAKE_DIR. With `scheduler`, that Dask cluster downloads and parses.

    A scope that fails is in `report.failed`, and the others are committed. Raises SourceError when the source
    cannot be listed, WriterBusyError beside another writer, and ImportAbortedError when the run stops early.
    """
    filters = Filters.parse(years, ufs, months)
    if scopes is not None and filters:
        raise UsageError("Pass either scopes, or years, ufs and months.")
    named = None if scopes is None else (scopes,) if isinstance(scopes, ScopeKey) else tuple(scopes)
    report = run(
        Request(
            selections=(Selection(resolve(dataset), filters, named),),
            places=Places.resolve(target),
            publish=True,
            source=None if source is None else str(source),
            policy=policy,
            run_id=run_id,
            scheduler=scheduler,
            limits=Limits(max_payload_bytes, max_inflight_bytes, max_decompressed_bytes),
        )
    )
    if report.problems and not report.outcomes:
        raise SourceError(" ".join(report.problems))
    return report


class ImportOptions(TypedDict, total=False):
    scopes: Iterable[ScopeKey] | None
    years: Typed
    ufs: Typed
    months: Typed
    source: str | Path | None
    target: str | Path | None
    scheduler: str | None
    max_payload_bytes: int
    max_inflight_bytes: int
    max_decompressed_bytes: int


def import_research(
    dataset: str | Dataset, *, run_id: str, policy: Policy = "skip_same", **options: Unpack[ImportOptions]
) -> ImportReport:
    """`import_dataset` for work that must be reproducible: the run has a name, and nothing is ever doubled."""
    if not run_id:
        raise UsageError("import_research needs a run_id. Choose one that you will not use again.")
    if policy == "append":
        raise UsageError("import_research refuses policy='append', which can double rows. Use skip_same or replace.")
    return import_dataset(dataset, run_id=run_id, policy=policy or "skip_same", **options)


def available(
    dataset: str | Dataset,
    *,
    years: Typed = None,
    ufs: Typed = None,
    months: Typed = None,
    refresh: bool = False,
    source: str | Path | None = None,
    target: str | Path | None = None,
) -> list[ScopeKey]:
    """The scopes that the source lists, oldest first. A listing is kept for a day, unless `refresh`."""
    filters = Filters.parse(years, ufs, months)
    with open_source(source) as opened:
        lister = Lister(opened, Places.resolve(target), max_age=timedelta(0) if refresh else CACHE_LIFETIME)
        return [scope for scope in lister.list_dataset(resolve(dataset)).scopes if scope in filters]


def outdated(
    dataset: str | Dataset,
    *,
    lake: LakeReader | None = None,
    refresh: bool = True,
    source: str | Path | None = None,
) -> list[ScopeKey]:
    """Published scopes whose files the source has since changed or moved. Withdrawn ones are not among them."""
    row = resolve(dataset)
    with nullcontext(lake) if lake else LakeReader() as reader, open_source(source) as opened:
        lister = Lister(opened, reader.places, max_age=timedelta(0) if refresh else CACHE_LIFETIME)
        listed = list(lister.list_dataset(row).scopes.values())
        return [change.listed.scope for change in changes(reader, row, lister, listed)]
