"""Reading, explaining and rewriting a bundle's stamp."""

import os
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import duckdb

from loaders.bundle.folder import find_bundle, require_writable
from loaders.core.errors import UsageError
from loaders.core.places import CATALOG_NAME, PARQUET_NAME
from loaders.core.sql import literal
from loaders.lake.layout import BundleDataPathError, Layout, binding_for, judge, own_stamp, same_folder
from loaders.lake.location import Location
from loaders.lake.locking import writing
from loaders.lake.stamp import Binding, copy_catalog, open_catalog
from loaders.lake.storage import is_remote

_VERDICTS = {
    "colocated": "the stamp is the bundle's own parquet/; honour it",
    "split": "the data is outside the bundle; honour the stamp",
    "borrowed": "a copy that shares its data with another lake; honour the stamp, and only read",
    "moved": "the data is no longer at the stamp; use the bundle's parquet/ and rewrite the stamp",
    "copied": "the stamp names the original's data; use the bundle's parquet/ and rewrite the stamp",
    "ambiguous": "the data is neither at the stamp nor in the bundle; say where with `bundle rebind`",
}


@dataclass(frozen=True)
class BundleInfo:
    """Where a bundle says its data is, and what `Auto` would do. A `target` of None means the stamp."""

    bundle: Path
    stamp: str
    is_remote: bool
    stamp_resolves: bool | None
    colocated_exists: bool
    data_files: int
    target: str | None
    will_write: bool
    verdict: str


def read_layout(folder: Path, connection: duckdb.DuckDBPyConnection | None = None) -> tuple[Layout, list[str]]:
    """The layout, and the Parquet files that the lake references."""
    with open_catalog(folder / CATALOG_NAME, connection) as catalog:
        return judge(folder, catalog), catalog.files()


def inspect_bundle(source: str | Path | None = None) -> BundleInfo:
    """Only reads, and takes no lock."""
    layout, files = read_layout(find_bundle(source))
    remote = is_remote(layout.stamp)
    return BundleInfo(
        bundle=layout.folder,
        stamp=layout.stamp,
        is_remote=remote,
        stamp_resolves=None if remote else os.path.isdir(layout.stamp),  # noqa: PTH112 - never raises
        colocated_exists=(layout.folder / PARQUET_NAME).is_dir(),
        data_files=len(files),
        target=layout.path if layout.is_stale else None,
        will_write=layout.is_stale,
        verdict=f"{layout.kind}: {_VERDICTS[layout.kind]}",
    )


def read_current_data_path(source: str | Path | None = None) -> str:
    """The stamp, verbatim. Takes the bundle's folder or its lake.ducklake."""
    with open_catalog(find_bundle(source) / CATALOG_NAME) as catalog:
        return catalog.stamp


def normalize_lake_data_path(
    lake_path: str | Path,
    target_data_path: str | Path,
    *,
    scratch_dir: Path | None = None,
    force: bool = False,
) -> Path:
    """Make `target_data_path` the stamp, and return the catalog that carries it.

    A stamp that matches is left alone, with no lock taken. With `scratch_dir`, a copy of the catalog in that
    folder is rewritten instead. `force` lets a remote stamp become a local one, and lets a copy take over
    the outside data of a lake that is gone.
    """
    folder = find_bundle(lake_path)
    file, target = folder / CATALOG_NAME, as_stamp(target_data_path, folder)
    with open_catalog(file) as catalog:
        stamp, binding = catalog.stamp, catalog.binding
    if stamp == target and (not force or binding == binding_for(folder, target)):
        return file
    if is_remote(stamp) and not is_remote(target) and not force:
        raise BundleDataPathError(
            f"The stamp {stamp} is the only record of where the data of {folder} is, and a local path would "
            "discard it. Pass --force (force=True) if the files really are local now."
        )
    if scratch_dir is not None and not same_folder(Path(scratch_dir), folder):
        if (Path(scratch_dir) / PARQUET_NAME).exists():
            raise UsageError(f"{scratch_dir} holds a lake of its own. Give an empty folder as scratch_dir.")
        file = copy_catalog(file, Path(scratch_dir).resolve())
    restamp(file.parent, target, force=force)
    return file


def restamp(folder: Path, stamp: str, *, force: bool = False) -> None:
    require_writable(folder)
    with writing(Location.of_bundle(folder)), open_catalog(folder / CATALOG_NAME, write=True) as catalog:
        layout = judge(folder, catalog)
        # Another name for the same files, such as a link that came with a copy, does not change whose they are.
        owner = not force and same_folder(Path(stamp), Path(layout.path)) and layout.owner(layout.path)
        catalog.restamp(stamp, Binding(stamp, owner, "") if owner else binding_for(folder, stamp))


def attach_command(source: str | Path | None = None) -> str:
    """SQL that opens the bundle, read-only, in any DuckDB."""
    layout, _ = read_layout(find_bundle(source))
    layout.require_data()
    override = f", DATA_PATH {literal(layout.path)}, OVERRIDE_DATA_PATH true" if layout.is_stale else ""
    catalog = literal(f"ducklake:sqlite:{(layout.folder / CATALOG_NAME).as_posix()}")
    return f"ATTACH {catalog} AS lake (READ_ONLY{override}); USE lake;"


def as_stamp(typed: str | Path, folder: Path) -> str:
    """A place as DuckLake records it: absolute, with a closing slash."""
    text = str(typed).strip().strip('"')  # cmd leaves a quote after a closing backslash
    if not text:
        raise UsageError("The data path is empty. Give a folder, or an address such as s3://bucket/parquet/.")
    if text.lower().startswith("file://"):
        text = url2pathname(urlsplit(text).path)
    if is_remote(text):
        scheme, rest = text.split("://", 1)
        if "?" in rest or ":" in rest.split("/")[0].rpartition("@")[0]:
            raise UsageError(
                "That address carries a key or a token, which would be shipped with the bundle. Give the bare "
                "address, and set the key in the environment (docs/bundles.md)."
            )
        return f"{scheme.lower()}://{rest.rstrip('/')}/"
    path = Path(text).expanduser().resolve()
    if same_folder(path, folder / PARQUET_NAME):
        return own_stamp(folder)
    return path.as_posix().rstrip("/") + "/"
