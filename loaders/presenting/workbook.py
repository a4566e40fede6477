"""Tables as an XLSX that is ready for a bulletin."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import xlsxwriter

from loaders.core.errors import Refusal
from loaders.exporting.workbook import MAX_COLUMNS, write_text
from loaders.presenting.layout import HIDDEN, Figure, Grid, grids, heading_lines
from loaders.query.citation import references_in
from loaders.tabulating.result import Result


class Sheet(NamedTuple):
    """A grid with the lines that go over it, of which the first is its title, and those that go under it."""

    name: str
    above: Sequence[str]
    grid: Grid | None
    findings: Sequence[str] = ()
    notes: Sequence[str] = ()


def write_workbook(result: Result, notes: list[str], path: Path) -> None:
    """One sheet for each grid."""
    tables = grids(result)
    sheets = [
        Sheet(
            grid.caption.partition(" (")[0],
            [result.title, grid.caption, *heading_lines(result)],
            grid,
            result.findings,
            notes,
        )
        for grid in tables
    ]
    write_sheets(sheets, result.citation, path)


def write_sheets(sheets: Sequence[Sheet], citation: str, path: Path) -> None:
    """Each has the references under its notes, and a last one has every file's hash."""
    if any(len(each.grid.headings) + 2 * len(each.grid.side) + 2 > MAX_COLUMNS for each in sheets if each.grid):
        raise Refusal(
            f"Nothing was written: a sheet has at most {MAX_COLUMNS:,} columns. Swap the rows and columns.",
            "Uma planilha não comporta tantas colunas. Troque a linha com a coluna.",
        )
    lines, references = citation.splitlines(), references_in(citation)
    with xlsxwriter.Workbook(str(path), {"constant_memory": True, "tmpdir": str(path.parent)}) as book:
        for number, each in enumerate(sheets, 1):
            name = re.sub(r"[\[\]:*?/\\']", " ", f"{number} {each.name}")[:31].strip()
            sheet = _Sheet(book, name if sheets[1:] else "Tabela")
            sheet.add_text(each.above[0], bold=True, font_size=13)
            for line in filter(None, each.above[1:]):
                sheet.add_text(line)
            if each.grid:
                sheet.add_grid(each.grid)
            for line in each.findings:
                sheet.add_text(line)
            for line in (*each.notes, *references):
                sheet.add_text(line, font_size=9)
        sheet = _Sheet(book, "Citação")
        for line in lines:
            sheet.add_text(line)


class _Sheet:
    def __init__(self, book: xlsxwriter.Workbook, name: str) -> None:
        self._sheet = book.add_worksheet(name)
        self._sheet.hide_gridlines(2)
        self._sheet.fit_to_pages(1, 0)
        self._style = cache(lambda **style: book.add_format({"num_format": "@"} | style))
        self._row = 0

    def add_text(self, text: str, **style: object) -> None:
        write_text(self._sheet, self._row, 0, text[:32_000], self._style(**style))
        self._row += 1

    def add_grid(self, grid: Grid) -> None:
        titles, sides = grid.coded_titles, list(map(grid.coded_labels, grid.lines))
        self._row += 1
        for column, title in enumerate([*titles, *grid.headings]):
            is_label = column < len(titles)
            widest = max(len(title), *(len(side[column]) for side in sides)) if is_label else min(len(title), 18)
            self._sheet.set_column(column, column, min(max(widest + 2, 10 if is_label else 13), 60))
            style = self._style(bold=True, top=1, bottom=1, text_wrap=True, align="left" if is_label else "right")
            write_text(self._sheet, self._row, column, title, style)
        self._sheet.freeze_panes(self._row + 1, 0)
        self._sheet.repeat_rows(self._row)
        for line, side in zip(grid.lines, sides, strict=True):
            self._row += 1
            look: dict[str, object] = {"bold": line.is_total} | ({"top": 1, "bottom": 1} if line.cell is None else {})
            for column, text in enumerate(side):
                write_text(self._sheet, self._row, column, text[:32_000], self._style(**look))
            for column, figure in enumerate(line.figures, start=len(side)):
                self._add_figure(column, figure, look)
        self._row += 2

    def _add_figure(self, column: int, figure: Figure, look: dict[str, object]) -> None:
        if figure.value is not None and figure.measure.categories:
            self._sheet.write_string(self._row, column, str(figure), self._style(align="right", **look))
        elif figure.value is not None:
            digits = "#,##0" + ("." + "0" * figure.measure.decimals) * bool(figure.measure.decimals)
            style = self._style(num_format=digits + (figure.marks and f'"{figure.marks}"'), **look)
            self._sheet.write_number(self._row, column, figure.value, style)
        elif figure.is_hidden:
            self._sheet.write_string(self._row, column, HIDDEN, self._style(align="right", **look))
        else:
            self._sheet.write_blank(self._row, column, None, self._style(**look))
