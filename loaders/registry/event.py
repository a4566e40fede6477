"""The `event` of a dataset file: which mart its rows feed, and from which columns of its typed view."""

import difflib
from collections.abc import Iterable
from functools import cache
from typing import Any

from loaders.core.places import PROJECT_DIR
from loaders.registry.columns import Column
from loaders.registry.yaml_file import Node, read_yaml


def read_event(node: Node) -> dict[str, Any]:
    keys = node.mapping(("name", "columns"))
    name = keys["name"].text() if "name" in keys else ""
    if name not in event_columns() or "columns" not in keys:
        raise node.error(f"an event needs 'columns' and a 'name', one of {', '.join(event_columns())}.")
    columns = keys["columns"].mapping(event_columns()[name])
    return {"name": name, "columns": {column: source.text() for column, source in columns.items()}}


def require_known_columns(event: Node, columns: Iterable[Column]) -> None:
    """A misspelt one would leave the mart's column empty. One that the dictionary omits may still be in the files."""
    known = {name for column in columns for name in column.typed_names}
    for source in event.mapping()["columns"].mapping().values():
        name = source.text()
        if name in known:
            continue
        if name.removesuffix("_rotulo") in known:
            raise source.error(f"the typed view has no column {name!r}. Give that column codes or labels.")
        if close := difflib.get_close_matches(name.lower(), known, n=1, cutoff=0.85):
            raise source.error(f"the typed view has no column {name!r}. Did you mean {close[0]!r}?")


@cache
def event_columns() -> dict[str, list[str]]:
    """What each event takes from a dataset, as its staging model declares it."""
    models = read_yaml(PROJECT_DIR / "models" / "staging" / "_staging.yml").mapping()["models"].items()
    return {
        model["name"].text().removeprefix("stg_"): [each.mapping()["name"].text() for each in model["columns"].items()]
        for model in map(Node.mapping, models)
    }
