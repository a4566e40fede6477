"""The two importers, each working in a folder of its own."""

import os
import shutil
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import duckdb

from benchmarks.measure import Usage, measure
from benchmarks.peer_setup import PEER, home_in, python_in
from loaders.core.sql import literal
from loaders.lake.extensions import OFFLINE_CONFIG, load_extensions
from loaders.lake.reader import LakeReader


class Side(ABC):
    """Under `folder`, `lake/` is the result and everything else counts as temporary."""

    scope_columns: str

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

    def _measure(self, command: Sequence[str | Path], variables: dict[str, str]) -> Usage:
        temporary = [self.folder / name for name in ("tmp", "staging", "cache")]
        for folder in (temporary[0], self.lake):
            folder.mkdir(parents=True, exist_ok=True)
        # A user's own settings would change what is timed, or where it writes.
        inherited = {
            key: value for key, value in os.environ.items() if not key.startswith(("SUSLAKE_", "DBT_", "OMNISUS_"))
        }
        environment = inherited | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(temporary[0])) | variables
        return measure(command, environment, self.log, temporary)


class Suslake(Side):
    scope_columns = "_uf, _ano, _mes"

    def __init__(self, decoder: str, work: Path) -> None:
        super().__init__(f"suslake-{decoder}", work)
        self._variables = {
            "SUSLAKE_DECODER": decoder,
            "SUSLAKE_DIR": str(self.folder),
            "SUSLAKE_SOURCE": str(self.folder / "tmp"),  # empty: never the default, which is DATASUS
            "SUSLAKE_CACHE_DIR": os.environ.get("SUSLAKE_CACHE_DIR") or str(work / "cache"),
            "DBT_TARGET_PATH": str(work / "dbt" / "target"),
            "DBT_LOG_PATH": str(work / "dbt" / "logs"),
        }

    def load(self, dataset: str, port: int) -> Usage:
        return self.cli("import", dataset, "--policy", "skip_same", "--source", f"ftp://127.0.0.1:{port}")

    def cli(self, *arguments: str) -> Usage:
        return self._measure([sys.executable, "-m", "loaders", *arguments], self._variables)

    def dbt(self, *arguments: str) -> Usage:
        return self._measure([Path(sys.executable).with_name("dbt"), *arguments], self._variables)

    @contextmanager
    def connect(self) -> Iterator[duckdb.DuckDBPyConnection]:
        with LakeReader(self.folder) as lake:
            yield lake.connection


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
