"""Checks a YAML entry against a pydantic model, and reports the first mistake with its file and line."""

from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError

from loaders.registry.yaml_file import Node, unknown_key


class Entry(BaseModel):
    """The base of every model of a YAML entry. An unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Unquoted(str):
    """Text that the file has without quotes, which another YAML reader may take for a number or a boolean."""


E = TypeVar("E", bound=Entry)


def validated(node: Node, model: type[E]) -> E:
    try:
        return model.model_validate(plain(node) or {})
    except ValidationError as error:
        # A misspelt key is also a missing one, and the misspelling is what the writer needs to hear.
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        path = first["loc"]
        key = next((step for step in reversed(path) if isinstance(step, str) and step != "[key]"), None)
        if first["type"] == "extra_forbidden":
            known = _keys_beside(model, path)
            message = unknown_key(str(key), known)
        elif first["type"] == "missing":
            message = f"{key!r} is missing. Add it."
        elif first["type"] == "value_error":
            message = first["msg"].removeprefix("Value error, ")
        else:
            message = f"{repr(key) if key else 'this entry'}{first['msg'].removeprefix('Input')}."
        raise at(node, *path).error(message) from None


def plain(node: Node) -> Any:
    """The node as dicts, lists and text. An empty value is None."""
    if isinstance(node.value, dict):
        return {
            plain(value.key) if value.key and not value.key.is_null else key: plain(value)
            for key, value in node.value.items()
        }
    if isinstance(node.value, list):
        return [plain(item) for item in node.value]
    return None if node.is_null else node.value if node.quoted else Unquoted(node.value)


def at(node: Node, *path: str | int) -> Node:
    """The node at the end of the path, or the last one that exists along it."""
    for step in path:
        if isinstance(node.value, dict):
            node = node.value.get(str(step), node)
        elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
    return node


def _keys_beside(model: type[Entry], path: tuple[str | int, ...]) -> list[str]:
    """The keys that the entry around the end of the path takes."""
    for step in path[:-1]:
        if field := _fields(model).get(str(step)):
            model = _entry_in(field) or model
    return list(_fields(model))


def _fields(model: type[Entry]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def _entry_in(annotation: Any) -> type[Entry] | None:
    if isinstance(annotation, type) and issubclass(annotation, Entry):
        return annotation
    return next(filter(None, map(_entry_in, get_args(annotation))), None)
