"""What one saved question puts on a page, and in a workbook."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from loaders.presenting.caveats import caveat_note
from loaders.presenting.layout import Figure, Grid, grids, heading_lines
from loaders.presenting.table import Table
from loaders.presenting.wording import period_text
from loaders.presenting.workbook import Sheet
from loaders.tabulating.note import for_readers, of_kinds
from loaders.tabulating.result import Cell

if TYPE_CHECKING:
    from loaders.reports.page.profile import Standing


class LackError(Exception):
    """The lake cannot fill a block. The text says why, in Portuguese."""


@dataclass(frozen=True)
class Tile:
    figure: Figure
    period: str
    of_state: Figure | None


@dataclass(frozen=True)
class Block:
    """It has a `tile`, `standings`, a picture that it can `draw` at some width, a `grid`, or a `lack`.

    A picture has a grid too, for the workbook. `heading` names its place and period.
    """

    caption: str
    heading: str = ""
    tile: Tile | None = None
    standings: Sequence["Standing"] = ()
    draw: Callable[[int], str] | None = None
    grid: Grid | None = None
    is_wide: bool = False
    text: str = ""
    caveat: str = ""
    notes: Sequence[str] = ()
    subject: str = ""
    # What it adds to the report's opening, and whether that needs its section's title to be understood.
    summary: str = ""
    is_named_by_section: bool = False
    lack: str = ""
    # The names and the reasons of the indicators that it cannot give.
    lacking: dict[str, str] = field(default_factory=dict)

    @property
    def sheet(self) -> Sheet:
        said = [each for each in (self.lack, self.text, self.summary) if each]
        lacking = [f"{name}: {reason}" for name, reason in self.lacking.items()]
        notes = [*filter(None, [self.caveat]), *self.notes, *lacking]
        return Sheet(self.caption, [self.caption, self.heading], self.grid, list(dict.fromkeys(said)), notes)


def block_of(table: Table, caption: str, *, has_totals: bool = False, intervals: bool = True) -> Block:
    """A block says what its own marks mean, and the page's top explains the asterisk."""
    result = table.result
    grid = grids(result, intervals=intervals)[0]
    return Block(
        caption,
        " · ".join(heading_lines(result)),
        grid=grid if has_totals or not result.dimensions else replace(grid, lines=grid.lines[:-1]),
        caveat=caveat_note(result, has_totals=has_totals),
        notes=list(map(for_readers, result.notes)),
    )


def require_figures(table: Table) -> None:
    result = table.result
    if result.is_contradictory or all(cell[result.measures[0].name] is None for cell in result.all_cells):
        raise LackError(why_blank(table))


def why_blank(table: Table) -> str:
    """A missing denominator blanks what the events' files would give, so it is told first."""
    notes = table.result.notes
    told = of_kinds(notes, "contradiction") or of_kinds(
        notes, "no_population", "nothing_loaded", "no_files", "short_files"
    )
    return (
        " ".join(each.text for each in told[:2])
        or "Os arquivos baixados não permitem calcular isto neste lugar e período."
    )


def period_of(cell: Cell, year: int) -> str:
    """A figure that goes by a date also reads the files of later years."""
    return period_text(each for each in cell["_extent"].covered if each.ano == year) or str(year)


def with_unit(figure: Figure) -> str:
    unit = figure.measure.unit
    return f"{figure.digits}{'%' * (unit == '%')}{figure.marks}" + f" {unit}" * (unit not in ("", "%"))
