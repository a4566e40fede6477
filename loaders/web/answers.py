"""A table as its page shows it: one measure or all, as counts or percentages, in some order, a page at a time.

The downloads are made from the same `Shown`, so that they cannot differ from the screen.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from loaders.presenting.charts.kinds import chart_kind, mapped_place
from loaders.presenting.layout import Grid, as_shares, grids, has_shares, heading_lines, sorted_by, with_lines
from loaders.presenting.table import Table
from loaders.web.address import Address

if TYPE_CHECKING:
    from loaders.tabulating.result import Cell, Result

PAGE_LINES = 50
_MOST_COLUMNS = 120
_FEW_LINES = 8
PERCENTAGES = {"linha": "row", "coluna": "column", "total": "total"}
# The column of totals keeps its key when the others change. The rows' headings are column 0.
TOTALS = "t"


@dataclass(frozen=True)
class Shown:
    """`table` has all its pages, and `whole` is the answer before it was arranged.

    `view`, `figure` and `percentage` are the chosen ones of those on offer. A view is a measure, or a limit of its
    interval, and is empty where the screen has them all.
    """

    whole: Table
    table: Table
    grid: Grid
    views: dict[str, str]
    view: str
    measure: str
    figures: list[str]
    figure: str | None
    percentages: list[str]
    percentage: str | None
    order: tuple[str, bool] | None
    page: int
    pages: int
    lines: int
    columns_left_out: int
    lacks_maps: bool

    @property
    def headings(self) -> list[str]:
        return heading_lines(self.table.result)

    @property
    def missing_years(self) -> set[int]:
        return {each.ano for each in self.whole.extent.missing if each.ano}

    @property
    def lacks_states(self) -> bool:
        """Whether it has some states, and nothing of others that it asks for."""
        extent = self.whole.extent
        return bool(extent.ufs) and any(each.uf not in (None, *extent.ufs) for each in extent.missing)

    @property
    def has_blank_statistic(self) -> bool:
        result = self.whole.result
        expected = [each.name for each in result.measures if each.name.endswith("_esperado")]
        known = [cell for cell in result.cells if all(cell[each.name] is not None for each in result.dimensions)]
        return any(cell[name] is None for name in expected for cell in known)


def shown(whole: Table, address: Address, *, has_maps: bool) -> Shown:
    result = whole.result
    if address.one("def") and not address.one("vazias"):
        result = _without_empty(result)
    is_plain = not any(each.of for each in result.measures)
    names = PERCENTAGES if result.is_crossed else ["total"] * bool(result.dimensions)
    percentages = [
        name
        for name in names
        if is_plain and any(has_shares(result, own, PERCENTAGES[name]) for own in result.measures)
    ]
    # A table with no column is one column.
    wanted = "total" if address.one("pct") == "coluna" and not result.is_crossed else address.one("pct")
    percentage = wanted if wanted in percentages else None
    result = as_shares(result, PERCENTAGES[percentage]) if percentage else result
    every_grid = grids(result)
    views = _views(result, every_grid)
    view = address.one("medida") if address.one("medida") in views else result.pictured or next(iter(views))
    at = list(views).index(view) if result.is_crossed else 0
    grid = every_grid[at]
    measure = grid.lines[-1].figures[0].measure.name if result.is_crossed else view
    columns = {"0": None, **{str(n + 1): n for n in range(len(grid.headings))}, TOTALS: len(grid.headings) - 1}
    key, descending = address.one("ordem").removeprefix("-"), address.one("ordem").startswith("-")
    if key in columns:
        result = sorted_by(result, grid, columns[key], descending=descending)
        grid = grids(result)[at]
    if result.is_crossed:
        result = replace(result, measures=tuple(sorted(result.measures, key=lambda each: each.name != measure)))
    lines = grid.lines[:-1]
    pages = max(-(-len(lines) // PAGE_LINES), 1)
    page = min(max(address.number("pagina", 1), 1), pages)
    figures, asked = _figures(whole, measure, has_maps), address.one("ver")
    return Shown(
        whole,
        whole.as_shown(result),
        grid.keeping(lines[(page - 1) * PAGE_LINES :][:PAGE_LINES]).narrowed(_MOST_COLUMNS),
        views,
        view,
        measure,
        sorted(figures, reverse=True),
        figure=asked if asked in figures else None if asked == "tabela" else next(iter(figures), None),
        percentages=percentages,
        percentage=percentage,
        order=(key, descending) if key in columns else None,
        page=page,
        pages=pages,
        lines=len(lines),
        columns_left_out=max(len(grid.headings) - _MOST_COLUMNS, 0),
        lacks_maps=bool(mapped_place(result)) and not has_maps,
    )


def _views(result: Result, every_grid: list[Grid]) -> dict[str, str]:
    """By name, the titles of a crossed table's grids, or else of the measures that a figure can show."""
    if not result.is_crossed:
        return {each.name: each.title for each in result.measures if not each.of or each.name == result.pictured}
    firsts = ((grid.caption, grid.lines[-1].figures[0]) for grid in every_grid)
    return {own.measure.name + own.suffix: text if own.suffix else own.measure.title for text, own in firsts}


def _figures(table: Table, measure: str, has_maps: bool) -> list[str]:
    """The usual one comes first. A table of blanks has none."""
    result = table.result
    if all(cell.get(measure) is None for cell in result.all_cells):
        return []
    found = ["mapa"] * bool(has_maps and mapped_place(result)) + ["grafico"] * bool(
        chart_kind(result) or result.pictured
    )
    is_of_places = measure.endswith(("_suavizada", "_agrupamento"))
    has_few_lines = chart_kind(result) == "lines" and result.column and len(result.row_totals) <= _FEW_LINES
    prefers_chart = not is_of_places and (has_few_lines or result.is_ranked or measure == result.pictured)
    return found[::-1] if prefers_chart else found


def _without_empty(result: Result) -> Result:
    """As TabWin does, with the rows and the columns of a DEF that count nothing."""

    def counting(totals: list[Cell]) -> list[Cell]:
        return [own for own in totals if own.get("suprimido") or any(own[each.name] for each in result.measures)]

    rows = counting([total for total, _ in result.lines()])
    return replace(with_lines(result, rows), column_totals=counting(result.column_totals))
