"""The places and the time that a figure's data cover. Marks, headings, notes and "what is missing" all come from it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from loaders.core.filters import Filters
from loaders.lake.macros import Macros
from loaders.lake.reader import LakeReader, Row
from loaders.semantic.feeders import Feeder
from loaders.semantic.fragments import Fragments
from loaders.semantic.plan import Basis, Plan
from loaders.semantic.rendering import plan_sql
from loaders.semantic.subject import Subject


@dataclass(frozen=True)
class Scope:
    """One state and period, and one disease where each has its own files, that a question asks for."""

    uf: str | None
    ano: int | None
    mes: int | None
    series: str | None = None
    # Whether there should be a file of it, and whether its state and month get cells.
    is_expected: bool = True
    is_shown: bool = True
    # Whether the lake has a file of it, and whether that file also has the fields that the question filters by.
    is_held: bool = True
    is_loaded: bool = True
    is_preliminary: bool = False
    is_repeated: bool = False
    # A national file of some of the records stands in for the state's.
    is_of_subset: bool = False
    # Its file was issued before the year's end, and has no dates to tell how far it goes.
    is_unfinished: bool = False
    # Its population has a group of ages that the question splits.
    has_coarse_ages: bool = False
    # It would end a stock's period, for which an earlier month stands.
    is_after_stock: bool = False
    # The inputs that its files give, and the related subjects that the lake holds for it.
    gives: frozenset[str] = frozenset()
    related: frozenset[str] = frozenset()
    # A file may be complete only in some municipalities, or between two days. None stands for all.
    towns: tuple[str, ...] | None = None
    first_day: date | None = None
    last_day: date | None = None
    # The earlier year whose population stands in for its own.
    population_year: int | None = None


@dataclass(frozen=True)
class Ground:
    """The scopes that one figure is computed over. It `is_whole` if they are all that its labels and heading say.

    The `awaited` scopes may hold late records of its period, and it does not read them, or not to their end. Those
    that the question's filters leave out are not `is_expected`.
    """

    scopes: tuple[Scope, ...] = ()
    is_whole: bool = False
    awaited: tuple[Scope, ...] = ()


@dataclass(frozen=True)
class Extent:
    """It `is_complete` when loading more files can change none of its figures. `grounds` has one for each basis."""

    scopes: tuple[Scope, ...] = ()
    is_complete: bool = False
    is_preliminary: bool = False
    grounds: Mapping[str, Ground] = field(default_factory=dict)
    # Whether all that a standardised ratio is compared with is loaded.
    has_whole_reference: bool = True
    # A whole question's extent also has all the scopes whose files it reads, and those of late records that it lacks.
    read: tuple[Scope, ...] = ()
    lacking_later: tuple[Scope, ...] = ()

    @cached_property
    def covered(self) -> list[Scope]:
        return list(dict.fromkeys(each for ground in self.grounds.values() for each in ground.scopes))

    @cached_property
    def held(self) -> list[Scope]:
        return [each for each in self.scopes if each.is_held]

    @cached_property
    def loaded(self) -> list[Scope]:
        return [each for each in self.scopes if each.is_loaded]

    @cached_property
    def missing(self) -> list[Scope]:
        lacking = (each for each in self.scopes if each.is_expected and not (each.is_held or each.is_after_stock))
        return [*lacking, *self.lacking_later]

    @cached_property
    def ufs(self) -> tuple[str, ...]:
        return tuple(sorted({each.uf for each in self.loaded if each.uf}))

    @cached_property
    def years(self) -> tuple[int, ...]:
        return tuple(sorted({each.ano for each in self.loaded if each.ano}))

    def lacking_related(self, basis: Basis, subject: str) -> list[Scope]:
        """The scopes that a measure would be computed over, if the lake held that related subject for them."""
        needs = {each.name for each in basis.needs}
        return [
            each for each in self.loaded if each.is_expected and needs <= each.gives and subject not in each.related
        ]

    def has_gaps(self, plan: Plan, within: Collection[str] = ()) -> bool:
        """Whether importing more, of any state or of those `within`, would fill or finish some cell."""
        lacks_half = any(self.lacking_related(each.basis, each.related.subject.name) for each in plan.sources)
        today = date.today()
        missing = (each for each in self.missing if not within or each.uf in within)
        is_past = any((each.ano or 0, each.mes or 0) < (today.year, today.month) for each in missing)
        return lacks_half or is_past or not self.scopes


def asked_filters(macros: Macros, plan: Plan) -> Filters | None:
    """It is None where the conditions leave no scope at all."""
    states = f"(select uf, codigo, regiao from {macros.ref('ufs')} union all select 'IG', null, null)"
    parts = [
        tuple(macros.scalars(f"select {part} from {values} where {test}")) if test else None
        for part, values, test in (
            ("ano", "range(1970, 2101) as years (ano)", plan.asked.years),
            ("uf", states, plan.asked.states),
            ("mes", "range(1, 13) as months (mes)", plan.asked.months),
        )
    ]
    return None if () in parts else Filters(*(each or () for each in parts))


def is_early(subject: Subject, year: int | None, is_preliminary: bool) -> bool:
    """Whether a year's population may not be out yet, so that scopes.sql.jinja lets an earlier one stand in."""
    return is_preliminary or (subject.is_monthly and (year or 0) >= date.today().year - 1)


def kept_steps(macros: Macros, plan: Plan) -> dict[str, str]:
    """The tables of `scopes` and `extents`, which Python reads for the notes and the query for its cells."""
    kept: dict[str, str] = {}
    for step in ("scopes", "extents"):
        kept[step] = macros.table_of(plan_sql(macros, plan, "one_step", kept, step=step))
    return kept


def read_extents(lake: LakeReader, plan: Plan, kept: Mapping[str, str]) -> tuple[Extent, Mapping[int, Extent]]:
    """That of the whole question, and the cells' by their number."""
    listed = {row["id"]: row for row in lake.recalled_rows(f"from {kept['scopes']} order by id")}
    scopes = {number: _scope(plan, row) for number, row in listed.items()}
    as_covered = {
        basis.name: {number: _as_covered(plan, basis, scopes[number], row) for number, row in listed.items()}
        for basis in plan.bases
    }
    extents, total = {}, Extent(grounds={basis.name: Ground() for basis in plan.bases})
    pooled = " and ".join(f"{key.name} is null" for key in plan.extent_keys) or "true"
    distinct = f"select distinct on (extent_id) *, {pooled} as is_total from {kept['extents']} order by is_total desc"
    for row in lake.recalled_rows(distinct):
        grounds = {
            name: Ground(
                tuple(own[number] for number in row[f"covered_{name}"] or ()),
                row[f"whole_{name}"],
                tuple(Scope(**each, is_held=False, is_loaded=False) for each in row[f"awaits_{name}"] or ()),
            )
            for name, own in as_covered.items()
        }
        own_scopes = tuple(scopes[number] for number in row["scope_ids"] or ())
        is_complete, has_reference = bool(row["is_complete"]), bool(row["has_whole_reference"])
        extent = Extent(own_scopes, is_complete and has_reference, bool(row["is_preliminary"]), grounds, has_reference)
        extents[row["extent_id"]] = extent
        total = extent if row["is_total"] else total
    return _whole(total, list(extents.values()), list(scopes.values())), extents


def _whole(total: Extent, extents: list[Extent], scopes: list[Scope]) -> Extent:
    """The total of a stock is of one month, and that of a curve awaits no late record. So the cells' scopes join it."""
    used = {id(each) for extent in extents for each in extent.scopes}
    held = [each for each in scopes if each.is_held]
    grounds = {}
    for name, ground in total.grounds.items():
        covered = {id(each): each for extent in extents for each in extent.grounds[name].scopes}
        late = {each for extent in extents for each in extent.grounds[name].awaited}
        grounds[name] = replace(ground, scopes=tuple(covered.values()), awaited=tuple(late))
    known = {(each.uf, each.ano, each.mes, each.series) for each in scopes if each.is_held or id(each) in used}
    awaited = {each for ground in grounds.values() for each in ground.awaited}
    later = (each for each in awaited if each.is_expected and (each.uf, each.ano, each.mes, each.series) not in known)
    own = tuple(each for each in scopes if id(each) in used)
    return replace(total, scopes=own, grounds=grounds, read=tuple(held), lacking_later=tuple(later))


def _as_covered(plan: Plan, basis: Basis, scope: Scope, row: Row) -> Scope:
    year = row[f"year_of_{basis.population.subject.name}"] if basis.population else None
    last_day = row.get(Fragments(plan).until(basis))
    return replace(scope, last_day=last_day, population_year=None if year == scope.ano else year)


def own_file_extent(lake: LakeReader, plan: Plan, feeder: Feeder) -> Extent:
    """All of an own file, whatever the question asks. A scope in which it is complete nowhere is not loaded."""
    return Extent(
        tuple(
            Scope(row["uf"], row["ano"], row["mes"], is_loaded=row["towns"] != [], **_detail(row))
            for row in lake.rows(plan_sql(lake.macros, plan, "one_step", step="own_file", feeder=feeder))
        )
    )


def _scope(plan: Plan, row: Row) -> Scope:
    flags = ("is_expected", "is_shown", "is_held", "is_loaded", "is_preliminary", "is_repeated")
    return Scope(
        row["uf"],
        row["ano"],
        row["mes"],
        row.get("series"),
        is_of_subset=bool(row.get("is_of_subset")),
        is_unfinished=bool(row.get("is_unfinished")),
        has_coarse_ages=any(row.get(f"has_coarse_ages_{each.name}") for each in plan.bases),
        is_after_stock=plan.is_all_stock and row["last_in"] == [],
        gives=frozenset(each.name for each in plan.files.needs if row[each.flag]),
        related=frozenset(name for name in plan.related_files if row[f"holds_{name}"]),
        **_detail(row) | {flag: bool(row[flag]) for flag in flags},
    )


def _detail(row: Row) -> Row:
    towns = None if row.get("towns") is None else tuple(row["towns"])
    return {"towns": towns, "first_day": row.get("first_day"), "last_day": row.get("last_day")}
