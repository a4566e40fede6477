"""A question with every word checked and every choice made. The templates in macros/tabulation/ read it as it is."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from loaders.semantic.conditions import Condition
from loaders.semantic.declarations import Break
from loaders.semantic.expressions import Expression
from loaders.semantic.feeders import Feeder
from loaders.semantic.subject import (
    OLDEST_AGE,
    Aggregate,
    Calculation,
    Clock,
    Dimension,
    Formula,
    Measure,
    Related,
    Subject,
    lone,
)

# A row of the result is a cell, the total of a row, the total of a column, or the total of all.
# The last two pool the rows that a ranking leaves out: in one column, and in all.
CELL, ROW_TOTAL, COLUMN_TOTAL, TOTAL, REST_CELL, REST_TOTAL = range(6)


@dataclass(frozen=True)
class Options:
    """How much the query gives. docs/tables.md describes `totals` and `either_side`."""

    totals: bool = False
    either_side: bool = False
    # The query is kept as a view, so it must hold for datasets that are imported later.
    is_lasting: bool = False
    # Python runs it, and so also wants each cell's extent, and the counts that suppression looks at.
    is_for_python: bool = False
    shows_counts: bool = False
    max_cells: int | None = None
    # A standardised rate also gives its five-year groups.
    shows_ages: bool = False
    # The rows of a ranking, each as its codes in text. The others are also given together.
    top: tuple[tuple[str | None, ...], ...] = ()
    # Conditions in SQL: on both halves of a rate, and on the events alone. `needs` are the inputs that they read.
    both_where: Expression | None = None
    events_where: Expression | None = None
    needs: tuple[str, ...] = ()
    # A query of the values that get a row even without events, for the dimensions that split the events alone.
    listed_by: str | None = None
    fills_empty_cells: bool = True


@dataclass(frozen=True)
class Grouping:
    """A dimension of the table. In the query its column is `key`. `codes` is the query of its labels."""

    dimension: Dimension
    key: str
    typed: str
    is_column: bool
    codes: str | None = None
    cuts: tuple[int, ...] = ()
    # The part of a scope that the cuts group.
    cut_part: str | None = None

    @property
    def part(self) -> str | None:
        """The part of a scope that it is, or that it groups."""
        return self.dimension.part or self.cut_part

    def code(self, column: str | None = None) -> str:
        """`column` is where a related subject, or the list of scopes, holds the dimension."""
        value, groups = column or self.dimension.sql, list(self.dimension.options)
        if self.cuts:
            steps = "".join(
                f"when {value} < {start} then '{group}' " for start, group in zip(self.cuts, groups, strict=False)
            )
            return f"case {steps}when {value} is not null then '{groups[-1]}' end"
        return f"if({value} > {OLDEST_AGE}, {OLDEST_AGE}, {value})" if self.dimension.is_closed else value

    @property
    def levels(self) -> tuple[int, ...]:
        """The rows that have this dimension. The other totals pool it."""
        return (CELL, COLUMN_TOTAL, REST_CELL) if self.is_column else (CELL, ROW_TOTAL)

    @property
    def is_kept(self) -> str:
        return f"level in {self.levels}"


@dataclass(frozen=True)
class Calendar:
    """The periods of the one date that a question's `groupings` and `conditions` go by.

    They span the `named_years`, or else the scopes' years, as its column `year` counts them. The records of a period
    are in the files from `months_before` it to `months_after` it.
    """

    clock: Clock
    groupings: tuple[Grouping, ...]
    conditions: tuple[Condition, ...]
    year: Literal["year", "epi_year"]
    named_years: tuple[int, ...]
    months_before: int
    months_after: int
    # A cell reads only its own year's files, or only one month's.
    is_within_year: bool
    is_by_month_of_file: bool
    # The question's years and months were moved from the files to this date.
    is_taken: bool

    @property
    def periods(self) -> set[str | None]:
        return {each.period for each in self._dimensions}

    @property
    def splits_year(self) -> bool:
        return any(each.splits_year for each in self._dimensions)

    @property
    def _dimensions(self) -> list[Dimension]:
        return [each.dimension for each in self.groupings] + [each.dimension for each in self.conditions]


@dataclass(frozen=True)
class Reading:
    """Some columns of a subject's records. `joins` has the name, the table and the key of each lookup they need."""

    source: str
    columns: Mapping[str, str]
    joins: tuple[tuple[str, str, str], ...] = ()


@dataclass(frozen=True)
class Need:
    """An input that only some files give. `test` tells which, and `flag` is its column in `scopes`."""

    name: str
    flag: str
    test: str


@dataclass(frozen=True)
class Files:
    """The datasets whose publications count. With None they are whichever feed the subject when the query runs."""

    subject: Subject
    datasets: tuple[str, ...] | None
    feeders: tuple[Feeder, ...] = ()
    needs: tuple[Need, ...] = ()
    # Which of `series` and `dataset` are parts of a scope in this question.
    series: tuple[str, ...] = ()
    # The dates of its records, where some of its files may be of a year that was not over.
    days: Reading | None = None
    # The datasets of a population that have groups of ages, and how to read those.
    grouped: tuple[str, ...] = ()
    ages: Reading | None = None

    @property
    def undated(self) -> list[str]:
        return [each.dataset for each in self.feeders if each.is_undated]

    @property
    def are_dated_by_records(self) -> bool:
        """Whether only their records tell which states and periods some of them have."""
        return bool(self.subject.is_own_file or self.undated or self.own_files)

    @property
    def subsets(self) -> list[str]:
        """The datasets that count only where a state has no file of its own."""
        return [each.dataset for each in self.feeders if each.subset]

    @property
    def own_files(self) -> list[Feeder]:
        return [each for each in self.feeders if each.is_own_file]


@dataclass(frozen=True)
class Basis:
    """The scopes that a measure is computed over: those that give its `needs` and have its `related` subjects.

    `name` is the column of `scopes` that says so. A stock takes only the last month of each period.
    """

    name: str
    needs: tuple[Need, ...]
    related: tuple[Related, ...]
    is_stock: bool
    one_series: bool
    # The events of part of a year go with the whole year's population.
    is_cumulative: bool
    # The ages at which a population's groups must start.
    age_cuts: tuple[int, ...] = ()

    @property
    def state(self) -> str:
        return self.related[0].state if self.related else "uf"

    @property
    def is_selective(self) -> bool:
        """Whether it may leave out records that the lake holds."""
        return bool(self.needs or self.related or self.is_stock)

    @property
    def population(self) -> Related | None:
        return next((each for each in self.related if each.subject.is_population), None)


@dataclass(frozen=True)
class Part:
    """One aggregate over one basis, which is the column `key` in each step. `records` counts the records of a sum.

    With `either_side`, `alone` is the same aggregate over all that is loaded, whose own part `is_alone`.
    """

    key: str
    aggregate: Aggregate
    basis: Basis
    records: str | None = None
    by_age: bool = False
    alone: str | None = None
    is_alone: bool = False


@dataclass(frozen=True)
class Term:
    """One calculation of a measure, whose result is the column `key`."""

    key: str
    measure: Measure
    calculation: Calculation
    basis: Basis
    parts: Mapping[Aggregate, Part]

    def sql(self, formula: Formula) -> str:
        return "".join(each if isinstance(each, str) else self.parts[each].key for each in formula)

    @property
    def numerator(self) -> Part | None:
        return self.parts[each] if (each := lone(self.calculation.numerator)) else None

    @property
    def denominator(self) -> Part | None:
        return self.parts[each] if (each := lone(self.calculation.denominator)) else None

    @property
    def has_interval(self) -> bool:
        return self.calculation.is_rate and self.measure.by_age in (None, "direct", "indirect")


@dataclass(frozen=True)
class Source:
    """What one basis takes from one related subject. Its CTE is `name`."""

    name: str
    related: Related
    basis: Basis
    parts: tuple[Part, ...]
    reading: Reading
    files: Files
    # The groupings that its own records have, and those that only choose files, as a disease or a file's month does.
    shared: tuple[Grouping, ...]
    by_file: tuple[Grouping, ...]
    # A month's events go with a twelfth of the year's population.
    is_prorated: bool
    # The population is of this sex alone, as all the question's causes are.
    only_sex: str | None = None

    @property
    def groupings(self) -> tuple[Grouping, ...]:
        return self.shared + self.by_file

    @property
    def by_age(self) -> bool:
        return any(each.by_age for each in self.parts)


@dataclass(frozen=True)
class Asked:
    """The scopes that the conditions leave, as SQL on `uf`, `codigo`, `regiao`, `ano` and `mes`. None leaves them all.

    The `named` years get cells even if nothing of them is loaded, and so do the states and months if they are named.
    """

    states: str | None
    years: str | None
    months: str | None
    named_years: str | None
    names_states: bool
    names_months: bool
    named_series: tuple[str, ...]


@dataclass(frozen=True)
class Factor:
    """Groupings whose values are listed together. The cells that exist even when empty are the factors' product."""

    name: str
    groupings: tuple[Grouping, ...]
    # Where all its values are known from. Others come from the records and from the `sources`, if it `takes_seen`.
    listed: Literal["places", "scopes", "calendar", "numbers", "query"] | None
    takes_seen: bool
    sources: tuple[str, ...]


@dataclass(frozen=True)
class ExtentKey:
    """One way in which a cell finds its scopes: the SQL of the cell's side, and of the scope's.

    With `flag`, a cell that has the key is loaded only in the scopes that have that field.
    """

    name: str
    cell: str
    scope: str
    is_period: bool = False
    flag: str | None = None
    grouping: Grouping | None = None


@dataclass(frozen=True)
class Plan:
    subject: Subject
    # The one dataset that the subject is read from, and the user's own that are left out.
    only: str | None
    left_out: tuple[str, ...]
    options: Options
    groupings: tuple[Grouping, ...]
    conditions: tuple[Condition, ...]
    measures: tuple[Measure, ...]
    reading: Reading
    files: Files
    asked: Asked
    # The inputs without which a file cannot be filtered.
    filter_needs: tuple[Need, ...]
    terms: tuple[Term, ...]
    parts: tuple[Part, ...]
    sources: tuple[Source, ...]
    factors: tuple[Factor, ...]
    extent_keys: tuple[ExtentKey, ...]
    calendar: Calendar | None
    # The subset that can answer the whole question, and the id of the indicator that it asks for.
    subset: str | None = None
    indicator: str | None = None
    # The month whose reais its money is in, and the grouping whose values a total may not pool.
    prices: int | None = None
    kept_apart: Grouping | None = None
    # The same question for the whole of its states, against which an indirect standardisation sets places within them.
    reference: "Plan | None" = None

    @property
    def dimensions(self) -> list[Dimension]:
        """Those that split the table, and those that filter it."""
        return [each.dimension for each in self.groupings] + [each.dimension for each in self.conditions]

    @property
    def levels(self) -> list[int]:
        axes = {each.is_column for each in self.groupings} if self.options.totals else set()
        rest = [REST_CELL, REST_TOTAL][-len(axes) :] if self.options.top else []
        return [[CELL], [CELL, *rest, TOTAL], [CELL, ROW_TOTAL, COLUMN_TOTAL, *rest, TOTAL]][len(axes)]

    @property
    def row_groupings(self) -> list[Grouping]:
        return [each for each in self.groupings if not each.is_column]

    @property
    def bases(self) -> list[Basis]:
        return list({each.basis.name: each.basis for each in self.terms}.values())

    @property
    def related_files(self) -> dict[str, Files]:
        return {each.related.subject.name: each.files for each in self.sources}

    @property
    def own_parts(self) -> list[Part]:
        return [each for each in self.parts if not each.aggregate.related]

    @property
    def has_days(self) -> bool:
        """Whether a scope may cover only part of its year."""
        is_yearly = bool(self.subject.day) and not self.subject.is_monthly
        return is_yearly and any(each.days or each.own_files for each in (self.files, *self.related_files.values()))

    @property
    def pairs_by_date(self) -> bool:
        """Whether a record meets its denominator in the year of its own date, whichever year's file it came in."""
        calendar = self.calendar
        is_dated = calendar and calendar.named_years and not calendar.is_within_year
        return bool(calendar and is_dated and calendar.clock.filed_within is not None and self.sources)

    def people_of(self, basis: Basis) -> Files:
        """The files of the population that the basis divides by, or that it counts."""
        return self.related_files[basis.population.subject.name] if basis.population else self.files

    @property
    def has_stock(self) -> bool:
        return any(each.is_stock for each in self.bases)

    @property
    def is_all_stock(self) -> bool:
        return all(each.is_stock for each in self.bases)

    @property
    def divides_by_people(self) -> bool:
        return any(each.population for each in self.bases)

    @property
    def town(self) -> Grouping | None:
        """The grouping by municipality, if rates over the population are given by it."""
        towns = (each for each in self.groupings if each.dimension.place == "municipio")
        return next(towns, None) if self.divides_by_people else None

    @property
    def splits_ages(self) -> bool:
        """Whether a cell may hold part of a five-year group, whose weight then counts in part."""
        named = self.options.both_where.columns if self.options.both_where else ()
        in_sql = [each for each in self.subject.dimensions.values() if each.name in named]
        return any(each.topic == "idade" for each in self.dimensions + in_sql)

    @property
    def compared(self) -> list[Grouping]:
        """What an indirect standardisation pools for its reference: the places, or else the years and sexes."""
        places = [each for each in self.groupings if each.dimension.place]
        others = [each for each in self.groupings if each.dimension.topic in ("ano", "sexo") and not self.reference]
        return places or others

    @property
    def places(self) -> list[Condition]:
        """The conditions that say which states' files are read."""
        return [each for each in self.conditions if self.subject.is_home(each.dimension)]

    @property
    def away(self) -> list[str]:
        """The places that it goes by and the files do not, as `ocorrencia` is for deaths."""
        own = self.subject
        return [each.topic for each in self.dimensions if each.topic in own.places and not own.is_home(each)]

    def periods_at(self, level: int) -> list[str]:
        """The SQL, on a scope, of the periods that a level of the table keeps apart."""
        parts = ((each, each.part) for each in self.groupings if level in each.levels)
        return [grouping.code(part) for grouping, part in parts if part in ("ano", "mes")]

    def breaks_of(self, measure: Measure) -> list[Break]:
        names = {measure.name, *(each.name for each in self.dimensions)}
        others = (self.subject.related[name].subject for each in measure.calculations for name in each.related)
        of_people = [each for other in others if other.is_population for each in other.breaks]
        return [each for each in self.subject.breaks if names & set(each.of)] + of_people

    def unit_of(self, measure: Measure) -> str:
        """A measure has several where diseases with different denominators are side by side."""
        return " ou ".join(dict.fromkeys(self._unit(each) for each in self.terms if each.measure is measure))

    def _unit(self, term: Term) -> str:
        unit, sexes = term.calculation.unit, [each.only_sex for each in self.sources if each.basis is term.basis]
        if not (people := next(({"Feminino": "mulheres", "Masculino": "homens"}[each] for each in sexes if each), "")):
            return unit
        return unit.replace("habitantes", people) if "habitantes" in unit else ", ".join(filter(None, [unit, people]))

    def source_of(self, part: Part) -> Source | None:
        return next((each for each in self.sources if part.key in [own.key for own in each.parts]), None)
