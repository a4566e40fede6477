"""A table of places as GeoJSON: one feature for each row, with its figures and their marks."""

import json
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from loaders.core.errors import LackRefusal, UsageError
from loaders.core.scope import UF_CODES
from loaders.lake.reader import LakeReader
from loaders.presenting.charts.kinds import mapped_place
from loaders.presenting.charts.shapes import read_shapes
from loaders.tabulating.result import Cell, Result


def as_geojson(
    result: Result,
    public: Callable[[Cell], Cell],
    description: str,
    open_lake: Callable[[], AbstractContextManager[LakeReader]],
) -> bytes:
    """A row that has no shape, as the unknown place, stays as a feature without one, so that no figure is lost."""
    place = mapped_place(result)
    lines = list(result.lines())
    codes = [str(total[place.name]) for total, _ in lines if total[place.name]] if place else []
    if not place or len(set(codes)) < len(codes):
        raise UsageError(
            "GeoJSON has one row for each place. Put only one kind of place in --rows, as municipio, regiao_saude or "
            "uf, and any other dimension in --columns."
        )
    states = set(UF_CODES.values()) if place.topic in ("uf", "regiao") else {code[:2] for code in codes}
    with open_lake() as lake:
        shapes = read_shapes(lake, place.topic, states)
    if not shapes.keys() & codes:
        raise LackRefusal("The lake has no shapes of these places. Add --fetch, or run: suslake import aux_mapas")
    features = [
        {
            "type": "Feature",
            "properties": _properties(result, public(total), [public(each) for each in cells]),
            "geometry": shapes.get(total[place.name]),
        }
        for total, cells in lines
    ]
    collection = {"type": "FeatureCollection", "description": description, "features": features}
    return json.dumps(collection, ensure_ascii=False, separators=(",", ":"), default=float).encode()


def _properties(result: Result, total: Cell, cells: list[Cell]) -> dict[str, Any]:
    """The row's total, and then each column's figures, under names that end in that column's code."""
    if not (column := result.column):
        return total
    names = [name for each in result.dimensions for name in (each.name, each.typed) if name]
    dimensions = {*names, *(f"{name}_rotulo" for name in names)}
    of_column = {name + end for name in (column.name, column.typed) if name for end in ("", "_rotulo")}
    found = {key: value for key, value in total.items() if key not in of_column}
    for cell in filter(None, cells):
        code = "ignorado" if cell[column.name] is None else cell[column.name]
        found |= {f"{key}_{code}": value for key, value in cell.items() if key not in dimensions}
    return found
