"""suslake, its earlier release and the peer, each working in a folder of its own."""

import os
import shutil
import subprocess
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import duckdb

from benchmarks.measure import Usage, measure
from benchmarks.peer_setup import PEER, home_in, python_in
from loaders.core.places import PROJECT_DIR
from loaders.core.sql import literal
from loaders.lake.extensions import OFFLINE_CONFIG, load_extensions
from loaders.lake.reader import LakeReader

RELEASE = "6c60e56"


class Side(ABC):
    """Under `folder`, `lake/` is the result and everything else counts as temporary."""

    scope_columns: str
    project = PROJECT_DIR

    def __init__(self, name: str, work: Path) -> None:
        self.name, self.work = name, work
        self.folder = work / "runs" / name
        self.lake = self.folder / "lake"
        self.log = work / "runs" / f"{name}.log"
        self._saved = work / "runs" / f"{name}.saved"

    @abstractmethod
    def load(self, dataset: str, port: int) -> Usage:
        """Import all that the loopback server lists."""

    @abstractmethod
    @contextmanager
    def connect(self) -> Iterator[duckdb.DuckDBPyConnection]:
        """With the lake attached, read-only, as `lake`."""

    def clear(self) -> None:
        for folder in (self.folder, self._saved):
            if folder.exists():
                shutil.rmtree(folder)

    def save(self) -> None:
        self.folder.rename(self._saved)

    def restore(self) -> None:
        """Back to what was saved, or to nothing. Always in one place, since a catalog may hold its path."""
        if self.folder.exists():
            shutil.rmtree(self.folder)
        if self._saved.exists():
            shutil.copytree(self._saved, self.folder)

    @property
    def output(self) -> str:
        """What the last command printed."""
        return self.log.read_text(encoding="utf-8", errors="replace")

    def _measure(self, command: Sequence[str | Path], variables: dict[str, str]) -> Usage:
        temporary = [self.folder / name for name in ("tmp", "staging", "cache")]
        return measure(command, self._environment(variables), self.project, self.log, temporary)

    def _environment(self, variables: dict[str, str]) -> dict[str, str]:
        for folder in (self.folder / "tmp", self.lake):
            folder.mkdir(parents=True, exist_ok=True)
        # A user's own settings would change what is timed, or where it writes.
        ours = ("SUSLAKE_", "DBT_", "OMNISUS_", "PYTHONDONTWRITEBYTECODE")
        inherited = {key: value for key, value in os.environ.items() if not key.startswith(ours)}
        return inherited | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self.folder / "tmp")) | variables


class Suslake(Side):
    scope_columns = "_uf, _ano, _mes"

    def __init__(self, decoder: str, work: Path, name: str | None = None) -> None:
        super().__init__(name or f"suslake-{decoder}", work)
        self.decoder, self._caches = decoder, work / "caches" / self.name
        self._variables = {
            "SUSLAKE_DECODER": decoder,
            "SUSLAKE_DIR": str(self.folder),
            "SUSLAKE_SOURCE": str(self.folder / "tmp"),  # empty: never the default, which is DATASUS
            "SUSLAKE_CACHE_DIR": str(self._caches / "user"),
            "DBT_TARGET_PATH": str(self._caches / "target"),
            "DBT_LOG_PATH": str(self._caches / "logs"),
        }

    def forget_caches(self) -> None:
        shutil.rmtree(self._caches, ignore_errors=True)

    def forget_bundles(self) -> None:
        shutil.rmtree(self._caches / "user" / "bundles", ignore_errors=True)

    def load(self, dataset: str, port: int) -> Usage:
        return self.cli("import", dataset, "--policy", "skip_same", "--source", f"ftp://127.0.0.1:{port}")

    def cli(self, *arguments: str) -> Usage:
        return self._measure([sys.executable, "-m", "loaders", *arguments], self._variables)

    def start(self, *arguments: str) -> "subprocess.Popen[str]":
        command, environment = [sys.executable, "-m", "loaders", *arguments], self._environment(self._variables)
        return subprocess.Popen(command, env=environment, cwd=self.project, stderr=subprocess.PIPE, encoding="utf-8")

    def dbt(self, *arguments: str) -> Usage:
        return self._measure([Path(sys.executable).with_name("dbt"), *arguments], self._variables)

    @contextmanager
    def connect(self) -> Iterator[duckdb.DuckDBPyConnection]:
        with LakeReader(self.folder) as lake:
            yield lake.connection


class Release(Suslake):
    """An earlier commit of this repository, on today's libraries."""

    def __init__(self, work: Path) -> None:
        super().__init__("c", work, f"release-{RELEASE}")
        self.project = work / self.name
        self._variables["PYTHONPATH"] = os.pathsep.join([str(self.project), os.environ.get("PYTHONPATH", "")])
        if not any(self.project.glob("loaders/formats/_native*.so")):
            shutil.rmtree(self.project, ignore_errors=True)
            self._run("git", "clone", "--quiet", "--no-checkout", PROJECT_DIR, self.project, folder=work)
            self._run("git", "checkout", "--quiet", RELEASE, folder=self.project)
            self._run(sys.executable, "setup.py", "--quiet", "build_ext", "--inplace", folder=self.project)

    def _run(self, *command: str | Path, folder: Path) -> None:
        measure(command, self._environment({}), folder, self.log, ())


class Peer(Side):
    scope_columns = "uf, ano, mes"

    def __init__(self, work: Path) -> None:
        super().__init__(PEER, work)
        self.venv = work / "peer"

    def load(self, dataset: str, port: int) -> Usage:
        script = Path(__file__).with_name("peer_import.py")
        return self._measure(
            [python_in(self.venv), "-I", script, str(port), dataset, self.lake / "omnisus.ducklake"],
            home_in(self.venv) | {"OMNISUS_CACHE_DIR": str(self.folder / "cache")},
        )

    @contextmanager
    def connect(self) -> Iterator[duckdb.DuckDBPyConnection]:
        catalog = f"ducklake:sqlite:{self.lake / 'omnisus-catalog.sqlite'}"
        with duckdb.connect(config=OFFLINE_CONFIG) as connection:
            load_extensions(connection, "sqlite_scanner", "ducklake")
            connection.execute(f"attach {literal(catalog)} as lake (read_only)")
            yield connection
