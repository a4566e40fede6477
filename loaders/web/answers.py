"""A table as its page shows it: one measure or all, as counts or percentages, in some order, a page at a time."""

from dataclasses import dataclass

from loaders.presenting.charts.kinds import chart_kind, mapped_place
from loaders.presenting.layout import Grid, as_shares, grids, sorted_by
from loaders.presenting.table import Table
from loaders.web.address import Address

PAGE_LINES = 50
_MOST_COLUMNS = 120
PERCENTAGES = {"total": "total", "linha": "row", "coluna": "column"}


@dataclass(frozen=True)
class Shown:
    """`figure` is the chosen one of the `figures` on offer. `order` counts the columns from 1, with 0 for labels."""

    table: Table
    grid: Grid
    measure: str
    figures: list[str]
    figure: str | None
    order: tuple[int, bool] | None
    page: int
    pages: int
    lines: int
    columns_left_out: int


def shown(table: Table, address: Address) -> Shown:
    result = table.result
    measure = chosen_measure(table, address)
    if address.one("pct") in PERCENTAGES:
        result = as_shares(result, PERCENTAGES[address.one("pct")])
    grid = grids(result)[[each.name for each in result.measures].index(measure) if result.is_crossed else 0]
    if address.one("def") and not address.one("vazias"):
        grid = grid.keeping(
            [line for line in grid.lines[:-1] if any(each.value or each.is_hidden for each in line.figures)]
        )
    order = (abs(address.number("ordem")), address.one("ordem").startswith("-")) if address.one("ordem") else None
    if order:
        grid = sorted_by(grid, order[0] - 1, descending=order[1])
    lines = grid.lines[:-1]
    pages = max(-(-len(lines) // PAGE_LINES), 1)
    page = min(max(address.number("pagina", 1), 1), pages)
    figures = ["mapa"] * bool(mapped_place(result)) + ["grafico"] * bool(chart_kind(result))
    usual = (
        figures[-1 if chart_kind(result) == "lines" and result.column and len(lines) <= 8 else 0] if figures else None
    )
    asked = address.one("ver")
    return Shown(
        table,
        grid.keeping(lines[(page - 1) * PAGE_LINES :][:PAGE_LINES]).narrowed(_MOST_COLUMNS),
        measure,
        figures,
        figure=asked if asked in figures else None if asked == "tabela" else usual,
        order=order,
        page=page,
        pages=pages,
        lines=len(lines),
        columns_left_out=max(len(grid.headings) - _MOST_COLUMNS, 0),
    )


def chosen_measure(table: Table, address: Address) -> str:
    names = [each.name for each in table.result.measures]
    return address.one("medida") if address.one("medida") in names else names[0]
