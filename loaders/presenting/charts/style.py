"""The look that all figures share, and drawing them."""

import json
import re
import textwrap
from html import escape
from typing import Any

import altair as alt
import vl_convert

from loaders.presenting.layout import Figure, heading_lines
from loaders.tabulating.note import of_kinds
from loaders.tabulating.result import Result

INK, SOFT, RULE, MAIN, ACCENT = "#1c2b33", "#52626c", "#e1e7ea", "#0b6b7a", "#c8641b"
# They stay apart in grey and for the colour-blind.
SERIES = (MAIN, ACCENT, "#5b4b9a", "#6f9a37", "#b03a68", "#3f8fd2", "#8a6d1f", "#5f6b73")
_NUMBERS = {"decimal": ",", "thousands": ".", "grouping": [3], "currency": ["R$ ", ""]}

Chart = alt.LayerChart


def finished(layers: list[alt.Chart], rows: list[dict[str, Any]], width: int, height: int, **more: Any) -> Chart:
    """The layers read `rows`, under a name: Altair would take seconds to check inline data against its schema."""
    chart: Chart = alt.LayerChart(layer=layers, data=alt.NamedData("rows"), width=width, height=height, **more)
    text = {
        "labelColor": SOFT,
        "titleColor": SOFT,
        "labelFontSize": 12,
        "titleFontSize": 12,
        "titleFontWeight": "normal",
    }
    with alt.utils.schemapi.debug_mode(False):
        chart.datasets = {"rows": rows}
        chart.config = {
            "font": "Liberation Sans, Arial, sans-serif",
            "locale": {"number": _NUMBERS},
            "view": {"stroke": None},
            "axis": text | {"gridColor": RULE, "domainColor": "#b9c4ca", "tickColor": "#b9c4ca"},
            "legend": text | {"labelLimit": 260, "titleLimit": 260},
            "title": {"anchor": "start", "color": INK, "fontSize": 15, "subtitleColor": SOFT, "frame": "bounds"},
        }
    return chart


def titled(chart: Chart, result: Result, title: str) -> Chart:
    breaks = of_kinds(result.notes, "break")
    source = f"Fonte: {result.source}." if result.source else ""
    lines = [" · ".join(heading_lines(result)), *result.findings, result.caveat, *breaks, source]
    subtitle = [part for line in lines for part in textwrap.wrap(line, 110, break_on_hyphens=False)]
    chart = chart.copy(deep=False)
    chart.title = alt.TitleParams(textwrap.wrap(title, 85), subtitle=subtitle, offset=14)
    chart.padding = 16
    return chart


def tip(label: str, figure: Figure) -> str:
    if figure.value is None:
        return f"{label}: {'suprimido' if figure.is_hidden else 'sem dado'}"
    low, high = (Figure(figure.cell, figure.measure, suffix) for suffix in ("_ic95_inf", "_ic95_sup"))
    return (
        f"{label}: {figure}"
        + (f" (IC 95%: {low} a {high})" if low.value is not None else "")
        + (f". {figure.caveat}" if figure.caveat else "")
    )


def to_png(chart: Chart) -> bytes:
    return vl_convert.svg_to_png(_drawn(chart), scale=2)


def to_svg(chart: Chart, label: str) -> str:
    """One image to a screen reader, whose marks have tooltips. Tenths of a pixel are enough, and far smaller."""
    svg = re.sub(r' d="[^"]*"', lambda path: re.sub(r"(?<=\.\d)\d+", "", path[0]), _drawn(chart))
    svg = re.sub(r'<path aria-label="([^"]*)"([^>]*)/>', r"<path\2><title>\1</title></path>", svg)
    # Only within a tag: a label's text may hold such words too.
    svg = re.sub(
        r"<[a-z]+ [^>]*>", lambda tag: re.sub(r' (?:role|aria-\w+|class|pointer-events)="[^"]*"', "", tag[0]), svg
    )
    return svg.replace("<svg ", f'<svg role="img" aria-label="{escape(label)}" ', 1)


def _drawn(chart: Chart) -> str:
    bare = chart.copy(deep=False)
    bare.datasets = alt.Undefined
    specification = bare.to_dict(validate=False) | {"datasets": chart.datasets}
    # Control characters are not XML.
    text = re.sub(r"(?<!\\)((?:\\\\)*)\\(?:u00[01][0-9a-f]|[bf])", r"\1 ", json.dumps(specification))
    return vl_convert.vegalite_to_svg(text, allowed_base_urls=[])
