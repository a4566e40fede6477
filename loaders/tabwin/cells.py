"""The counted groups as a dense table, with TabWin's subtotals."""

from collections import defaultdict
from typing import NamedTuple

from loaders.tabulating.result import Cell
from loaders.tabwin.conversion import UNCLASSIFIED
from loaders.tabwin.counting import RECORDS, Amounts, Counted
from loaders.tabwin.options import FREQUENCY
from loaders.tabwin.question import DefQuestion, Variable


class Heading(NamedTuple):
    """Of a row or a column. WHOLE stands for all of them together, and for an axis that the table lacks."""

    number: int | None = None
    label: str | None = None
    is_subtotal: bool = False
    depth: int = 0


WHOLE = Heading()


class Grid:
    """`left_out` is how many records are in no cell, and `unmatched` the options that have no category for some."""

    def __init__(self, question: DefQuestion, counted: Counted, *, unclassified: bool) -> None:
        self._added = counted.added
        self._amounts: dict[tuple[int | None, int | None], Amounts] = defaultdict(lambda: defaultdict(int))
        self.left_out = 0
        self.unmatched: dict[str, None] = {}
        down, across = question.row, question.column
        spare_row, spare_column = _spare_number(down), _spare_number(across)
        for row, column, amounts in counted.groups:
            lacking = [axis for axis, number in ((down, row), (across, column)) if axis and number is None]
            if lacking and not unclassified:
                self.left_out += int(amounts[RECORDS])
                self.unmatched |= dict.fromkeys(axis.item.label for axis in lacking)
                continue
            row, column = spare_row if row is None else row, spare_column if column is None else column
            above = down.table.ancestors(row) if down and row is not None else []
            for cell in {(r, c) for r in (row, *above, None) for c in (column, None)}:
                for key, amount in amounts.items():
                    self._amounts[cell][key] += amount
        self.rows = _headings(down, with_subtotals=True)
        # TabWin reads a table's subtotals only when it gives the rows.
        self.columns = _headings(across, with_subtotals=False)
        if down and (spare_row, None) in self._amounts:
            self.rows.append(Heading(spare_row, UNCLASSIFIED))
        if across and (None, spare_column) in self._amounts:
            self.columns.append(Heading(spare_column, UNCLASSIFIED))

    def measures(self, row: Heading = WHOLE, column: Heading = WHOLE) -> Cell:
        amounts = self._amounts.get((row.number, column.number), {})
        records = amounts.get(RECORDS, 0)
        cell: Cell = {FREQUENCY: records}
        for key, added in self._added.items():
            cell[key] = (float if added.decimals else int)(amounts.get(key, 0))
        return cell | {RECORDS: records} if FREQUENCY in self._added else cell

    def cell(self, row: Heading, column: Heading) -> Cell:
        place = {"linha": row.label, "coluna": column.label, "linha_numero": row.number, "coluna_numero": column.number}
        return place | self.measures(row, column) | {"subtotal": row.is_subtotal, "profundidade": row.depth}


def _spare_number(axis: Variable | None) -> int | None:
    """The unclassified come after the last category."""
    return max(axis.table.labels) + 1 if axis else None


def _headings(axis: Variable | None, *, with_subtotals: bool) -> list[Heading]:
    if axis is None:
        return [WHOLE]
    table = axis.table
    if not with_subtotals:
        return [Heading(number, label) for number, label in table.labels.items()]
    parents = set(table.parents.values())
    return [Heading(each, label, each in parents, len(table.ancestors(each))) for each, label in table.labels.items()]
