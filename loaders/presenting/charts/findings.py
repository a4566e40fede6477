"""The pictures of the statistics: a trend over its points, a figure with its interval, and a control diagram."""

import textwrap
from collections.abc import Callable
from typing import Any

import altair as alt

from loaders.core.errors import Refusal
from loaders.presenting.charts.plots import (
    MOST_BARS,
    NARROW,
    TIPS,
    daggers,
    name_of,
    point,
    series_legend,
    step_axis,
    wrapped,
)
from loaders.presenting.charts.style import ACCENT, INK, MAIN, SERIES, SOFT, Chart, finished
from loaders.presenting.layout import Figure, brazilian, heading
from loaders.tabulating.result import REST, Cell, Result, ShownDimension, ShownMeasure, key_of

_BAND = "#cfe6e4"
_MOST_INTERVALS = 40


def picture_of(measure: ShownMeasure, result: Result) -> Callable[[Result, ShownMeasure, int], Chart] | None:
    """It is None for a measure that the usual figures show."""
    ending = measure.name.removeprefix(f"{measure.of}_") if measure.of else ""
    if ending in ("vpa", "tendencia"):
        return _intervals if result.is_ranked and ending == "vpa" else _trend
    if ending in ("esperado", "limite_inf", "limite_sup", "acima", "excesso") and _period(result):
        return _against_expected
    return _intervals if measure.of and measure.has_interval else None


def _own(result: Result, measure: ShownMeasure) -> ShownMeasure:
    return next(each for each in result.measures if each.name == measure.of)


def _value_axis(measure: ShownMeasure, field: str = "value") -> alt.Y:
    return alt.Y(f"{field}:Q", title=textwrap.wrap(heading(measure), 42), axis=alt.Axis(tickCount=5))


def _trend(result: Result, measure: ShownMeasure, width: int) -> Chart:
    """Each row's, or the total's where the rows are too many to tell apart."""
    own, change = _own(result, measure), next(each for each in result.measures if each.name == measure.lead)
    rows_known = [cell for cell in result.cells if any(each[own.name] for each in cell["_series"].values())]
    totals = rows_known if result.rows and 0 < len(rows_known) <= len(SERIES) else [result.total]
    rows, names = [], []
    for total in totals:
        name, figure = name_of(total, result.rows) if total is not result.total else "Total", Figure(total, change)
        limits = " a ".join(Figure(total, change, f"_ic95_{end}").digits for end in ("inf", "sup"))
        told = "sem tendência estimada" if figure.value is None else f"{figure.digits}% ao ano (IC 95%: {limits})"
        names.append(wrapped(f"{name}: {told}", width))
        first, second = total.get(f"_line_{own.name}") or (1, 1)
        for at, (year, cell) in enumerate(total["_series"].items()):
            fitted = None if figure.value is None else first * (second / first) ** at
            rows.append(point(cell, own, f"{name} · {year}") | {"step": str(year), "series": names[-1], "line": fitted})
    years = [int(row["step"]) for row in rows]
    steps = [str(year) for year in range(min(years), max(years) + 1)] if years else []
    legend = series_legend(names, width)
    base = alt.Chart().encode(
        x=step_axis(steps, "Ano", width),
        color=alt.Color("series:N", scale=alt.Scale(domain=names, range=list(SERIES)), legend=legend),
    )
    layers = [
        base.mark_line(aria=False).encode(y=_value_axis(own, "line")),
        base.mark_circle(size=46, opacity=0.85).encode(y=_value_axis(own), **TIPS),
        *daggers(base, rows, {"dx": 8, "dy": -9}, y=_value_axis(own)),
    ]
    return finished(layers, rows, width, 280)


def _intervals(result: Result, measure: ShownMeasure, width: int) -> Chart:
    """A ratio is on a scale of logarithms, on which half is as far from 1 as double is."""
    is_ratio = measure.name.endswith("_razao")
    known = [cell for cell in result.cells if (value := cell[measure.name]) is not None and (value > 0 or not is_ratio)]
    # The few records of unknown sex would stretch the axis a thousand times. They stay in the table.
    known = [cell for cell in known if None not in key_of(cell, result.dimensions)] or known
    if len(known) > _MOST_INTERVALS and result.is_crossed:
        known = [cell for cell in result.row_totals if cell[measure.name]] or known
    cells = (
        known
        if len(known) <= _MOST_INTERVALS or result.is_ranked
        else sorted(known, key=lambda cell: -cell[measure.name])
    )
    rows = []
    for at, cell in enumerate(cells := cells[:_MOST_INTERVALS]):
        name = name_of(cell, tuple(each for each in result.dimensions if cell.get(each.label))) or "Total"
        figure, own = Figure(cell, measure), point(cell, measure, name)
        limits = (
            ""
            if own["low"] is None
            else f" ({' a '.join(brazilian(own[end], measure.decimals) for end in ('low', 'high'))})"
        )
        rows.append(
            own | {"at": at, "name": wrapped(name, min(width // 3, 290)).split("\n"), "text": f"{figure}{limits}"}
        )
    title = heading(measure) + f": {len(cells)} de {brazilian(len(known), 0)} linhas" * (len(known) > len(cells))
    neutral = int(is_ratio)
    ends = [neutral, *(row[end] for row in rows for end in ("value", "low", "high") if row[end] is not None)]
    labels = 6 * max((len(part) for row in rows for part in row["name"]), default=0)
    lines = max((len(row["name"]) for row in rows), default=1)
    room = max(width - labels - 110, 90)
    axis = alt.Axis(orient="top", tickCount=5, format=",~r")
    if is_ratio:
        scale = alt.Scale(type="log", domain=[min(ends) / 1.1, max(ends) * 1.1], nice=False)
        span = max(ends) / min(ends)
        ticks = (
            [0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3]
            if span < 4
            else [2.0**n for n in range(-8, 9)]
            if span < 200
            else [10.0**n for n in range(-4, 5)]
        )
        axis = alt.Axis(orient="top", values=ticks, format=",~r")
    else:
        scale = alt.Scale(domain=[min(ends), max(ends)], nice=True)
    base = alt.Chart().encode(y=alt.Y("at:O", axis=None))
    x = alt.X("value:Q", title=title, scale=scale, axis=axis)
    layers = [
        alt.Chart()
        .transform_calculate(value=str(neutral))
        .mark_rule(color=SOFT, strokeDash=[4, 3], aria=False)
        .encode(x=x),
        base.mark_rule(color=MAIN, strokeWidth=2, aria=False).encode(x="low:Q", x2="high:Q"),
        base.mark_circle(color=MAIN, size=70, opacity=1).encode(x=x, **TIPS),
        base.mark_text(
            align="right",
            dx=-8,
            color=INK,
            fontSize=12,
            lineHeight=12,
            dy=alt.ExprRef("6 - 6 * length(datum.name)"),
            aria=False,
        ).encode(x=alt.value(0), text="name:N"),
        base.mark_text(align="left", dx=8, color=INK, fontSize=11, aria=False).encode(x=alt.value(room), text="text:N"),
    ]
    return finished(layers, rows, room, max(len(rows), 1) * (12 * lines + (14 if len(rows) <= MOST_BARS else 4)))


def _period(result: Result) -> ShownDimension | None:
    return next((each for each in result.dimensions if each.period in ("week", "month")), None)


def _one_series(result: Result, expected: str) -> tuple[list[Cell], tuple[ShownDimension, ...]]:
    """The cells or the totals that differ only in time, with the dimensions that tell them apart."""
    axis = tuple(each for each in result.dimensions if each.period)
    for cells in (result.cells, result.row_totals, result.column_totals):
        ways = tuple(each for each in axis if cells and cells[0].get(each.label))
        kept = [cell for cell in cells if not {None, REST} & set(key_of(cell, ways)) and cell["_extent"].scopes]
        kept.sort(key=lambda cell: key_of(cell, tuple(sorted(ways, key=lambda each: each.period != "year"))))
        is_single = len({key_of(cell, ways) for cell in kept}) == len(kept)
        if _period(result) in ways and is_single and any(cell[expected] is not None for cell in kept):
            return kept, ways
    raise Refusal(
        "The picture is of one series that has its expected figures. Filter the table to one, or put the others in "
        "--columns, whose total is then drawn.",
        "O gráfico é de uma só série que tenha o seu esperado. Filtre a tabela, ou ponha as outras na coluna.",
    )


def _against_expected(result: Result, measure: ShownMeasure, width: int) -> Chart:
    """The band is a control diagram's limits, or else the interval of the expected figure."""
    own, expected = _own(result, measure), f"{measure.of}_esperado"
    cells, ways = _one_series(result, expected)
    has_limits = f"{own.name}_limite_sup" in result.total
    ends = [f"{own.name}_limite_{end}" if has_limits else f"{expected}_ic95_{end}" for end in ("inf", "sup")]
    rows = [
        point(cell, own, step := name_of(cell, ways))
        | {"step": step, "expected": cell[expected], "low": cell[ends[0]], "high": cell[ends[1]]}
        | {"is_above": bool(cell.get(f"{own.name}_acima"))}
        for cell in cells
    ]
    band = "Entre os limites" if has_limits else "IC 95% do esperado"
    colours = {"Observado": INK, "Esperado": MAIN, band: _BAND} | ({"Acima do limite": ACCENT} if has_limits else {})
    scale = alt.Scale(domain=list(colours), range=list(colours.values()))
    legend = alt.Legend(
        title=None, orient="bottom", symbolOpacity=1, symbolType="square", columns=2 if width < NARROW else 4
    )
    x = step_axis([row["step"] for row in rows], " e ".join(each.title for each in ways), width)

    def layer(name: str, field: str) -> Any:
        colour = alt.Color("part:N", scale=scale, legend=legend)
        return alt.Chart().transform_calculate(part=f"'{name}'").encode(x=x, y=_value_axis(own, field), color=colour)

    gaps: dict[str, Any] = {"aria": False, "invalid": "break-paths-show-domains"}
    layers = [
        layer(band, "low").mark_area(opacity=1, **gaps).encode(y2="high:Q"),
        layer("Esperado", "expected").mark_line(strokeWidth=1.5, strokeDash=[5, 3], **gaps),
        layer("Observado", "value").mark_line(strokeWidth=1.8, **gaps),
        layer("Observado", "value").mark_circle(size=14, opacity=1).encode(**TIPS),
        *daggers(alt.Chart().encode(x=x), rows, {"dy": -11}, y=_value_axis(own)),
    ]
    if has_limits:
        above = layer("Acima do limite", "value").transform_filter("datum.is_above")
        layers.append(above.mark_circle(size=44, opacity=1, aria=False))
    return finished(layers, rows, width, 280)
