"""Runs the project's macros without dbt's seconds of start-up, so that each rule is still written once.

It offers the few names of dbt's context that the shared macros use, and fails on any other.
"""

import hashlib
import json
import logging
import re
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import CodeType, SimpleNamespace
from typing import Any, NoReturn, TypeVar

import duckdb
import jinja2

from loaders.core.errors import SuslakeError
from loaders.core.memory import Memory
from loaders.core.places import PROJECT_DIR, user_cache
from loaders.core.text import decode
from loaders.lake.cursor import CatchingCursor
from loaders.registry.declared import code_lists

T = TypeVar("T")
_log = logging.getLogger("suslake")
_JINJA = jinja2.Environment(extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"], undefined=jinja2.StrictUndefined)


class _Return(BaseException):
    """Carries a macro's `return(value)` out of the template."""


class Macros:
    """`macros.name(arguments)` calls that macro on the connection."""

    # In dbt, the macro of this name reads the graph.
    code_lists = staticmethod(code_lists)

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        cursor = CatchingCursor(connection)
        # Relations to read in the place of a model, of a subject's relation, or of a `list:NAME` of codes.
        self.stand_ins: dict[str, str] = {}
        # By model, why a view of the user's own subject could not be made.
        self.unbuilt: dict[str, str] = {}
        # In dbt, the macro of this name goes through the adapter.
        self.fetched: Callable[[str], list[Any]] = lambda sql: cursor.execute(str(sql)).fetchall()
        # What `remembered` has worked out. It is kept only while nothing can change the lake.
        self.memory: Memory | None = None
        # Whether other handles have the same memory, and so read the tables that this one keeps.
        self.shares_memory = False
        self._modules: dict[Path, object] = {}
        self._context = _JINJA.globals | {
            "suslake": self,
            "execute": True,
            "return": _return,
            "ref": self.ref,
            "source": lambda schema, table: f"{schema}.{table}",
            "run_query": self.fetched,
            "log": lambda message, info=False: _log.log(logging.INFO if info else logging.DEBUG, message),
            "exceptions": SimpleNamespace(raise_compiler_error=_fail),
            "fromjson": json.loads,
            "tojson": json.dumps,
            "zip": zip,
            "local_md5": _md5,
            "modules": SimpleNamespace(re=re),
        }

    def ref(self, *package_and_name: str) -> str:
        return self.stand_ins.get(package_and_name[-1]) or relation_of(package_and_name[-1])

    def remembered(self, key: Hashable, work: Callable[[], list[T]]) -> list[T]:
        return work() if self.memory is None else list(self.memory.once(key, work))

    def recalled(self, query: str) -> list[Any]:
        """The `scalars` of a query that many questions share."""
        return self.remembered(("scalars", query), lambda: self.scalars(query))

    def published(self) -> list[str]:
        """The datasets that have an active publication."""
        return self.recalled("select distinct dataset from manifest.publications where active")

    def table_of(self, query: str) -> str:
        """Keeps a query's rows, in a table that is named after it."""
        name = f"kept_{_md5(query)}"
        if self.memory is not None and self.shares_memory:
            self.memory.once(name, lambda: self.fetched(f"create table memory.main.{name} as {query}"))
            return f"memory.main.{name}"
        self.fetched(f"create or replace temp table {name} as {query}")
        return f"temp.{name}"

    def codes_of(self, code_list: str) -> str:
        return self.stand_ins.get(f"list:{code_list}") or str(self.list_ref(code_list))

    def render_model(self, path: Path, on_ref: Callable[[str], object] = str, **replaced: Callable[..., object]) -> str:
        """A model's SQL. `on_ref` hears each name that it refers to, and `replaced` stand for the macros so named."""

        def ref(*package_and_name: str) -> str:
            on_ref(package_and_name[-1])
            return self.ref(*package_and_name)

        names = {
            "suslake": _Replacing(self, replaced),
            "ref": ref,
            "source": lambda schema, table: f"lake.{schema}.{table}",
            "config": lambda **settings: "",
        }
        try:
            return jinja2.Template.from_code(_JINJA, _compiled(path, decode(path.read_bytes())), self._context).render(
                names
            )
        except jinja2.TemplateError as error:
            raise SuslakeError(
                f"{path} cannot be read without dbt: {error}. Correct it, or run: suslake dbt build"
            ) from None

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name not in _macro_files():
            raise AttributeError(name)
        path = _macro_files()[name]
        if path not in self._modules:
            self._modules[path] = jinja2.Template.from_code(
                _JINJA, _compiled(path, macro_texts()[path]), self._context
            ).module
        macro = getattr(self._modules[path], name)

        def call(*arguments: object, **named: object) -> Any:
            try:
                return macro(*arguments, **named)
            except _Return as returned:
                return returned.args[0]

        return call


@cache
def macro_texts() -> dict[Path, str]:
    return {path: path.read_text(encoding="utf-8") for path in sorted((PROJECT_DIR / "macros").rglob("*.sql"))}


@cache
def _macro_files() -> dict[str, Path]:
    return {name: path for path, text in macro_texts().items() for name in re.findall(r"\{%-? macro (\w+)", text)}


@cache
def _compiled(path: Path, text: str) -> CodeType:
    kept = KeptBytecode()
    bucket = kept.get_bucket(_JINJA, path.name, str(path), text)
    if bucket.code is None:
        bucket.code = _JINJA.compile(text, path.name)
        kept.set_bucket(bucket)
    assert bucket.code
    return bucket.code


class KeptBytecode(jinja2.BytecodeCache):
    """Compiling takes a short command a fifth of its time, so Jinja keeps the code in the user's cache where it can."""

    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        with suppress(OSError):
            self._files().load_bytecode(bucket)

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        with suppress(OSError):
            Path(self._files().directory).mkdir(parents=True, exist_ok=True)
            self._files().dump_bytecode(bucket)

    @staticmethod
    def _files() -> jinja2.FileSystemBytecodeCache:
        return jinja2.FileSystemBytecodeCache(str(user_cache() / "macros" / jinja2.__version__))


class _Replacing:
    def __init__(self, macros: Macros, replaced: Mapping[str, object]) -> None:
        self._macros, self._replaced = macros, replaced

    def __getattr__(self, name: str) -> Any:
        return self._replaced.get(name) or getattr(self._macros, name)


@cache
def shipped_models() -> dict[str, Path]:
    """The seeds, and the models of the views that questions read."""
    folders = (PROJECT_DIR / "models" / name for name in ("reference", "subjects", "indicators"))
    files = (*PROJECT_DIR.glob("seeds/*.csv"), *(path for folder in folders for path in folder.rglob("*.sql")))
    return {path.stem: path for path in sorted(files)}


def relation_of(name: str) -> str:
    """Where dbt puts a seed, a mart or a dataset. A user's own models are in `main` too."""
    path = shipped_models().get(name)
    if not path:
        return f"lake.main.{name}"
    if path.suffix == ".csv":
        return f"lake.reference.{name}"
    return f"lake.{'intermediate' if name.startswith('int_') else 'marts'}.{name}"


def _md5(text: str) -> str:
    return hashlib.md5(text.encode(), usedforsecurity=False).hexdigest()


def _return(value: object) -> NoReturn:
    raise _Return(value)


def _fail(message: str) -> NoReturn:
    raise SuslakeError(message)
