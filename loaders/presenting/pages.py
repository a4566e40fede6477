"""A result as text for a terminal, as HTML for a notebook, and as CSV for a reader."""

import re
from html import escape

from loaders.core.scope import UF_CODES
from loaders.core.text import printable, table_lines
from loaders.presenting.layout import HIDDEN, PARTIAL, Figure, Grid, grids, heading_lines, label
from loaders.query.citation import references_in
from loaders.tabulating.result import Cell, Result, ShownDimension

_NOTEBOOK_LINES = 200
_WIDEST_LABEL = 70


def as_text(result: Result, notes: list[str]) -> str:
    blocks = ["\n".join(map(printable, [result.title, *heading_lines(result)]))]
    blocks += ["\n".join(_text_lines(grid)) for grid in grids(result)]
    blocks += ["\n".join(map(printable, result.findings))] if result.findings else []
    return "\n\n".join([*blocks, "\n".join(map(printable, notes))]).rstrip() + "\n"


def _text_lines(grid: Grid) -> list[str]:
    marks = max((len(figure.marks) for line in grid.lines for figure in line.figures), default=0)
    rows = [[*grid.titles, *(each + " " * marks for each in grid.headings)]]
    for line in grid.lines:
        labels = [text if len(text) <= _WIDEST_LABEL else text[: _WIDEST_LABEL - 1] + "…" for text in grid.labels(line)]
        rows.append([*labels, *(f"{each}{' ' * (marks - len(each.marks))}" for each in line.figures)])
    text = table_lines(rows, [False] * len(grid.titles) + [True] * len(grid.headings), has_total=True)
    return [printable(grid.caption), *text] if grid.caption else text


def as_html(result: Result, notes: list[str]) -> str:
    parts = [
        f"<p><strong>{escape(result.title)}</strong>",
        *(f"<br>{escape(each)}" for each in heading_lines(result)),
        "</p>",
    ]
    for grid in grids(result):
        parts += [f"<table><caption>{escape(grid.caption)}</caption><tr>"]
        parts += [f"<th>{escape(each)}</th>" for each in (*grid.titles, *grid.headings)]
        for line in grid.lines[:-1][:_NOTEBOOK_LINES] + grid.lines[-1:]:
            parts += ["</tr><tr>", *(f'<th style="text-align: left">{escape(each)}</th>' for each in grid.labels(line))]
            parts += [f"<td>{escape(str(each))}</td>" for each in line.figures]
        parts += ["</tr></table>"]
        if len(grid.lines) - 1 > _NOTEBOOK_LINES:
            parts += [
                f"<p>Só as primeiras {_NOTEBOOK_LINES} linhas, de {len(grid.lines) - 1}. O total é o de todas.</p>"
            ]
    parts += [f"<p>{escape(each)}</p>" for each in result.findings]
    return "".join([*parts, "<ul>", *(f"<li><small>{escape(note)}</small></li>" for note in notes), "</ul>"])


def as_readers_csv(result: Result, notes: list[str]) -> bytes:
    """Laid out as on the screen, with its title and notes below. Marks go in a last column, so figures stay numbers."""
    first, *others = tables = grids(result)
    headings = [f"{grid.caption}: {each}" if others else each for grid in tables for each in grid.headings]
    lines = [";".join(map(_quoted, [*first.coded_titles, *headings, "Marcas"]))]
    for at, line in enumerate(first.lines):
        figures = [figure for grid in tables for figure in grid.lines[at].figures]
        marks = ", ".join(f"{name} {each.marks}" for name, each in zip(headings, figures, strict=True) if each.marks)
        digits = (each.digits.replace(".", "") for each in figures)
        lines.append(";".join([*map(_quoted, first.coded_labels(line)), *digits, _quoted(marks)]))
    references = references_in(result.citation)
    below = [result.title, "" if others else first.caption, *heading_lines(result), *result.findings]
    lines += ["", *map(_quoted, filter(None, [*below, *notes, *references]))]
    return "".join(f"{line}\r\n" for line in lines).encode("utf-8-sig")


def as_tabnet(result: Result, system: str) -> bytes:
    """Where TabNet would print nothing, `...` is its mark for a figure that is not available."""
    first, *others = tables = grids(result, intervals=False)
    headings = first.headings
    if result.column and result.is_crossed:
        columns = [*(_tabnet_label(total, result.column) for total in result.column_totals), "Total"]
        headings = [f"{grid.caption} {each}" if others else each for grid in tables for each in columns]
    # Scripts count on the number of lines above the table.
    title = ". ".join([result.title, *result.coverage])
    lines = [f" {_bare(system)}", *map(_bare, [title, *result.filters]), f"Período:{result.period}"]
    lines.append(";".join(map(_quoted, [*first.titles, *headings])))
    for at, line in enumerate(first.lines):
        labels = (
            [_tabnet_label(line.cell, each, is_row=True) for each in first.side] if line.cell else first.labels(line)
        )
        figures = [_tabnet_figure(figure) for grid in tables for figure in grid.lines[at].figures]
        lines.append(";".join([*map(_quoted, labels), *figures]))
    notes = filter(None, [result.caveat.replace(PARTIAL, "Números parciais."), *result.findings, *result.notes])
    lines += [f" Fonte: {_bare(result.source)}", " Notas:", *(f" {_bare(note)}" for note in notes)]
    return "".join(f"{line}\r\n" for line in lines).translate({0x2212: "-", 0x2013: "-"}).encode("latin-1", "replace")


def _tabnet_label(cell: Cell, dimension: ShownDimension, *, is_row: bool = False) -> str:
    code = cell[dimension.name]
    if dimension.topic == "uf" and code in UF_CODES:
        return f"{UF_CODES[code]} {cell[dimension.label]}" if is_row else str(code)
    return label(cell, dimension)


def _tabnet_figure(figure: Figure) -> str:
    if figure.value is None:
        return HIDDEN if figure.is_hidden else "..."
    if figure.measure.categories:
        return _quoted(figure.digits)
    return f"{figure.value:.{figure.measure.decimals}f}".replace(".", ",") if figure.value else "-"


def _quoted(text: str) -> str:
    return '"' + _inert(printable(text)).replace('"', '""') + '"'


def _bare(text: str) -> str:
    """A line without quotes must stay one cell."""
    return _inert(printable(text).replace(";", ",").replace('"', "'"))


def _inert(text: str) -> str:
    return "'" * bool(re.match(r"\s*[=+\-@]", text)) + text
