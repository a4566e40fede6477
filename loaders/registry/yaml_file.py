"""Read YAML as people save it, remembering the line and the spelling of every value."""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from loaders.core.errors import UsageError
from loaders.core.nearest import nearest
from loaders.core.text import decode

MAX_BYTES = 2 * 1024 * 1024
MAX_DEPTH = 20
MAX_VALUES = 500_000  # aliases count as what they stand for

_HINTS = (("\t", "Indent with spaces, not tabs."), ("```", "Delete the ``` lines that were pasted with it."))
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass
class Node:
    """A value of the file. Scalars stay text, so `010` is not read as 8."""

    path: Path
    line: int
    value: "str | list[Node] | dict[str, Node]"
    quoted: bool = False
    key: "Node | None" = None
    weight: int = 1

    def error(self, message: str) -> UsageError:
        return UsageError(f"{self.path}, line {(self.key or self).line}: {message}")

    @property
    def is_null(self) -> bool:
        return not self.quoted and self.value in ("", "~", "null", "Null", "NULL")

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"{self._name} must be plain text. Quote it if it holds brackets or a colon.")
        return "" if self.is_null else self.value

    def items(self) -> "list[Node]":
        """The items of a list. A lone scalar is a list of one."""
        if isinstance(self.value, dict):
            raise self.error(f"{self._name} must be a list: start each item with '- '.")
        if isinstance(self.value, list):
            return self.value
        return [] if self.is_null else [self]

    def mapping(self, known: Collection[str] | None = None) -> "dict[str, Node]":
        if self.is_null:
            return {}
        if not isinstance(self.value, dict):
            raise self.error(f"{self._name} must hold 'key: value' pairs.")
        for key, node in self.value.items():
            if known is not None and key not in known:
                raise node.error(unknown_key(key, known))
        return self.value

    @property
    def _name(self) -> str:
        return repr(self.key.value) if self.key else "this value"


def unknown_key(key: str, known: Collection[str]) -> str:
    close = nearest(key, known)
    return f"unknown key {key!r}. " + (f"Did you mean {close[0]!r}?" if close else f"Use {', '.join(known)}.")


def read_yaml(path: Path) -> Node:
    return parse_yaml(path, read_text(path))


def parse_yaml(path: Path, text: str) -> Node:
    try:
        events = yaml.parse(text, Loader=_LOADER)
        builder = _Builder(path, events)
        documents = [builder.build(next(events), 0) for event in events if isinstance(event, yaml.DocumentStartEvent)]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        typed = "".join(text.splitlines()[line : line + 1])
        hint = next((hint for mark, hint in _HINTS if mark in typed), "Check the indentation, quotes and brackets.")
        raise UsageError(f"{path}, line {line + 1}: not valid YAML ({error.problem}). {hint}") from None
    except yaml.YAMLError:
        raise UsageError(f"{path} holds control characters. Save it as plain UTF-8 text.") from None
    documents = [document for document in documents if not document.is_null]
    if len(documents) != 1:
        raise UsageError(f"{path} holds {len(documents)} YAML documents, and must hold one.")
    return documents[0]


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None
    if len(raw) > MAX_BYTES:
        raise UsageError(f"{path} is larger than the limit of {MAX_BYTES:,} bytes. Split it.")
    text = decode(raw)
    if path.suffix.lower() == ".json":  # JSON escapes an emoji as two halves, which YAML refuses
        text = re.sub(r"(?i)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", lambda pair: json.loads(f'"{pair[0]}"'), text)
    return text.replace("\xa0", " ").rstrip("\x1a")


class _Builder:
    """Builds nodes from parser events, which lets the limits apply before anything is expanded."""

    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self.path = path
        self.events = events
        self.anchors: dict[str, Node] = {}

    def build(self, event: Any, depth: int) -> Node:
        node = Node(self.path, event.start_mark.line + 1, "")
        if depth > MAX_DEPTH:
            raise node.error(f"nested deeper than the limit of {MAX_DEPTH} levels.")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise node.error(f"*{event.anchor} names no earlier anchor. Quote text that starts with *.")
            anchored = self.anchors[event.anchor]
            return Node(self.path, node.line, anchored.value, anchored.quoted, weight=anchored.weight)
        if isinstance(event, yaml.ScalarEvent):
            node.value, node.quoted = event.value, bool(event.style)
        else:
            children = []
            while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
                children.append(self.build(child, depth + 1))
                node.weight += children[-1].weight
                if node.weight > MAX_VALUES:
                    raise node.error(f"expands to more than the limit of {MAX_VALUES:,} values.")
            node.value = children if isinstance(event, yaml.SequenceStartEvent) else _pairs(children)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node


def _pairs(children: list[Node]) -> dict[str, Node]:
    merged: dict[str, Node] = {}
    own: dict[str, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        name = key.text()
        if name == "<<" and not key.quoted:
            for base in value.value if isinstance(value.value, list) else [value]:
                merged = base.mapping() | merged
        elif name in own:
            raise key.error(f"{name!r} is given twice. Keep one.")
        else:
            value.key = key
            own[name] = value
    return merged | own
