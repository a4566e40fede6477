"""What a bundle's folder holds, and how to find it from what a user typed."""

import os
import re
from pathlib import Path

from loaders.core.errors import SuslakeError, UsageError
from loaders.core.places import CATALOG_NAME, MANIFEST_NAME, Places
from loaders.lake.location import Location
from loaders.lake.storage import is_remote


def find_bundle(source: str | Path | None) -> Path:
    """Takes the folder, its catalog or manifest, or the SUSLAKE_DIR above it. None is the working lake."""
    if source is None and Location.resolve().shared:
        raise UsageError(
            "The working lake is shared, so it is no folder. Name a bundle, or make one with "
            "`suslake bundle publish --to DIR`."
        )
    if is_remote(str(source)):
        raise UsageError("This needs the bundle's folder, and not an address. Copy it here, or all of it but parquet/.")
    path = Places.resolve().lake if source is None else Path(source).expanduser()
    path = (path.parent if path.name in (CATALOG_NAME, MANIFEST_NAME) else path).resolve()
    for folder in (path, path / "lake"):
        if (folder / CATALOG_NAME).is_file() or (folder / MANIFEST_NAME).is_file():
            return folder.resolve()
    if path.is_file():
        raise SuslakeError(f"{path} is a file. Unpack it if it is an archive, and name the bundle's folder.")
    if not path.exists() and re.match(r"(localhost|[\w-]+(\.[\w-]+)+)(:\d+)?/", str(source)):
        raise UsageError(f"There is no folder {source}. If it is an address, start it with https:// or http://.")
    inner = sorted(path.glob(f"*/{CATALOG_NAME}"))
    remedy = f"Did you mean {inner[0].parent}?" if inner else "Name a bundle's folder, or import a dataset first."
    raise SuslakeError(f"There is no {CATALOG_NAME} in {path}. {remedy}")


def is_writable(folder: Path) -> bool:
    return os.access(folder, os.W_OK)


def require_writable(folder: Path) -> None:
    if not is_writable(folder):
        raise SuslakeError(f"{folder} is read-only. Copy the bundle to a folder that you can write.")
