"""What the source lists, and where it has moved on from the lake."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from typing import Generic, TypeVar

from loaders.core.filters import Filters, Typed
from loaders.core.places import Places
from loaders.core.scope import ScopeKey
from loaders.lake.freshness import Change, changes
from loaders.lake.location import Target
from loaders.lake.reader import LakeReader
from loaders.listing.check import unclaimed
from loaders.listing.gaps import describe_gaps, gaps
from loaders.listing.lister import CACHE_LIFETIME, Lister
from loaders.listing.names import REASONS, LeftOut, ListedScope
from loaders.registry import REGISTRY, Dataset, resolve
from loaders.sources import FolderAbsentError, SourceError, open_source

__all__ = [
    "REASONS",
    "Answer",
    "ListedScope",
    "Offer",
    "available",
    "describe_gaps",
    "offers",
    "outdated",
    "outdated_files",
    "published_datasets",
]

T = TypeVar("T")
# Asking a source without sizes costs a request for each file.
_MOST_SIZES_ASKED = 1000


@dataclass
class Answer(Generic[T]):
    """For several datasets. `problems` names those that could not be listed. `kept_at` dates a kept listing.

    `outdated_files` also gives the datasets that it `checked`, and their published scopes that are `unlisted`.
    """

    found: list[T] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    kept_at: datetime | None = None
    checked: list[str] = field(default_factory=list)
    unlisted: list[tuple[str, ScopeKey]] = field(default_factory=list)


@dataclass(frozen=True)
class Offer:
    dataset: Dataset
    scopes: list[ListedScope]
    gaps: list[ScopeKey]
    left_out: list[LeftOut]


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


def offers(named: Sequence[Dataset], filters: Filters, *, refresh: bool, source: str | None) -> Answer[Offer]:
    """`available` with files, sizes and gaps, for the `named` datasets or else all that the source has."""
    answer: Answer[Offer] = Answer()
    with open_source(source) as opened:
        lister = Lister(opened, Places.resolve(), max_age=timedelta(0) if refresh else CACHE_LIFETIME)
        for dataset in named or REGISTRY.values():
            try:
                listing = lister.list_dataset(dataset)
            except SourceError as error:
                if named or not isinstance(error, FolderAbsentError):
                    answer.problems.append(f"{dataset.name}: {error}")
                continue
            scopes = [listed for scope, listed in listing.scopes.items() if scope in filters]
            if named and len(scopes) <= _MOST_SIZES_ASKED:
                scopes = lister.with_sizes(dataset, scopes)
            missing = [scope for scope in gaps(listing.scopes) if scope in filters and not dataset.request]
            # Another era's files are not news.
            outside = set(unclaimed(dataset, listing, REGISTRY.values()))
            left_out = [
                each
                for each in listing.left_out
                if (each.reason != "outside_coverage" or each.file in outside) and (each.scope or ScopeKey()) in filters
            ]
            if named or scopes:
                answer.found.append(Offer(dataset, scopes, missing, left_out))
    answer.kept_at = lister.oldest_kept
    return answer


def outdated_files(
    datasets: Sequence[Dataset], filters: Filters, *, source: str | None, target: Target = None
) -> Answer[tuple[str, Change]]:
    """`outdated` with each scope's files and the kind of change, beside its dataset's name."""
    answer: Answer[tuple[str, Change]] = Answer()
    with LakeReader(target) as lake, open_source(source) as opened:
        lister = Lister(opened, lake.places)
        for dataset in datasets:
            try:
                scopes = [listed for scope, listed in lister.list_dataset(dataset).scopes.items() if scope in filters]
            except SourceError as error:
                answer.problems.append(f"{dataset.name}: {error}")
            else:
                answer.found += [(dataset.name, change) for change in changes(lake, dataset, lister, scopes)]
                held = {row["scope"] for row in lake.publications(dataset.name) if row["active"]}
                gone = (each for each in held - {listed.scope for listed in scopes} if each in filters)
                answer.checked.append(dataset.name)
                answer.unlisted += [(dataset.name, each) for each in sorted(gone, key=str)]
    return answer


def published_datasets(own: Sequence[Dataset] = (), target: Target = None) -> tuple[list[Dataset], list[str]]:
    """The lake's datasets that the catalogue or `own` describes, and the names of the others that have a source."""
    with LakeReader(target) as lake:
        names = lake.macros.published()
        names = [name for name in names if name in REGISTRY or not lake.macros.is_own_file(name)]
    known = {*REGISTRY, *(dataset.name for dataset in own)}
    return [resolve(name, own) for name in names if name in known], [name for name in names if name not in known]
