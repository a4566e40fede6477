"""The geometry of the plots: one small panel per state, so that 1 and 27 states are equally readable."""

import math
from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from loaders.lake.reader import Row

# Within a view box of 280 by 150.
_LEFT, _RIGHT, _TOP, _BOTTOM = 62, 260, 12, 126


@dataclass(frozen=True)
class Measure:
    """A column of a mart. States differ too much in size for their counts to share a scale."""

    column: str
    title: str
    decimals: int = 0
    plot: Literal["same scale", "own scale"] | None = None

    def interval(self, row: Row) -> tuple[float, float] | None:
        low, high = row.get(f"{self.column}_ic95_inf"), row.get(f"{self.column}_ic95_sup")
        return None if low is None or high is None else (low, high)

    def text(self, row: Row) -> str:
        ends = [number(end, self.decimals) for end in self.interval(row) or ()]
        return number(row[self.column], self.decimals) + (f" ({' a '.join(ends)})" if ends else "")


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    interval: tuple[float, ...]
    row: Row


@dataclass(frozen=True)
class Panel:
    """`line` is an SVG path that breaks at each missing period. A tick is a position and its label."""

    uf: str
    points: list[Point]
    line: str
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]


def number(value: float | Decimal | None, decimals: int = 0) -> str:
    """As Brazil writes it: 1.234,5."""
    return "–" if value is None else f"{value:,.{decimals}f}".translate(str.maketrans(",.", ".,"))


def panels(rows: list[Row], measure: Measure) -> list[Panel]:
    known = sorted((row for row in rows if row[measure.column] is not None), key=_period)
    by_uf = defaultdict(list)
    for row in known:
        by_uf[row["uf"]].append(row)
    return [
        _panel(uf, own, measure, known, _step(known if measure.plot == "same scale" else own, measure))
        for uf, own in sorted(by_uf.items())
    ]


def _panel(uf: str, rows: list[Row], measure: Measure, everyone: list[Row], step: float) -> Panel:
    first, last = _period(everyone[0]), _period(everyone[-1])

    def x(period: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * ((period - first) / (last - first) if last > first else 0.5), 1)

    def y(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * float(value) / (3 * step), 1)

    points = [
        Point(x(_period(row)), y(row[measure.column]), tuple(map(y, measure.interval(row) or ())), row) for row in rows
    ]
    periods = {_period(row) for row in rows}
    line = "".join(f"{'L' if _period(p.row) - 1 in periods else 'M'}{p.x} {p.y}" for p in points)
    x_ticks = [(x(period), label) for period, label in _x_ticks(first, last, monthly="mes" in rows[0])]
    decimals = max(0, -math.floor(math.log10(step)))
    return Panel(uf, points, line, x_ticks, [(y(n * step), number(n * step, decimals)) for n in range(4)])


def _period(row: Row) -> int:
    return int(row["ano"] * 12 + row["mes"] - 1 if "mes" in row else row["ano"])


def _step(rows: list[Row], measure: Measure) -> float:
    """The least round number that reaches the highest value in three steps from zero."""
    highest = max(float(max(row[measure.column], *measure.interval(row) or (0,))) for row in rows)
    third = max(highest / 3, 10.0**-measure.decimals)
    power = 10.0 ** math.floor(math.log10(third))
    factors = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10) if power >= 10 else range(1, 11)
    return next(power * factor for factor in factors if power * factor >= third)


def _x_ticks(first: int, last: int, monthly: bool) -> list[tuple[int, str]]:
    if monthly and last - first < 36:
        periods = range(first, last + 1, max(1, math.ceil((last - first) / 3)))
        return [(period, f"{period % 12 + 1:02}/{period // 12}") for period in periods]
    per_year = 12 if monthly else 1
    years = range(math.ceil(first / per_year), last // per_year + 1)
    every = next(n for n in (1, 2, 5, 10, 20, 50, len(years)) if len(years) <= 5 * n)
    return [(year * per_year, str(year)) for year in years if year % every == 0]
