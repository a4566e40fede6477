"""What the explorer shows and does."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from loaders.api.sources import outdated_files, published_datasets
from loaders.asking.fetching import IncompleteFetchError
from loaders.core.filters import Filters
from loaders.core.places import DEMO_SOURCE
from loaders.core.scope import UF_CODES
from loaders.importing.progress import Progress
from loaders.importing.request import Request, Selection
from loaders.importing.run import run
from loaders.lake.location import Location
from loaders.lake.locking import writing
from loaders.lake.reader import LakeReader, Row
from loaders.marts.opening import store_marts
from loaders.presenting.wording import states_text
from loaders.query.citation import references_in
from loaders.registry import REGISTRY
from loaders.registry.subject_files import subjects_naming
from loaders.reports.holdings import Holding, read_failures, read_holdings
from loaders.searching.groups import groups_named, whole_groups
from loaders.searching.picking import pick_codes
from loaders.semantic.loading import subjects
from loaders.sources import RemoteFile, SourceError
from loaders.sources.ftp import MIRROR_ADDRESS
from loaders.statistics.applying import shaped_words

# The explorer reaches the folders that do the work only through this module.
__all__ = [
    "MIRROR_ADDRESS",
    "Contents",
    "Location",
    "Progress",
    "RemoteFile",
    "changed_at_source",
    "groups_named",
    "pick_codes",
    "places_of",
    "read_contents",
    "references_in",
    "shaped_words",
    "states_text",
    "store_marts",
    "update",
    "whole_groups",
]


@dataclass(frozen=True)
class Contents:
    """`events` and `states` give each one's title. `years` has, by subject or dataset and by state, those loaded."""

    holdings: list[Holding]
    failures: list[Row]
    events: dict[str, str]
    states: dict[str, str]
    years: dict[str, dict[str | None, set[int]]]
    diseases: dict[str, set[int]]
    is_made_up: bool

    def has(self, dataset: str) -> bool:
        return any(each.name == dataset for each in self.holdings)

    def years_of(self, event: str, uf: str | None) -> set[int]:
        """With no state, those of any."""
        held = self.years.get(event, {})
        return set[int]().union(*(years for own, years in held.items() if uf is None or own in (uf, None))) - {0}


def read_contents(lake: LakeReader) -> Contents:
    macros, holdings = lake.macros, read_holdings(lake)
    years: dict[str, dict[str | None, set[int]]] = {}
    diseases: dict[str, set[int]] = {}
    for holding in holdings:
        fed = {holding.event, *subjects_naming(holding.name)} if holding.name in REGISTRY else set()
        for uf, year in holding.cells:
            for subject in filter(None, {holding.name, *fed}):
                years.setdefault(subject, {}).setdefault(uf, set()).add(year or 0)
            if holding.disease and fed:
                diseases.setdefault(holding.disease, set()).add(year or 0)
    return Contents(
        holdings,
        read_failures(lake),
        events={each.name: each.title for each in subjects()},
        states=dict(lake.query(f"select uf, nome from {macros.ref('ufs')} order by strip_accents(nome)").fetchall()),
        years=years,
        diseases=diseases,
        is_made_up=bool(
            lake.rows(f"select 1 from manifest.publication_files where uri like '%/{DEMO_SOURCE}/%' limit 1")
        ),
    )


def changed_at_source(location: Location, source: str | None) -> dict[str, list[Any]]:
    """The files that are `changed` since their import, with their sizes, those `gone`, and the datasets `unchecked`."""
    datasets, undescribed = published_datasets(target=location)
    answer = outdated_files(datasets, Filters(), source=source, target=location)
    if answer.problems and not answer.checked:
        raise SourceError(answer.problems[0])
    return {
        "changed": [(f"{name} {change.listed.scope}", change.listed.size) for name, change in answer.found],
        "gone": [f"{name} {scope}" for name, scope in answer.unlisted],
        "unchecked": [*(each.name for each in datasets if each.name not in answer.checked), *undescribed],
    }


def update(location: Location, source: str | None, progress: Progress, unchecked: Collection[str]) -> None:
    """`import --outdated --policy replace`, but for the datasets that the source could not list."""
    selections = tuple(Selection(each) for each in published_datasets(target=location)[0] if each.name not in unchecked)
    with writing(location, progress.waits_for_writer):
        report = run(Request(selections, location, True, source, policy="replace", only_outdated=True), progress)
    if not report.ok:
        raise IncompleteFetchError(report)


def places_of(lake: LakeReader, uf: str) -> dict[str, dict[str, str]]:
    """By level and code, the names of a state's health regions and municipalities."""
    # The state's code with zeros is its unknown place.
    return {
        level: dict(
            lake.query(
                f"select codigo, rotulo from {lake.macros.codes_of(level)} "
                "where regexp_matches(codigo, '^' || ? || '0*[1-9]') order by strip_accents(rotulo)",
                [UF_CODES[uf]],
            ).fetchall()
        )
        for level in ("regiao_saude", "municipio")
    }
