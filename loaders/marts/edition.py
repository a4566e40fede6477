"""Tells whether a lake's views were made from today's files. Each view's comment has the edition that made it."""

import hashlib
import re
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path

from loaders import __version__
from loaders.core.places import PROJECT_DIR
from loaders.lake.macros import Macros, macro_texts, relation_of, shipped_models
from loaders.registry.subject_files import SHIPPED_SUBJECTS, own_subject_files

_STAMP = re.compile(r"(suslake ([\d.]+) \w+) \w+$")


def view_models() -> dict[str, Path]:
    """By name, the file of each view that questions read, those of the user's own subjects last."""
    shipped = {name: path for name, path in shipped_models().items() if path.suffix == ".sql"}
    return shipped | {
        model: path.with_name(f"{model}.sql")
        for name, path in own_subject_files().items()
        for model in (f"int_{name}", name)
    }


def edition(model: str) -> str:
    """A user's subject also has an edition of its own, so that editing it leaves the other views alone."""
    own = own_subject_files().get(model.removeprefix("int_"))
    files = sorted(each for each in own.parent.iterdir() if each.suffix in (".sql", own.suffix)) if own else []
    return f"suslake {__version__} {_digest([_shipped_digest(), *map(_text, files)])}"


def stale_views(macros: Macros, subjects: Collection[str] | None = None) -> tuple[list[str], bool]:
    """Those that are missing or of another edition, and whether a later version of suslake made any of them."""
    found = macros.rows(
        "select 'lake.' || schema_name || '.' || view_name as relation, comment from duckdb_views() "
        "where database_name = 'lake' and comment is not null"
    )
    stamps = {row["relation"]: stamp for row in found if (stamp := _STAMP.search(row["comment"]))}
    wanted = (
        name
        for name in view_models()
        if subjects is None or name in shipped_models() or name.removeprefix("int_") in subjects
    )
    own = {name: stamps.get(relation_of(name)) for name in wanted}
    shipped = edition("")
    stale = [
        name
        for name, stamp in own.items()
        if not stamp or stamp[1] != (shipped if name in shipped_models() else edition(name))
    ]
    return stale, any(stamp and _numbers(stamp[2]) > _numbers(__version__) for stamp in own.values())


@cache
def _shipped_digest() -> str:
    described = (
        *SHIPPED_SUBJECTS.rglob("*.yml"),
        *PROJECT_DIR.glob("models/reference/*.yml"),
        *PROJECT_DIR.glob("macros/tabulation/*.jinja"),
    )
    return _digest([*macro_texts().values(), *map(_text, (*shipped_models().values(), *sorted(described)))])


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _digest(texts: Iterable[str]) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:12]


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]
