"""Which files an export's filters ask for."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product

from loaders.core.filters import Filters
from loaders.core.scope import UF_CODES
from loaders.lake.reader import LakeReader, Row
from loaders.query.exportable import VIEW, Exportable
from loaders.registry.subject_files import subject_files
from loaders.semantic.conditions import Condition
from loaders.semantic.loading import load_subject
from loaders.semantic.planning import state_test

# A year and a month.
Period = tuple[int, int]
YEARS, MONTHS = range(1900, 2201), range(1, 13)
# What a dataset's `identity` says of a column that repeats its file's year or month.
_REPEATS = {"ano": re.compile(r"\{YYYY}(\|\{YY})?"), "mes": re.compile(r"\{MM}(\|\{M})?")}


@dataclass(frozen=True)
class AskedFiles:
    """Only the files of the `datasets` within `scopes` can have rows that pass.

    The rest is where most of those rows are, which a date or a town tells too. `states` is None if any will do, and
    unless it `names_states` they are all but a few. The `series` are the diseases that were named.
    """

    scopes: Filters
    datasets: Sequence[str]
    periods: frozenset[Period] = frozenset(product(YEARS, MONTHS))
    names_months: bool = False
    states: Sequence[str] | None = None
    names_states: bool = False
    series: Sequence[str] = ()


def asked_files(lake: LakeReader, exported: Exportable, conditions: Sequence[Condition]) -> AskedFiles:
    # A query's `uf` may mean anything.
    if not (exported.schema and conditions):
        return AskedFiles(Filters(), exported.datasets)

    def of_files(part: str) -> list[Condition]:
        return [each for each in conditions if "_" * exported.is_dataset + part in each.dimension.columns]

    rows = {name: exported.definitions[name]["row"] for name in exported.datasets}
    years, months = ([each for each in conditions if _repeats(each, part, rows.values())] for part in ("ano", "mes"))
    periods = frozenset(product(_passing(of_files("ano") + years, YEARS), _passing(of_files("mes") + months, MONTHS)))
    own_states = of_files("uf") + of_files("regiao")
    named = list(filter(None, map(_as_place, conditions)))
    places = own_states or [each for each in named if not _is_away(each, rows.values())]
    needs_all = not places and any(each.names_values for each in named)
    series = [each for each in conditions if each.dimension.part == "series" and each.names_values]
    return AskedFiles(
        Filters(
            tuple(_passing(of_files("ano"), YEARS)) if of_files("ano") else (),
            tuple(_states(lake, of_files("uf")) or ()) if all(each.names_values for each in of_files("uf")) else (),
            tuple(_passing(of_files("mes"), MONTHS)) if of_files("mes") else (),
        ),
        _datasets(lake, exported, rows, conditions),
        periods.intersection(*filter(None, map(_filings, conditions))),
        bool(of_files("mes") + months),
        list(UF_CODES) if needs_all else _states(lake, places),
        needs_all or any(each.names_values for each in places),
        sorted(set.intersection(*(set(each.codes) for each in series))) if series else (),
    )


def series_of(dataset: str, row: Row) -> str:
    return str((row.get("cases") or {}).get("disease", dataset))


def _repeats(condition: Condition, part: str, rows: Iterable[Row]) -> bool:
    patterns = (row.get("identity", {}).get("rows", {}).get(condition.dimension.name, "") for row in rows)
    return any(map(_REPEATS[part].fullmatch, patterns))


def _passing(conditions: Sequence[Condition], numbers: range) -> list[int]:
    """A dataset's own month may be text, as 01."""
    plain = [replace(each, codes=tuple(code.lstrip("0") for code in each.codes)) for each in conditions]
    usable = [each for each in plain if not each.labels and all(_are_whole(span) for span in each.ranges)]
    return [number for number in numbers if all(each.passes(number) for each in usable)]


def _are_whole(span: Iterable[str | None]) -> bool:
    return all(end.isdecimal() for end in span if end)


def _filings(date: Condition) -> set[Period]:
    """The months in whose files the records that pass a condition on a date may be. It is empty for any other."""
    clock = date.dimension.clock
    if not (clock and date.dimension.period in ("year", "epi_year", "day") and date.names_values):
        return set()

    def months_to(end: str, usual: int) -> int:
        return int(end[:4]) * 12 + int(end[5:7] or usual) - 1

    found = set[int]()
    for first, last in date.ranges:
        start, end = months_to(first or str(YEARS[0]), 1), months_to(last or str(YEARS[-1]), 12)
        found.update(range(start - clock.filed_before, end + (clock.filed_within or 0) + 1))
    return {(each // 12, each % 12 + 1) for each in found}


def _is_away(place: Condition, rows: Iterable[Row]) -> bool:
    """Whether the files go by another place, so that any state's may have its records."""
    for event in (row["event"] for row in rows if row.get("event", {}).get("name") in subject_files()):
        subject = load_subject(event["name"])
        for role in subject.places.keys() - {subject.home}:
            own = event["columns"].get(f"municipio_{role}")
            if any(f"_{role}" in column or column == own for column in place.dimension.columns):
                return True
    return False


def _as_place(condition: Condition) -> Condition | None:
    """A dataset's own column of municipalities is no place to the planner, and nor is a mart's code of 7 digits."""
    dimension = condition.dimension
    if dimension.place:
        return condition
    codes = (*condition.codes, *(first for first, last in condition.ranges if first and first == last))
    is_town = dimension.code_list == "municipio" or dimension.name.startswith("municipio")
    if is_town and codes and all(map(str.isdecimal, codes)):
        return replace(condition, dimension=replace(dimension, place="municipio", type="text"), codes=codes)
    return None


def _states(lake: LakeReader, places: Sequence[Condition]) -> list[str] | None:
    if not (tests := list(filter(None, map(state_test, places)))):
        return None
    states = f"(select uf, codigo, regiao from {lake.macros.ref('ufs')} union all select 'IG', null, null)"
    return sorted(lake.macros.scalars(f"select uf from {states} where {' and '.join(tests)}"))


def _datasets(
    lake: LakeReader, exported: Exportable, rows: dict[str, Row], conditions: Sequence[Condition]
) -> list[str]:
    """Of a mart's records, those that its filters leave. Its tables of names always stay."""
    events = {name for name, row in rows.items() if "event" in row}
    passing = set(events)
    for each in (each for each in conditions if each.dimension.chooses_datasets):
        values = {name: series_of(name, rows[name]) if each.dimension.part == "series" else name for name in passing}
        passing = {name for name, value in values.items() if (value in each.codes) != each.is_negated}
    diagnoses = [each.sql() for each in conditions if each.dimension.type == "icd" and each.names_values]
    # Each disease has files of its own, so its records tell whose a diagnosis is.
    if diagnoses and "dataset" in exported.columns and any(row.get("cases") for row in rows.values()):
        query = f"select distinct dataset from {VIEW} where {' and '.join(diagnoses)}"
        passing &= set(lake.macros.scalars(query))
    return [name for name in exported.datasets if name in passing or name not in events]
