"""Results go to stdout, and everything else to stderr."""

import json
import math
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, is_dataclass
from datetime import date, time
from decimal import Decimal

from loaders.core.text import printable, table_lines


def say(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def to_json(value: object, indent: int | None = None) -> str:
    return json.dumps(_plain(value), ensure_ascii=False, indent=indent)


def print_json(value: object) -> None:
    print(to_json(value, indent=2))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    body = [list(row) for row in rows]
    numeric = [any(isinstance(row[i], int | float | Decimal) for row in body) for i in range(len(header))]
    cells = [["" if cell is None else str(cell) for cell in row] for row in (header, *body)]
    print("\n".join(table_lines(cells, numeric)))


def _plain(value: object) -> object:
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, Decimal) and value == value.to_integral_value():
        return int(value)
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, date | time):
        return value.isoformat()
    if is_dataclass(value) and not isinstance(value, type):
        value = asdict(value)
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return str(value)
