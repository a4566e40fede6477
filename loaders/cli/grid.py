"""States by period, one character per scope."""

from collections.abc import Iterator, Sequence

from loaders.api.reports import Cell

MARKS = {
    "final": "F",
    "preliminary": "P",
    "outdated": "O",
    "refused": "R",
    "waiting": "S",
    "withdrawn": "W",
    "missing": ".",
}
LEGEND = "F final   P preliminary   O outdated   R refused or failed   S staged   W withdrawn   . missing"
_WIDTH = 100


def grid_lines(cells: Sequence[Cell]) -> Iterator[str]:
    """Years that do not fit on a line continue in another block. BR stands for a national file."""
    marks = {(cell.uf or "BR", cell.ano, cell.mes): MARKS[cell.state] for cell in cells}
    years = sorted({cell.ano for cell in cells if cell.ano})
    if not years:
        yield from (f"{uf}  {mark}" for (uf, _, _), mark in marks.items())
        return
    monthly = any(cell.mes for cell in cells)
    months: Sequence[int | None] = range(1, 13) if monthly else [None]
    width = 12 if monthly else 4 if len(years) * 5 <= _WIDTH - 3 else 2
    per_block = (_WIDTH - 3) // (width + 1)
    for start in range(0, len(years), per_block):
        block = years[start : start + per_block]
        if start:
            yield ""
        if width == 2:
            yield _line("", [str(year)[:2] for year in block])
        yield _line("", [str(year)[-width:].ljust(width) for year in block])
        if monthly:
            yield _line("", ["JFMAMJJASOND"] * len(block))
        for uf in sorted({uf for uf, year, _ in marks if year in block}):
            periods = ("".join(marks.get((uf, year, month), " ") for month in months) for year in block)
            yield _line(uf, [period.rjust(width) for period in periods])


def _line(label: str, columns: list[str]) -> str:
    return f"{label:<4}{' '.join(columns)}".rstrip()
