"""A table by place as a map, with distinct marks for no data, zero and unstable rates."""

import textwrap
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Any

import altair as alt

from loaders.core.scope import UF_CODES
from loaders.presenting.charts.shapes import Outlines
from loaders.presenting.charts.style import ACCENT, INK, Chart, finished, tip
from loaders.presenting.layout import PARTIAL, Figure, brazilian, heading
from loaders.presenting.wording import listed, period_text
from loaders.tabulating.result import Result, ShownDimension, ShownMeasure

_LEGEND_WIDTH = 130
_RAMP = ("#d3ebe8", "#93cdcb", "#4fa5ad", "#1b7787", "#0a4654")
_ZERO, _NO_DATA, _HIDDEN, _UNSTABLE = "Zero", "Sem dado", "Suprimido", "Instável: menos de 20 eventos"
_OUTSIDE = "Fora da tabela"
_OTHERS = {_ZERO: "#ffffff", _HIDDEN: "#d9c9a3", _NO_DATA: "#b4b4b4", _OUTSIDE: "#e2e2e2"}
# Warm is high or rising, and the pale ones are places that differ from their neighbours.
_OF_CATEGORY = (
    dict.fromkeys(("alto-alto", "crescente", "sim"), "#b5402a")
    | dict.fromkeys(("baixo-baixo", "decrescente"), "#1f6399")
    | dict.fromkeys(("não significativo", "estacionária", "não"), "#f3f1ec")
    | {"alto-baixo": "#f0ab8c", "baixo-alto": "#9cc6e4"}
)


def states_of(result: Result, place: ShownDimension, measure: ShownMeasure) -> set[str]:
    """The IBGE codes of the states to draw. A few residents of other states do not shrink the map of one."""
    if place.topic in ("uf", "regiao"):
        return set(UF_CODES.values())
    asked = {UF_CODES[uf] for uf in result.extent.ufs if uf in UF_CODES}
    known = {str(cell[place.name])[:2] for cell, _ in result.lines() if cell[measure.name] is not None}
    return asked & known or asked or known & set(UF_CODES.values())


def draw_map(
    result: Result,
    place: ShownDimension,
    measure: ShownMeasure,
    outlines: Outlines,
    width: int = 560,
    marked: str | None = None,
) -> Chart:
    """`marked` is the code of a place to outline."""
    figures = {str(cell[place.name]): Figure(cell, measure) for cell, _ in result.lines()}
    values = [value for code in outlines.shapes if code in figures and (value := figures[code].value)]
    starts, names = ([], []) if measure.categories else _classes(sorted(values), measure.decimals)
    rows = []
    for code, shape in outlines.shapes.items():
        figure = figures.get(code, Figure({place.label: code}, measure))
        if measure.categories and figure.value is not None:
            name = figure.digits
        elif figure.value:
            name = names[max(bisect_right(starts, round(figure.value, measure.decimals)) - 1, 0)]
        elif code not in figures and place.topic not in ("uf", "regiao"):
            name = _OUTSIDE
        else:
            name = _ZERO if figure.value == 0 else _HIDDEN if figure.is_hidden else _NO_DATA
        said = f"{code}: fora da tabela" if name == _OUTSIDE else tip(str(figure.cell[place.label]), figure)
        rows.append(_feature("place", shape, name=name, tip=said))
        if figure.is_unstable and figure.value:
            rows.append(_feature("dot", outlines.points[code], name=_UNSTABLE))
        if figure.caveat:
            rows.append(_feature("partial", outlines.points[code], name=PARTIAL))
    rows += [_feature("state", shape) for shape in outlines.states]
    rows += [_feature("marked", outlines.shapes[marked])] if marked in outlines.shapes else []

    used = {row.get("name") for row in rows}
    ramp = [_RAMP[round(at * (len(_RAMP) - 1) / (len(names) - 1)) if names[1:] else 2] for at in range(len(names))]
    colours = dict(zip(names, ramp, strict=True)) | {name: _OF_CATEGORY[name] for name in measure.categories}
    colours |= {name: colour for name, colour in _OTHERS.items() if name in used}
    is_dense = len(outlines.shapes) > 900
    is_wide = width > 500
    side: dict[str, Any] = {"orient": "right" if is_wide else "bottom", "direction": "vertical"}
    legend = alt.Legend(
        title=[part for line in _legend_lines(result, measure, figures, outlines) for part in textwrap.wrap(line, 28)],
        symbolType="square",
        symbolStrokeColor="#7c8a92",
        symbolStrokeWidth=0.5,
        symbolSize=190,
        **side,
    )
    layers = [
        _layer("place")
        .mark_geoshape(stroke="#7c8a92", strokeWidth=0.1 if is_dense else 0.4)
        .encode(
            fill=alt.Fill("name:N", scale=alt.Scale(domain=list(colours), range=list(colours.values())), legend=legend),
            description="tip:N",
            tooltip="tip:N",
        ),
        _layer("state").mark_geoshape(filled=False, stroke=INK, strokeWidth=0.6, aria=False),
        _layer("marked").mark_geoshape(filled=False, stroke=ACCENT, strokeWidth=2.5, aria=False),
    ]
    if _UNSTABLE in used:
        dots = _layer("dot").mark_point(
            filled=False,
            size=1 if is_dense else 16,
            stroke=ACCENT,
            strokeWidth=0.7 if is_dense else 1.6,
            opacity=1,
            aria=False,
        )
        marker = alt.Shape("name:N", legend=alt.Legend(title=None, symbolSize=30, symbolStrokeWidth=1.6, **side))
        layers.append(
            dots.encode(longitude="geometry.coordinates[0]:Q", latitude="geometry.coordinates[1]:Q", shape=marker)
        )
    if PARTIAL in used and not is_dense:
        daggers = _layer("partial").mark_text(
            text=PARTIAL, dx=7, fontSize=15, fontWeight="bold", color=ACCENT, aria=False
        )
        layers.append(daggers.encode(longitude="geometry.coordinates[0]:Q", latitude="geometry.coordinates[1]:Q"))
    room = width - _LEGEND_WIDTH * is_wide
    height = min(round(room * outlines.aspect), room)
    flat = alt.Projection(type="identity", reflectY=True)
    return finished(layers, rows, round(height / outlines.aspect), height, projection=flat)


def _legend_lines(
    result: Result, measure: ShownMeasure, figures: dict[str, Figure], outlines: Outlines
) -> Iterator[str]:
    """The legend goes wherever the map does. So it says what the map shows of a column, and what it cannot draw."""
    own = [each.title for each in result.measures if each.name == measure.of and each.title not in measure.title]
    yield from [*own, heading(measure)]
    if result.column:
        yield f"No total, {period_text(result.total['_extent'].covered)}"
    if any(each.caveat for code, each in figures.items() if code in outlines.shapes):
        yield f"{PARTIAL} Há números parciais"
    states = {code[:2] for code in outlines.shapes}
    undrawn = [
        f"{code} ({figure})"
        for code, figure in figures.items()
        if figure.value and code not in outlines.shapes and code[:2] in states and not code.endswith("0000")
    ]
    if undrawn:
        yield f"Sem contorno no mapa: {listed(undrawn)}"
    away = [each for code, each in figures.items() if code[:2] not in states or code[2:] == "0000"]
    elsewhere = sum(each.value or 0 for each in away) if measure.adds_up else 0
    if measure.adds_up and any(each.is_hidden for each in away):
        yield "Há registros em outras UFs ou em local ignorado, com números suprimidos"
    elif elsewhere:
        yield f"Em outras UFs ou em local ignorado: {brazilian(elsewhere, measure.decimals)}"


def _feature(layer: str, geometry: object, **facts: str) -> dict[str, object]:
    return {"type": "Feature", "geometry": geometry, "layer": layer, **facts}


def _layer(name: str) -> alt.Chart:
    chart: alt.Chart = alt.Chart().transform_filter(f"datum.layer == '{name}'")
    return chart


def _classes(values: Sequence[float], decimals: int) -> tuple[list[float], list[str]]:
    """Up to five classes with about as many places in each: where each starts, and its name."""
    rounded = [round(value, decimals) for value in values]
    starts = sorted({rounded[len(rounded) * at // len(_RAMP)] for at in range(len(_RAMP))} if rounded else ())
    names = []
    for start, after in zip(starts, [*starts[1:], float("inf")], strict=False):
        last = max(value for value in rounded if value < after)
        names.append(" a ".join(dict.fromkeys(brazilian(each, decimals) for each in (start, last))))
    return starts, names
