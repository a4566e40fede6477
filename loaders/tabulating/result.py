"""What a question gives, whichever way it was asked."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from loaders.tabulating.extent import Extent
from loaders.tabulating.note import of_kinds

Cell = dict[str, Any]
# The code of the row that pools those which a ranking leaves out. Users get None, beside `demais`.
REST = ""
# The `_motivo` of a statistic that would give a hidden count back.
SUPPRESSED = "suprimido"
# Counted events, another amount, events over another subject, a count among a count, and the standardisations.
Kind = Literal["count", "sum", "rate", "share", "direct", "indirect", "other"]


@dataclass(frozen=True)
class ShownDimension:
    """A cell has its code under `name`, and its label under `label`. `typed` is the short name that was asked for."""

    name: str
    title: str
    label: str
    topic: str = ""
    shows_code: bool = False
    typed: str | None = None
    # The codes that stay out of a ranking, as the unknown does.
    apart: tuple[str, ...] = ()
    # It is year, month, week or day, where each value is one such period.
    period: str | None = None
    # Its values have an order of their own, as ages do. Places and causes go by size.
    is_ordered: bool = False

    @property
    def is_place(self) -> bool:
        return self.topic in ("uf", "regiao", "municipio", "regiao_saude", "macrorregiao_saude", "capital")


@dataclass(frozen=True)
class ShownMeasure:
    """A cell has its value under `name`, and may have `<name>_ic95_inf`, `_ic95_sup`, `_instavel` and `_ressalva`."""

    name: str
    title: str
    decimals: int = 0
    unit: str = ""
    has_interval: bool = False
    adds_up: bool = True
    # A stock's total is that of the last month, and a distinct count's is counted again.
    totals_are_sums: bool = True
    # The first year of each new form or rule, across which its figures do not compare.
    breaks: tuple[int, ...] = ()
    # What an unstable figure has too few of.
    rests_on: str = "eventos"
    kind: Kind = "sum"
    is_stock: bool = False
    is_money: bool = False
    per: int = 1
    # A statistic has the measure that it is `of`, and the one whose `_motivo` says why it is blank. Its values may
    # be words, which are its `categories`.
    of: str | None = None
    lead: str | None = None
    categories: tuple[str, ...] = ()


@dataclass(frozen=True)
class Result:
    """`cells` are in reading order. With both rows and a column, each of the two has its totals, in the same order.

    A cell whose `subtotal` is true is outside the totals, and `profundidade` says how many such rows stand over a row.
    `counts` are the keys of the numbers of events behind a cell, which suppression looks at. Those that start with `_`
    are dropped before a user sees them, and so is `_extent`, which has each cell's own extent.
    """

    title: str
    rows: tuple[ShownDimension, ...]
    column: ShownDimension | None
    measures: tuple[ShownMeasure, ...]
    cells: list[Cell]
    total: Cell
    counts: tuple[str, ...]
    sql: str
    row_totals: list[Cell] = field(default_factory=list)
    column_totals: list[Cell] = field(default_factory=list)
    filters: tuple[str, ...] = ()
    period: str = ""
    # The lines of the heading that say what else the data cover.
    coverage: tuple[str, ...] = ()
    # The title of a figure that shows only the rows' totals, and the note on the marked figures.
    title_of_rows: str = ""
    caveat: str = ""
    notes: tuple[str, ...] = ()
    source: str = ""
    citation: str = ""
    datasets: tuple[str, ...] = ()
    extent: Extent = Extent()
    # Whether importing more would fill some of its cells or names, and whether its own states' files would.
    has_gaps: bool = False
    has_gaps_in_its_states: bool = False
    # How a sentence about it begins, as "No Acre", and its other filters.
    setting: str = ""
    selection: str = ""
    # What its statistics found and how, the measure that its picture shows, and whether its rows are a ranking.
    findings: tuple[str, ...] = ()
    methods: tuple[str, ...] = ()
    pictured: str | None = None
    is_ranked: bool = False
    # The other keys of its cells that users do not see.
    private: tuple[str, ...] = ()

    @property
    def all_cells(self) -> list[Cell]:
        """With the totals. A table without dimensions has one figure, as its cell and as its total."""
        return [*self.cells, *self.row_totals, *self.column_totals, self.total]

    @property
    def dimensions(self) -> tuple[ShownDimension, ...]:
        return (*self.rows, self.column) if self.column else self.rows

    @property
    def is_contradictory(self) -> bool:
        return bool(of_kinds(self.notes, "contradiction"))

    @property
    def is_crossed(self) -> bool:
        return bool(self.rows and self.column)

    def with_cells(self, change: Callable[[Cell], Cell]) -> "Result":
        """With each cell and total changed."""
        cells, rows, columns = ([*map(change, each)] for each in (self.cells, self.row_totals, self.column_totals))
        return replace(self, cells=cells, row_totals=rows, column_totals=columns, total=change(self.total))

    def lines(self) -> Iterator[tuple[Cell, list[Cell]]]:
        """Each row's total, with its cell in every column. Without two ways to cross, a cell is its own line."""
        if not (self.rows and self.column):
            yield from ((cell, []) for cell in self.cells)
            return
        by_key = {key_of(cell, self.dimensions): cell for cell in self.cells}
        columns = [key_of(total, (self.column,)) for total in self.column_totals]
        for total in self.row_totals:
            row = key_of(total, self.rows)
            yield total, [by_key.get(row + column, {}) for column in columns]


def key_of(cell: Cell, dimensions: tuple[ShownDimension, ...]) -> tuple[Any, ...]:
    return tuple(cell[each.name] for each in dimensions)
