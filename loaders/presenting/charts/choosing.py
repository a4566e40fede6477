"""The figure of a table, by its kind."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from loaders.core.errors import UsageError
from loaders.lake.reader import LakeReader
from loaders.presenting.charts.kinds import chart_kind, mapped_place
from loaders.presenting.charts.maps import draw_map, states_of
from loaders.presenting.charts.plots import plot
from loaders.presenting.charts.shapes import read_outlines
from loaders.presenting.charts.style import Chart
from loaders.tabulating.result import Result, ShownMeasure

Opener = Callable[[], AbstractContextManager[LakeReader]]


def figure_of(
    result: Result,
    measure: ShownMeasure,
    kind: str | None,
    open_lake: Opener,
    width: int = 720,
    marked: str | None = None,
) -> Chart:
    """`kind` is map or chart. The default is a map when the rows are places, with no column, and the lake has maps."""
    if kind not in (None, "map", "chart"):
        raise UsageError(f"{kind!r} is no kind of figure. Use map or chart.")
    place = mapped_place(result)
    if place and (kind == "map" or not (kind or result.column)):
        with open_lake() as lake:
            outlines = read_outlines(lake, place.topic, states_of(result, place, measure))
        if outlines:
            return draw_map(result, place, measure, outlines, width, marked)
        if kind:
            raise UsageError("The lake has no shapes of these places. Add --fetch, or run: suslake import aux_mapas")
    elif kind == "map":
        raise UsageError("A map needs places for rows, as municipio, regiao_saude or uf.")
    if not chart_kind(result):
        raise UsageError("A single figure makes no chart. Add --rows.")
    return plot(result, measure, width)
