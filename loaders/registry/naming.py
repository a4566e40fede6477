"""Which official tables name a dataset's codes."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from loaders.registry.declared import code_lists
from loaders.registry.subject_files import subject_meta, subjects_naming

Definition = Mapping[str, Any]
_ARCHIVE = "aux_tabwin_"
# Every subject has places.
_LISTS_OF_PLACES = ("municipio", "regiao_saude", "macrorregiao_saude")


class Naming(NamedTuple):
    """The datasets behind one list: those to import, the one to take where a source has none of them, and all."""

    wanted: tuple[str, ...]
    substitute: str | None
    providers: tuple[str, ...]


def namings(definition: Definition) -> list[Naming]:
    """One for each list or table that the dataset's columns, or the subjects that it feeds, read."""
    row = definition["row"]
    fed = {row.get("event", {}).get("name", ""), *subjects_naming(row.get("like", definition["name"]))}
    names = [column["labels"] for column in definition["columns"] if column.get("labels")]
    for meta in filter(None, map(subject_meta, sorted(fed))):
        lookups = (each.mapping() for each in meta["lookups"].mapping().values()) if "lookups" in meta else ()
        names += [each["list"].text() for each in lookups if "list" in each and each["list"].text() in code_lists()]
        names += _LISTS_OF_PLACES
    own_archive = _ARCHIVE + row.get("like", definition["name"]).partition("_")[0]
    return list(dict.fromkeys(_naming(name, own_archive) for name in names))


def lacking_tables(definitions: Iterable[Definition], held: Iterable[str]) -> list[str]:
    wanted = {name for definition in definitions for naming in namings(definition) for name in naming.wanted}
    return sorted(wanted.difference(held))


def _naming(name: str, own_archive: str) -> Naming:
    """An archive is large, so another system's is wanted only for what nothing else has."""
    tables = code_lists()[name]["tables"] if name in code_lists() else [{"dataset": name.partition("/")[0]}]
    providers = tuple(dict.fromkeys(table["dataset"] for table in tables))
    best = min(providers, key=lambda each: each.startswith(_ARCHIVE))
    wanted = tuple(each for each in providers if each in (best, own_archive))
    return Naming(wanted, next((each for each in providers if each not in wanted), None), providers)
