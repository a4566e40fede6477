"""The outlines of places, from `aux_mapas`, simplified to what a map of their extent can show."""

import json
import math
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import islice
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import shapely

from loaders.lake.reader import LakeReader
from loaders.presenting.charts.kinds import place_keys

# A map's longer side, in the units of its shapes, which are pixels at its usual size.
SIDE = 620
_TOLERANCE = 0.35
# About 200 metres, which closes the slivers between neighbours whose borders were drawn apart.
_GAP_DEGREES = 0.002
_OF_STATES = ("uf", "regiao")

Geometry = dict[str, Any]
# For each shape of the maps: the key of the place that it lies in, its own code, and its rings as text.
_Rings = tuple[tuple[str | None, str, str], ...]


@dataclass(frozen=True)
class Outlines:
    """By code: each place's shape, and a point inside it. `states` are drawn over them."""

    shapes: dict[str, Geometry]
    points: dict[str, Geometry]
    states: list[Geometry]
    aspect: float


def read_outlines(lake: LakeReader, place: str, states: set[str]) -> Outlines | None:
    """Every place of that kind in the states with these IBGE codes. It is None while the lake has no maps."""
    found = _rings_of(lake, place, states)
    return _outlines(found, place in _OF_STATES) if found else None


def read_shapes(lake: LakeReader, place: str, states: set[str]) -> dict[str, Geometry]:
    """The same places by code, in degrees and with all their points."""
    groups: dict[str, list[Any]] = {}
    for key, code, shape in _parsed(_rings_of(lake, place, states)):
        if key and (len(code) == 2) == (place in _OF_STATES):
            groups.setdefault(key, []).append(shape)
    shapes = {}
    for key, (shape, *others) in groups.items():
        if others:
            grown = shapely.union_all(shapely.buffer([shape, *others], _GAP_DEGREES, join_style="mitre"))
            shape = shapely.buffer(grown, -_GAP_DEGREES, join_style="mitre")
        # Shrinking may leave a ring that crosses itself.
        shape = shapely.make_valid(shape, method="structure", keep_collapsed=False)
        shape = shapely.orient_polygons(shapely.set_precision(shape, 1e-5))
        # A GIS wants one type of geometry in a layer.
        shapes[key] = shapely.multipolygons(shapely.get_parts(shape))
    return {key: json.loads(shapely.to_geojson(each)) for key, each in shapes.items() if not each.is_empty}


def _rings_of(lake: LakeReader, place: str, states: set[str]) -> _Rings:
    editions = lake.macros.scalars(
        "select publication_id from manifest.publications where active and dataset = 'aux_mapas'"
    )
    if not (editions and states):
        return ()
    found = lake.query(f"""
        select any_value(key), codigo, any_value(aneis) from aux_mapas left join ({place_keys(place)}) using (codigo)
        where left(codigo, 2) in ({lake.macros.literals(sorted(states))})
            and (length(codigo) = 2 or {place not in _OF_STATES} and length(codigo) = 6)
        group by codigo order by codigo
    """)
    return tuple(found.fetchall())


def _parsed(found: _Rings) -> list[tuple[str | None, str, Any]]:
    """With a shape in place of each text, but for those that have no ring."""
    # As text, since a million points take a second to become Python's lists.
    parsed = [[ring for ring in text.split("]],") if ring.strip("[]")] for *_, text in found]
    rings = [ring for own in parsed for ring in own]
    if not rings:
        return []
    numerals = pc.ascii_trim(pc.list_flatten(pc.split_pattern(pa.array(rings), ",")), "[] ")
    points = numerals.cast(pa.float64()).to_numpy().reshape(-1, 2)
    numbers = np.repeat(np.arange(len(rings)), [ring.count(",") // 2 + 1 for ring in rings])
    polygons = shapely.polygons(shapely.linearrings(points, indices=numbers))
    broken = ~shapely.is_valid(polygons)
    polygons[broken] = shapely.make_valid(polygons[broken], method="structure", keep_collapsed=False)
    waiting = iter(polygons)
    # A ring inside another is a hole.
    places = [
        (key, code, reduce(shapely.symmetric_difference, islice(waiting, len(own))))
        for (key, code, _), own in zip(found, parsed, strict=True)
        if own
    ]
    # São Pedro's outline lacks the hole in which Águas de São Pedro lies.
    towns = [at for at, (_, code, _) in enumerate(places) if len(code) > 2]
    shapes = np.array([places[at][2] for at in towns], object)
    for outer, inner in shapely.STRtree(shapes).query(shapes, "contains_properly").T:
        key, code, shape = places[towns[outer]]
        places[towns[outer]] = key, code, shape.difference(shapes[inner])
    return places


@lru_cache(maxsize=6)
def _outlines(found: _Rings, by_state: bool) -> Outlines | None:
    if not (parsed := _parsed(found)):
        return None
    in_degrees = np.array([shape for *_, shape in parsed], object)
    low, high = shapely.total_bounds(in_degrees).reshape(2, 2)
    # Near the equator, narrowing the longitudes is all the projection that it takes.
    stretch = np.array([math.cos(math.radians((low[1] + high[1]) / 2)), 1])
    size = (high - low) * stretch
    scale = stretch * SIDE / size.max()

    groups: dict[str, list[Any]] = {}
    states = []
    in_pixels = shapely.transform(in_degrees, lambda points: (points - low) * scale)
    for (key, code, _), shape in zip(parsed, in_pixels, strict=True):
        if key and (len(code) == 2) == by_state:
            groups.setdefault(key, []).append(shape)
        elif len(code) == 2:
            states.append(shape)
    # Neighbours' borders differ by a hair, which would show as slivers in their union.
    joined = {
        key: parts[0] if len(parts) == 1 else shapely.union_all(shapely.buffer(parts, 0.2, quad_segs=1))
        for key, parts in groups.items()
    }
    joined = {key: shape for key, shape in joined.items() if not shape.is_empty}
    shapes = np.array(list(joined.values()), object)
    inside = shapely.get_coordinates(shapely.point_on_surface(shapes)).round(2).tolist()
    return Outlines(
        shapes=dict(zip(joined, _as_geojson(_simple(shapes)), strict=True)),
        points={key: {"type": "Point", "coordinates": point} for key, point in zip(joined, inside, strict=True)},
        states=_as_geojson(_simple(_without_slits(np.array(states, object)))),
        aspect=float(size[1] / size[0]),
    )


def _without_slits(shapes: Any) -> Any:
    """Maranhão's outline reaches an island by a slit across the state, which would show as a line."""
    shapes = shapely.simplify(shapes, _TOLERANCE / 4)
    return reduce(lambda own, by: shapely.buffer(own, by, quad_segs=1), (0.4, -0.6, 0.2), shapes)


def _simple(shapes: Any) -> Any:
    """The quick method drops a shape that is smaller than a pixel, so those get the careful one."""
    simple = shapely.simplify(shapes, _TOLERANCE, preserve_topology=False)
    small = shapely.area(simple) < 4
    simple[small] = shapely.simplify(shapes[small], _TOLERANCE)
    return shapely.orient_polygons(simple)


def _as_geojson(shapes: Any) -> list[Geometry]:
    return list(map(json.loads, shapely.to_geojson(shapely.transform(shapes, lambda points: points.round(2)))))
