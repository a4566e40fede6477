"""The files that an export asks for and the lake lacks, as `AC, RR 2017-2018` or `Dengue 2019`."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import product

from loaders.core.filters import spans
from loaders.core.scope import UNKNOWN_UF, ScopeKey
from loaders.exporting.asked import MONTHS, YEARS, AskedFiles, Period, series_of
from loaders.lake.reader import LakeReader
from loaders.query.exportable import Exportable
from loaders.registry.subject_files import subject_files


def lacking_files(lake: LakeReader, exported: Exportable, asked: AskedFiles) -> Iterator[str]:
    """A mart may read several events and diseases, and the files of one do not cover the years of another."""
    kinds = {name: _kind(exported, name) for name in asked.datasets}
    held: dict[str, list[ScopeKey]] = {name: [] for name in asked.series}
    for row in lake.publications():
        if row["active"] and row["ano"] and (kind := kinds.get(row["dataset"])):
            held.setdefault(kind, []).append(row["scope"])
    diseases, subject = diseases_of(exported, asked), exported.title.removeprefix("marts.")
    if not held and subject in subject_files() and not any(_kind(exported, name) for name in exported.datasets):
        held[subject] = []
    # The halves of a rate are needed for the same years. A population has many that nobody asked for.
    halves = [] if diseases else [each for scopes in held.values() for each in scopes if each.uf]
    for kind, scopes in sorted(held.items()):
        is_named = len(held) > 1 or diseases or not scopes
        yield from (f"{kind} {files}".strip() if is_named else files for files in _gaps(asked, scopes, halves))


def diseases_of(exported: Exportable, asked: AskedFiles) -> list[str]:
    """Those of a mart whose files may have rows that pass."""
    rows = {} if exported.is_dataset else {name: exported.definitions[name]["row"] for name in asked.datasets}
    return sorted({series_of(name, row) for name, row in rows.items() if row.get("cases")})


def _kind(exported: Exportable, dataset: str) -> str | None:
    row = exported.definitions[dataset]["row"]
    if exported.is_dataset or row.get("cases"):
        return series_of(dataset, row)
    return str(row["event"]["name"]) if "event" in row else None


def _gaps(asked: AskedFiles, scopes: list[ScopeKey], beside: list[ScopeKey]) -> Iterator[str]:
    """A national file has every state, and few years have a file of the unknown one."""
    is_monthly = any(each.mes for each in scopes)
    held: dict[str | None, set[Period]] = defaultdict(set)
    for each in scopes:
        held[each.uf] |= _months_of(each)
    national = held.pop(None, set())
    loaded = [uf for uf in held if asked.states is None or uf in asked.states]
    states = (asked.states or () if asked.names_states else loaded) if held else [""]
    within = [each for each in beside or scopes if not each.uf or asked.states is None or each.uf in asked.states]
    wanted = _periods(asked, {period for each in within for period in _months_of(each)}, is_monthly)
    by_gap = defaultdict(list)
    for uf in sorted({*states} - {UNKNOWN_UF}):
        if (lacking := wanted - national - held[uf]) or not (national or held[uf]):
            by_gap[frozenset(lacking)].append(uf)
    for periods, ufs in by_gap.items():
        yield from (f"{', '.join(ufs)} {text}".strip() for text in _periods_text(periods, is_monthly) or [""])


def _months_of(scope: ScopeKey) -> set[Period]:
    return set(product([scope.ano or 0], [scope.mes] if scope.mes else MONTHS))


def _periods(asked: AskedFiles, held: Collection[Period], is_monthly: bool) -> set[Period]:
    """A range of years that has no start, or no end, stops where the lake's files do."""
    years = {year for year, _ in asked.periods}
    first = min(held, default=(YEARS.stop, 0)) if YEARS[0] in years else (0, 0)
    last = max(held, default=(0, 0)) if YEARS[-1] in years else (YEARS.stop, 0)
    if asked.names_months or not is_monthly:
        first, last = (first[0], 0), (last[0], 12)
    return {each for each in (asked.periods if is_monthly else product(years, MONTHS)) if first <= each <= last}


def _periods_text(periods: Collection[Period], is_monthly: bool) -> list[str]:
    months: dict[int, list[int]] = defaultdict(list)
    for year, month in sorted(periods):
        months[year].append(month)
    years = defaultdict(list)
    for year, own in months.items():
        years[f"{spans(own)}/" if is_monthly and len(own) < 12 else ""].append(year)
    return [start + spans(own) for start, own in years.items()]
