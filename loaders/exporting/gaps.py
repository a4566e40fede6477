"""The files that an export asks for and the lake lacks, as `AC, RR 2017-2018` or `Dengue 2019`."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import product

from loaders.core.filters import spans
from loaders.core.scope import UNKNOWN_UF, ScopeKey
from loaders.exporting.asked import MONTHS, YEARS, AskedFiles, series_of
from loaders.lake.reader import LakeReader, Row
from loaders.query.exportable import Exportable

# A year and a month. A yearly file has all twelve.
Period = tuple[int, int]


def lacking_files(lake: LakeReader, exported: Exportable, asked: AskedFiles) -> Iterator[str]:
    """A mart may read several events and diseases, and the files of one do not cover the years of another."""
    kinds = {name: _kind(exported, name, exported.definitions[name]["row"]) for name in asked.datasets}
    held: dict[str, list[ScopeKey]] = {name: [] for name in asked.series}
    for row in lake.publications():
        if row["active"] and row["ano"] and (kind := kinds.get(row["dataset"])):
            held.setdefault(kind, []).append(row["scope"])
    is_named = len(held) > 1 or asked.series or diseases_of(exported, asked)
    for kind, scopes in sorted(held.items()):
        for files in _gaps(asked, scopes):
            yield f"{kind} {files}".strip() if is_named else files


def diseases_of(exported: Exportable, asked: AskedFiles) -> list[str]:
    """Those of a mart whose files may have rows that pass."""
    rows = {} if exported.is_dataset else {name: exported.definitions[name]["row"] for name in asked.datasets}
    return sorted({series_of(name, row) for name, row in rows.items() if row.get("cases")})


def _kind(exported: Exportable, dataset: str, row: Row) -> str | None:
    if exported.is_dataset or row.get("cases"):
        return series_of(dataset, row)
    return str(row["event"]["name"]) if "event" in row else None


def _gaps(asked: AskedFiles, scopes: list[ScopeKey]) -> Iterator[str]:
    """A national file has every state, and few years have a file of the unknown one."""
    is_monthly = any(each.mes for each in scopes)
    held: dict[str | None, set[Period]] = defaultdict(set)
    for each in scopes:
        held[each.uf] |= set(product([each.ano or 0], [each.mes] if each.mes else MONTHS))
    national = held.pop(None, set())
    loaded = [uf for uf in held if asked.states is None or uf in asked.states]
    states = (asked.states or () if asked.names_states else loaded) if held else [""]
    wanted = _periods(asked, national.union(*(held[uf] for uf in loaded)), is_monthly)
    by_gap = defaultdict(list)
    for uf in sorted({*states} - {UNKNOWN_UF}):
        if (lacking := wanted - national - held[uf]) or not (national or held[uf]):
            by_gap[frozenset(lacking)].append(uf)
    for periods, ufs in by_gap.items():
        yield from (f"{', '.join(ufs)} {text}".strip() for text in _periods_text(periods, is_monthly) or [""])


def _periods(asked: AskedFiles, held: Collection[Period], is_monthly: bool) -> set[Period]:
    """A range of years that has no start, or no end, stops where the lake's files do."""
    first = min(held, default=(YEARS.stop, 0)) if YEARS[0] in asked.years else (0, 0)
    last = max(held, default=(0, 0)) if YEARS[-1] in asked.years else (YEARS.stop, 0)
    # Months that are named are asked for in the last year too.
    if len(asked.months) < len(MONTHS):
        first, last = (first[0], 0), (last[0], 12)
    return {each for each in product(asked.years, asked.months if is_monthly else MONTHS) if first <= each <= last}


def _periods_text(periods: Collection[Period], is_monthly: bool) -> list[str]:
    months: dict[int, list[int]] = defaultdict(list)
    for year, month in sorted(periods):
        months[year].append(month)
    years = defaultdict(list)
    for year, own in months.items():
        years[f"{spans(own)}/" if is_monthly and len(own) < 12 else ""].append(year)
    return [start + spans(own) for start, own in years.items()]
