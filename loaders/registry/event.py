"""The `event` of a dataset file: which subject its rows feed, and from which columns of its typed view."""

from collections.abc import Iterable

from loaders.core.nearest import nearest
from loaders.registry.columns import Column
from loaders.registry.subject_files import subject_files, subject_meta
from loaders.registry.yaml_file import Node


def require_known_inputs(event: Node) -> None:
    keys = event.mapping()
    if not (inputs := subject_meta(keys["name"].text()).get("inputs")):
        raise event.error(f"an event's 'name' is a subject, one of {', '.join(subject_files())}.")
    keys["columns"].mapping(inputs.mapping())


def require_known_columns(given: Node, columns: Iterable[Column]) -> None:
    """A misspelt one would leave the mart's column empty. One that the dictionary omits may still be in the files."""
    known = {name for column in columns for name in column.typed_names}
    for source in given.mapping().values():
        name = source.text()
        if name in known:
            continue
        if name.removesuffix("_rotulo") in known:
            raise source.error(f"the typed view has no column {name!r}. Give that column codes or labels.")
        if close := nearest(name, known, most=1, cutoff=0.85):
            raise source.error(f"the typed view has no column {name!r}. Did you mean {close[0]!r}?")
