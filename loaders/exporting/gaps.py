"""The files that an export's filters ask for, and those of them that the lake lacks."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from loaders.core.filters import Filters, spans
from loaders.core.scope import UF_CODES, UNKNOWN_UF, ScopeKey
from loaders.query.citation import CitedFile
from loaders.query.exportable import Exportable
from loaders.semantic.conditions import Condition

_YEARS = range(1900, 2201)


@dataclass(frozen=True)
class AskedFiles:
    """Only the files within `scopes` can have rows that pass, and of a mart only those of the `datasets`.

    The `states` are those of the places that were named. `diseases` has each dataset's, and `named` those asked for.
    """

    scopes: Filters
    datasets: Collection[str]
    states: Sequence[str]
    diseases: dict[str, str]
    named: Collection[str]

    def lacking(self, files: Collection[CitedFile]) -> Iterator[str]:
        """Each disease has files of its own, so one does not cover the years of another."""
        dated = [each for each in files if each.scope.ano]
        # The population's national files would seem to cover the events of every state.
        dated = [each for each in dated if each.scope.uf or each.dataset in self.diseases] or dated
        for disease in sorted({*self.named, *(self.diseases.get(each.dataset, "") for each in dated)}) if dated else ():
            scopes = [each.scope for each in dated if self.diseases.get(each.dataset, "") == disease]
            yield from (f"{disease} {each}".strip() for each in self._gaps(scopes))

    def _gaps(self, scopes: list[ScopeKey]) -> Iterator[str]:
        """A national file has every state."""
        asked = self.scopes
        # Few years have a file of the unknown state.
        for uf in self.states or sorted({each.uf or "" for each in scopes} - {UNKNOWN_UF}) or [""] * (not scopes):
            own = [each for each in scopes if each.uf in (uf, None)]
            if (years := set(asked.years) - {each.ano for each in own}) or not own:
                yield _files_text(uf, asked.months if years else (), years)
            for year in sorted(asked.years or {each.ano for each in own if each.ano and asked.months}):
                held = {each.mes for each in own if each.ano == year and each.mes}
                if held and (months := set(asked.months or range(1, 13)) - held):
                    yield _files_text(uf, months, [year])


def asked_files(exported: Exportable, conditions: Sequence[Condition]) -> AskedFiles:
    # A query's `uf` may mean anything.
    conditions = conditions if exported.schema else ()
    ufs, years, months = (
        [each for each in conditions if "_" * exported.is_dataset + part in each.dimension.columns]
        for part in ("uf", "ano", "mes")
    )
    passing = _passing(years, _YEARS)
    is_open = {_YEARS[0], _YEARS[-1]} & set(passing)
    scopes = Filters(() if is_open else passing, _common(map(_named, ufs)), _passing(months, range(1, 13)))

    # Other states' files may have a place's records too, so it rules none of them out.
    places = [each for each in conditions if each.dimension.place not in (None, "regiao")]
    starts = {code[:2] for each in places for code in _named(each)}
    states = scopes.ufs or sorted(uf for uf, code in UF_CODES.items() if {uf, code} & starts)

    named = _common(_named(each) for each in conditions if each.dimension.part == "series")
    rows = {} if exported.is_dataset else {name: exported.definitions[name]["row"] for name in exported.datasets}
    diseases = {name: row["cases"].get("disease", name) for name, row in rows.items() if row.get("cases")}
    diseases |= {name: name for name in named if name in rows}
    datasets = [name for name in exported.datasets if not named or name not in diseases or diseases[name] in named]
    return AskedFiles(scopes, datasets, states, diseases, named)


def _passing(conditions: Sequence[Condition], numbers: range) -> tuple[int, ...]:
    return tuple(number for number in numbers if conditions and all(each.passes(number) for each in conditions))


def _named(condition: Condition) -> set[str]:
    """It is empty where other codes may pass too."""
    return set(condition.codes) if condition.names_values and not (condition.ranges or condition.labels) else set()


def _common(choices: Iterator[set[str]]) -> tuple[str, ...]:
    return tuple(sorted(set.intersection(*(list(filter(None, choices)) or [set()]))))


def _files_text(uf: str, months: Collection[int], years: Collection[int]) -> str:
    return f"{uf} {spans(months) + '/' if months else ''}{spans(years)}".strip()
