"""Lines, bars and pyramids."""

import textwrap
from bisect import bisect_right
from collections.abc import Collection, Sequence
from typing import Any

import altair as alt

from loaders.presenting.charts.kinds import chart_kind, periods
from loaders.presenting.charts.style import ACCENT, INK, MAIN, SERIES, Chart, finished, tip
from loaders.presenting.layout import PARTIAL, Figure, brazilian, heading, is_apart, label
from loaders.tabulating.result import Cell, Result, ShownDimension, ShownMeasure, key_of

MOST_BARS = 25
_MOST_BANDS = 3
TIPS = {"description": "tip:N", "tooltip": "tip:N"}
# Under this width, names stand over their bars.
NARROW = 480
# An interval that is wider than this many times the largest estimate runs off the axis.
_REACH = 1.6
_FINAL, _PRELIMINARY, _PARTIAL = "Definitivo", "Preliminar", f"{PARTIAL} Parcial"
_STATES = {_FINAL: MAIN, _PRELIMINARY: "#6aaab4", _PARTIAL: "#e9bd94"}
_ABSENCES = {"Zero": "stroke", "Suprimido": "cross", "Sem dado": "circle"}


def plot(result: Result, measure: ShownMeasure, width: int = 640) -> Chart:
    return {"pyramid": _pyramid, "lines": _lines}.get(chart_kind(result) or "", _bars)(result, measure, width)


def point(cell: Cell, measure: ShownMeasure, name: str) -> dict[str, Any]:
    low, high = (cell.get(measure.name + suffix) for suffix in ("_ic95_inf", "_ic95_sup"))
    figure = Figure(cell, measure)
    absence = "Suprimido" if figure.is_hidden else "Sem dado" if figure.value is None else "Zero" * (not figure.value)
    return {"value": figure.value, "low": low, "high": high, "tip": tip(name, figure)} | {
        "partial": bool(figure.caveat),
        "state": _PARTIAL if figure.caveat else _PRELIMINARY if cell.get("preliminar") else _FINAL,
        "absence": absence,
    }


def _with_intervals_cut(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The axis follows the estimates. A tip has the whole interval."""
    reach = _REACH * max((row["value"] or 0 for row in rows), default=0)
    return [row | {"high": min(row["high"], reach)} if reach > 0 and row["high"] else row for row in rows]


def _absences(base: alt.Chart, rows: list[dict[str, Any]], kinds: Collection[str]) -> list[alt.Chart]:
    """A mark on the axis, and in the legend, for each step that has nothing to draw."""
    used = {name: shape for name, shape in _ABSENCES.items() if name in kinds and name in (r["absence"] for r in rows)}
    scale = alt.Scale(domain=list(used), range=list(used.values()))
    legend = alt.Legend(title=None, orient="bottom", symbolStrokeColor=INK, symbolStrokeWidth=1.4, symbolSize=50)
    marks = base.transform_filter(alt.FieldOneOfPredicate(field="absence", oneOf=list(used))).mark_point(
        color=INK, opacity=1, size=36, strokeWidth=1.2, y="height", yOffset=-5
    )
    return [marks.encode(shape=alt.Shape("absence:N", scale=scale, legend=legend), **TIPS)] if used else []


def series_legend(names: Sequence[str], width: int, title: str | None = None) -> alt.Legend:
    """For `wrapped` names. Cut ones may all begin alike."""
    columns = max(min(width // (7 * max(map(len, names), default=0) + 30), 4), 1)
    labels: dict[str, Any] = {"labelExpr": "split(datum.value, '\\n')", "labelLimit": 0}
    return alt.Legend(title=title, orient="bottom", columns=columns, symbolOpacity=1, rowPadding=4, **labels)


def wrapped(name: str, width: int) -> str:
    """In lines that fit so many pixels."""
    return "\n".join(textwrap.wrap(name, max(width // 6, 20), max_lines=4, placeholder="…")) or name


def daggers(base: alt.Chart, rows: list[dict[str, Any]], place: dict[str, Any], **at: Any) -> list[alt.Chart]:
    """The mark of each partial figure."""
    if not any(row["partial"] for row in rows):
        return []
    marks = base.transform_filter("datum.partial").mark_text(
        text=PARTIAL, color=ACCENT, fontSize=13, aria=False, **place
    )
    return [marks.encode(**at)]


def name_of(cell: Cell, dimensions: tuple[ShownDimension, ...]) -> str:
    return " · ".join(str(cell[each.label]) if each.is_place else label(cell, each) for each in dimensions)


def step_axis(steps: list[str], title: str, width: int) -> alt.X:
    """It names as many of the steps as fit."""
    every = -(-len(steps) * (max(map(len, steps), default=1) * 7 + 12) // width)
    ticks = alt.Axis(labelAngle=0, values=steps[:: max(every, 1)], title=title)
    return alt.X("step:O", scale=alt.Scale(domain=steps), axis=ticks)


def _lines(result: Result, measure: ShownMeasure, width: int) -> Chart:
    """A missing year or a new form breaks the line. One series of counts is drawn as columns, as a curve is."""
    axis = periods(result)
    others = tuple(each for each in result.dimensions if each not in axis)
    # A few records have a date far outside the question's period, often by a slip. They stay in the table.
    cells = [cell for cell in result.cells if None not in key_of(cell, axis) and cell["_extent"].scopes]
    series: dict[tuple[Any, ...], list[Cell]] = {}
    for cell in cells:
        series.setdefault(key_of(cell, others), []).append(cell)
    size = f"{measure.name}_numerador" if not measure.adds_up else measure.name
    known = [each for each in series.values() if any(cell[measure.name] is not None for cell in each)]
    largest = sorted(known, key=lambda each: -sum(cell.get(size) or 0 for cell in each))[: len(SERIES)]
    shown = [each for each in known if any(each is other for other in largest)]
    steps = list(dict.fromkeys(name_of(cell, axis) for cell in cells))
    if all(step.isdecimal() for step in steps) and steps and int(steps[-1]) - int(steps[0]) < 200:
        steps = [str(step) for step in range(int(steps[0]), int(steps[-1]) + 1)]
    rows = []
    for each in shown:
        name, by_step = name_of(each[0], others), {name_of(cell, axis): cell for cell in each}
        for step in steps:
            shown_point = point(by_step.get(step, {}), measure, " · ".join(filter(None, [name, step])))
            year = by_step.get(step, {}).get("ano") or 0
            where = {"step": step, "series": wrapped(name, width), "stretch": bisect_right(measure.breaks, year)}
            rows.append(shown_point | where)
    rows = _with_intervals_cut(rows)

    steps_only = base = alt.Chart().encode(x=step_axis(steps, " e ".join(each.title for each in axis), width))
    y = alt.Y("value:Q", title=textwrap.wrap(heading(measure), 42), axis=alt.Axis(tickCount=5))
    if len(shown) <= 1 and measure.adds_up:
        used = {
            name: colour for name, colour in _STATES.items() if any(r["state"] == name and r["value"] for r in rows)
        }
        legend = alt.Legend(title=None, orient="bottom") if used.keys() - {_FINAL} else None
        fill = alt.Fill("state:N", scale=alt.Scale(domain=list(used), range=list(used.values())), legend=legend)
        layers = [base.mark_bar().encode(y=y, fill=fill, **TIPS), *daggers(base, rows, {"dy": -8}, y=y)]
        return finished([*layers, *_absences(base, rows, _ABSENCES)], rows, width, 260)
    names = list(dict.fromkeys(row["series"] for row in rows))
    title = f"As {len(shown)} maiores séries, de {len(known)}" if len(known) > len(shown) else None
    legend = series_legend(names, width, title) if others else None
    base = base.encode(color=alt.Color("series:N", scale=alt.Scale(domain=names, range=list(SERIES)), legend=legend))
    has_bands = measure.has_interval and len(shown) <= _MOST_BANDS
    if has_bands and shown[1:]:  # side by side, or one interval would hide the other
        base = base.encode(xOffset=alt.XOffset("series:N", scale=alt.Scale(domain=names, range=[0, 5 * len(names)])))
    layers = [
        base.mark_line(aria=False, invalid="break-paths-show-domains").encode(y=y, detail="stretch:N"),
        base.mark_circle(size=46, opacity=1).encode(y=y, **TIPS),
        *daggers(base, rows, {"dx": 8, "dy": -9}, y=y),
        *_absences(steps_only, rows, () if shown[1:] else ("Suprimido", "Sem dado")),
    ]
    if has_bands:
        limits = {"y": alt.Y("low:Q"), "y2": alt.Y2("high:Q")}
        layers.insert(0, base.mark_rule(opacity=0.3, strokeWidth=5, aria=False).encode(**limits))
    return finished(layers, rows, width, 260)


def _bars(result: Result, measure: ShownMeasure, width: int) -> Chart:
    """The rows' totals, the largest first unless they have an order of their own."""
    side = result.rows or result.dimensions
    every = [cell for cell, _ in result.lines() if not cell.get("subtotal")]
    is_ordered = (side[0].is_ordered or result.is_ranked) and len(every) <= 4 * MOST_BARS
    cells = [cell for cell in every if cell[measure.name] is not None]
    if not is_ordered:
        cells = sorted(cells, key=lambda cell: -cell[measure.name])
    apart = [cell for cell in cells if is_apart(cell, side) or cell.get("demais")]
    ranked = [cell for cell in cells if not (is_apart(cell, side) or cell.get("demais"))]
    shown = (cells if result.is_ranked else every) if is_ordered else ranked[: MOST_BARS - len(apart)] + apart
    names = [name_of(cell, side) for cell in shown]
    is_above = width < NARROW and max(map(len, names), default=0) > 14
    lines = [wrapped(name, width if is_above else width // 2).split("\n") for name in names]
    rows = _with_intervals_cut(
        [
            (own := point(cell, measure, name))
            | {
                "at": at,
                "name": text,
                "text": own["absence"].lower() if own["value"] is None else str(Figure(cell, measure)),
            }
            for at, (cell, name, text) in enumerate(zip(shown, names, lines, strict=True))
        ]
    )
    title = heading(measure) + f": os {len(shown)} maiores de {brazilian(len(cells), 0)}" * bool(cells[len(shown) :])
    # Each row is as tall as its name.
    height, line, bar = 0, 13, 14 if len(rows) <= MOST_BARS else 9
    for row in rows:
        tall = line * len(row["name"])
        own_height = tall + bar + 8 if is_above else max(tall, bar) + (6 if len(rows) <= MOST_BARS else 0)
        row["middle"] = height + (tall + 2 + bar / 2 if is_above else own_height / 2)
        row["top"] = height + (0 if is_above else (own_height - tall) / 2)
        height += own_height
    base = alt.Chart().encode(y=alt.Y("middle:Q", scale=None))
    axis = alt.Axis(tickCount=3 if width < NARROW else 5, orient="top", grid=not is_above)
    x = alt.X("value:Q", title=textwrap.wrap(title, max(width // 7, 30)), axis=axis)
    end = base.transform_calculate(end="max(datum.value || 0, datum.high || 0)")
    colour = "#6aaab4" if measure.has_interval else MAIN
    beside: dict[str, Any] = {"align": "left"} if is_above else {"align": "right", "dx": -6}
    layers = [
        base.mark_bar(color=colour, size=bar, orient="horizontal").encode(x=x, **TIPS),
        alt.Chart()
        .mark_text(color=INK, fontSize=12, lineHeight=line, baseline="top", aria=False, **beside)
        .encode(x=alt.value(0), y=alt.Y("top:Q", scale=None), text="name:N"),
        end.mark_text(align="left", dx=4, color=INK, fontSize=11, aria=False).encode(x="end:Q", text="text:N"),
    ]
    if measure.has_interval:
        layers.append(base.mark_rule(color=INK, aria=False).encode(x="low:Q", x2="high:Q"))
    labels = 0 if is_above else 6 * max((len(part) for each in lines for part in each), default=0)
    return finished(layers, rows, max(width - labels, 120), max(height, 20))


def _pyramid(result: Result, measure: ShownMeasure, width: int) -> Chart:
    age, sex = sorted(result.dimensions, key=lambda each: each.topic)
    sides = {"Masculino": -1, "Feminino": 1}
    cells = [cell for cell in result.cells if cell[sex.label] in sides and cell[age.name] is not None]
    rows = [
        point(cell, measure, name_of(cell, (sex, age)))
        | {"age": cell[age.label], "sex": cell[sex.label], "signed": sides[cell[sex.label]] * (cell[measure.name] or 0)}
        for cell in cells
    ]
    ages = list(dict.fromkeys(row["age"] for row in rows))
    widest = max((abs(row["signed"]) for row in rows), default=0) or 1
    unsigned = alt.Axis(labelExpr="format(abs(datum.value), ',')", tickCount=7)
    bars = alt.Chart().mark_bar()
    layer = bars.encode(
        x=alt.X(
            "signed:Q", title=heading(measure), axis=unsigned, scale=alt.Scale(domain=[-widest, widest], nice=True)
        ),
        y=alt.Y("age:O", title=age.title, sort=ages[::-1], axis=alt.Axis(values=ages[:: 1 + len(ages) // 20])),
        color=alt.Color(
            "sex:N",
            scale=alt.Scale(domain=list(sides), range=[MAIN, ACCENT]),
            legend=alt.Legend(title=None, orient="top"),
        ),
        description="tip:N",
        tooltip="tip:N",
    )
    marks = daggers(alt.Chart(), rows, {}, x="signed:Q", y=alt.Y("age:O", sort=ages[::-1]))
    return finished([layer, *marks], rows, width, 320)
