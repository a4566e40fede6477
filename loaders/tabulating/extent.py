"""The places and the time that a figure's data cover. Marks, headings, notes and "what is missing" all come from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from loaders.lake.reader import LakeReader, Row
from loaders.semantic.feeders import Feeder
from loaders.semantic.plan import Basis, Plan
from loaders.semantic.rendering import plan_sql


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
    # The inputs that its files give, and the related subjects that the lake holds for it.
    gives: frozenset[str] = frozenset()
    related: frozenset[str] = frozenset()
    # An own file may be complete only in some municipalities, or between two days. None stands for all.
    towns: tuple[str, ...] | None = None
    first_day: date | None = None
    last_day: date | None = None


@dataclass(frozen=True)
class Extent:
    """It `is_complete` when each expected scope is loaded, together with all that the figures divide by."""

    scopes: tuple[Scope, ...] = ()
    is_complete: bool = False
    is_preliminary: bool = False

    @cached_property
    def held(self) -> list[Scope]:
        return [each for each in self.scopes if each.is_held]

    @cached_property
    def loaded(self) -> list[Scope]:
        return [each for each in self.scopes if each.is_loaded]

    @cached_property
    def missing(self) -> list[Scope]:
        return [each for each in self.scopes if each.is_expected and not each.is_held]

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

    def has_gaps(self, plan: Plan) -> bool:
        """Whether importing more would fill some cell. States that the table does not show are no gap."""
        states = {each.uf for each in self.scopes if each.is_shown}
        asked = [each for each in self.scopes if each.is_expected and each.uf in states]
        lacks_half = any(self.lacking_related(each.basis, each.related.subject.name) for each in plan.sources)
        return lacks_half or not asked or not all(each.is_held for each in asked)


def read_extents(lake: LakeReader, plan: Plan) -> tuple[Extent, Mapping[int, Extent]]:
    """That of the whole question, and the cells' by their number. The lake's handle keeps both steps for the query."""
    for step, kept in (("scopes", ()), ("extents", ("scopes",))):
        sql = plan_sql(lake.macros, plan, "one_step", kept, step=step)
        lake.connection.execute(f"create or replace temp table kept_{step} as {sql}")
    scopes = {row["id"]: _scope(plan, row) for row in lake.rows("from temp.kept_scopes order by id")}
    whole, extents = Extent(tuple(scopes.values())), {}
    for row in lake.rows("from temp.kept_extents"):
        own = tuple(scopes[number] for number in sorted(row["scope_ids"] or ()))
        extents[row["extent_id"]] = extent = Extent(own, bool(row["is_complete"]), bool(row["is_preliminary"]))
        if all(row[key.name] is None for key in plan.extent_keys):
            whole = Extent(whole.scopes, extent.is_complete, extent.is_preliminary)
    return whole, extents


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
        gives=frozenset(each.name for each in plan.files.needs if row[each.flag]),
        related=frozenset(name for name in plan.related_files if row[f"holds_{name}"]),
        **_detail(row) | {flag: bool(row[flag]) for flag in flags},
    )


def _detail(row: Row) -> Row:
    towns = None if row.get("towns") is None else tuple(row["towns"])
    return {"towns": towns, "first_day": row.get("first_day"), "last_day": row.get("last_day")}
