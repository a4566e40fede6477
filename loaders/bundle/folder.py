"""What a bundle's folder holds, and how to find it from what a user typed."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from loaders.errors import SuslakeError, UsageError
from loaders.lake.shared_catalog import is_shared
from loaders.lake.sql import literal
from loaders.lake.storage import is_remote
from loaders.places import CATALOG_NAME, Places

MANIFEST_NAME = "bundle.manifest.json"
META_NAME = "meta.duckdb"
SEARCH_NAME = "search"


def find_bundle(source: str | Path | None) -> Path:
    """Takes the folder, its catalog or manifest, or the SUSLAKE_DIR above it. None is the working lake."""
    if source is None and is_shared():
        raise UsageError(
            "The working lake is shared, so it is no folder. Name a bundle, or make one with "
            "`suslake bundle publish --to DIR`."
        )
    if is_remote(str(source)):
        raise UsageError("Only a bundle's parquet/ may be remote. Copy its other files here, and name that folder.")
    path = Places.resolve().lake if source is None else Path(source).expanduser()
    path = (path.parent if path.name in (CATALOG_NAME, MANIFEST_NAME) else path).resolve()
    for folder in (path, path / "lake"):
        if (folder / CATALOG_NAME).is_file() or (folder / MANIFEST_NAME).is_file():
            return folder.resolve()
    if path.is_file():
        raise SuslakeError(f"{path} is a file. Unpack it if it is an archive, and name the bundle's folder.")
    inner = sorted(path.glob(f"*/{CATALOG_NAME}"))
    remedy = f"Did you mean {inner[0].parent}?" if inner else "Name a bundle's folder, or import a dataset first."
    raise SuslakeError(f"There is no {CATALOG_NAME} in {path}. {remedy}")


def is_writable(folder: Path) -> bool:
    return os.access(folder, os.W_OK)


def require_writable(folder: Path) -> None:
    if not is_writable(folder):
        raise SuslakeError(f"{folder} is read-only. Copy the bundle to a folder that you can write.")


@contextmanager
def attached(connection: duckdb.DuckDBPyConnection, file: Path, name: str, *, write: bool = False) -> Iterator[None]:
    attach_file(connection, file, name, write=write)
    try:
        yield
    finally:
        connection.execute(f"detach {name}")


def attach_file(connection: duckdb.DuckDBPyConnection, file: Path, name: str, *, write: bool = False) -> None:
    # With the default blocks, a file of a few small tables takes megabytes.
    mode = "read_only" if not write else "read_write" if file.exists() else "block_size 16384"
    connection.execute(f"attach {literal(file.as_posix())} as {name} (type duckdb, {mode})")


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A draft, file or folder, that takes the target's place only once it is complete."""
    scratch = target.with_name(f".draft-{uuid.uuid4().hex[:12]}")
    scratch.mkdir(parents=True)
    try:
        yield scratch / target.name
        if target.is_dir():
            target.rename(scratch / "old")
        (scratch / target.name).replace(target)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
