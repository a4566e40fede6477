"""Annotations of codes, and the files in which users write them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from loaders.core.nearest import nearest
from loaders.registry.yaml_file import Node, read_yaml

EXCLUDE, CONTEXT, SYNONYM = "suslake:searchExclude", "suslake:searchContext", "skos:altLabel"
SEARCH_ANNOTATION_TYPES = (EXCLUDE, CONTEXT, SYNONYM)
LANGUAGE = r"[a-z]{2,3}"

_FORMATS = ("1", "2")
_SPACING = re.compile(r"[\s\x00-\x1f]+")
_KEYS = ("codelist", "code", "type", "text", "language", "remove")
_BY_SHORT_NAME = {name.split(":")[1].lower(): name for name in SEARCH_ANNOTATION_TYPES}


@dataclass(frozen=True)
class Annotation:
    """With no `language` it holds in all of them. An overlay's entry with `remove` takes annotations away."""

    codelist: str
    code: str
    type: str
    text: str = ""
    language: str | None = None
    remove: bool = False
    origin: str = field(default="", compare=False, repr=False)

    def removes(self, other: "Annotation") -> bool:
        return (
            (self.codelist, self.code, self.type) == (other.codelist, other.code, other.type)
            and self.text in ("", other.text)
            and self.language in (None, other.language)
        )


@dataclass(frozen=True)
class Overlay:
    entries: tuple[Annotation, ...]


def read_overlay(path: str | Path) -> Overlay:
    """A JSON or YAML file with a list of `entries`."""
    root = read_yaml(Path(path).expanduser())
    keys = {"entries": root} if isinstance(root.value, list) else root.mapping(("format", "entries"))
    if "format" in keys and keys["format"].text().strip() not in _FORMATS:
        raise keys["format"].error(f"this suslake reads overlays of format {' and '.join(_FORMATS)}.")
    if "entries" not in keys:
        raise root.error("an overlay needs a list of 'entries'.")
    return Overlay(tuple(entry for node in keys["entries"].items() for entry in _read_entries(node)))


def overlay_affects_search(overlay: Overlay) -> list[Annotation]:
    """The entries that reach search only when they are folded in and the index is rebuilt."""
    return [entry for entry in overlay.entries if entry.type in SEARCH_ANNOTATION_TYPES]


def with_overlays(stored: Iterable[Annotation], overlays: Iterable[Overlay]) -> list[Annotation]:
    kept = dict.fromkeys(stored)
    for entry in (entry for overlay in overlays for entry in overlay.entries):
        if entry.remove:
            kept = {each: None for each in kept if not entry.removes(each)}
        else:
            kept[entry] = None
    return list(kept)


def _read_entries(node: Node) -> list[Annotation]:
    """One for each of its texts."""
    fields = node.mapping(_KEYS)
    if "text" in fields and isinstance(fields["text"].value, list):
        if not fields["text"].value:
            raise node.error("the list in 'text' is empty.")
        return [_read_entry(node, fields | {"text": text}) for text in fields["text"].items()]
    return [_read_entry(node, fields)]


def _read_entry(node: Node, fields: dict[str, Node]) -> Annotation:
    given = {key: _SPACING.sub(" ", value.text()).strip() for key, value in fields.items()}
    for key in ("codelist", "code", "type"):
        if not given.get(key):
            raise node.error(f"the entry needs a {key!r}.")
    language = re.split("[-_]", given.get("language", "").lower())[0]
    if language and not re.fullmatch(LANGUAGE, language):
        raise node.error(f"{given['language']!r} is not a language. Write it as pt, en or es.")
    remove = given.get("remove", "").lower() or "false"
    if remove not in ("true", "false"):
        raise node.error("'remove' must be true or false.")
    kind = _read_type(node, given["type"])
    if kind in (CONTEXT, SYNONYM) and not given.get("text") and remove == "false":
        raise node.error(f"{kind} needs a 'text'.")
    return Annotation(
        given["codelist"],
        given["code"],
        kind,
        given.get("text", ""),
        language or None,
        remove == "true",
        f"{node.path}, line {node.line}",
    )


def _read_type(node: Node, typed: str) -> str:
    """Any other type is allowed, so a misspelt one would be stored and do nothing."""
    short = typed.rpartition(":")[2].strip().lower()
    if short in _BY_SHORT_NAME:
        return _BY_SHORT_NAME[short]
    if close := nearest(short, _BY_SHORT_NAME, cutoff=0.85):
        raise node.error(f"unknown type {typed!r}. Did you mean {_BY_SHORT_NAME[close[0]]}?")
    return typed
