"""bundle.manifest.json: who published the bundle, and the SHA-256 of each of its files."""

import hashlib
import json
import os
import re
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from loaders.core.errors import SuslakeError
from loaders.core.files import replacing
from loaders.core.places import CATALOG_NAME, MANIFEST_NAME

MANIFEST_FORMAT = 1
SECTION_FORMAT = 1
MAX_BYTES = 128 * 1024 * 1024

_SIDECARS = {
    MANIFEST_NAME,
    *(CATALOG_NAME + ending for ending in (".writer.lock", ".dbt.lock", "-shm", "-wal")),
}
# What file managers leave in any folder that they show or archive.
_LITTER = re.compile(r"\.DS_Store|\._.*|Thumbs\.db|desktop\.ini", re.I)

Manifest = dict[str, Any]


@dataclass(frozen=True)
class Producer:
    name: str
    version: str


def list_files(folder: Path) -> list[str]:
    """Links to folders are listed as they are, and not entered. An empty lock or log is no part of a bundle."""
    names = []
    for parent, folders, files in os.walk(folder):
        links = [name for name in folders if Path(parent, name).is_symlink()]
        names += [Path(parent, name) for name in (*files, *links) if not _LITTER.fullmatch(name)]
    listed = {path.relative_to(folder).as_posix() for path in names}
    unread = {MANIFEST_NAME, f"{CATALOG_NAME}-shm"}
    ignored = {name for name in listed & _SIDECARS if name in unread or not (folder / name).lstat().st_size}
    return sorted(listed - ignored)


def stays_inside(folder: Path, name: str) -> bool:
    """On any system: a backslash or a drive letter leaves the folder on Windows."""
    if re.search(r"[\\:\x00]", name) or any(part in ("", ".", "..") for part in name.split("/")):
        return False
    try:
        return (folder / name).resolve().is_relative_to(folder)
    except (OSError, RuntimeError, ValueError):
        return False


def describe_files(folder: Path, names: Iterable[str]) -> dict[str, dict[str, Any]]:
    def describe(name: str) -> tuple[str, dict[str, Any]]:
        with (folder / name).open("rb") as file:
            return name, {"sha256": hashlib.file_digest(file, "sha256").hexdigest(), "bytes": file.tell()}

    with ThreadPoolExecutor(4) as pool:
        return dict(pool.map(describe, names))


def write_manifest(folder: Path, manifest: Manifest) -> None:
    with replacing(folder / MANIFEST_NAME) as draft:
        draft.write_bytes(sealed(manifest))


def sealed(manifest: Manifest) -> bytes:
    """Its bytes, closed by their own checksum: nothing else lists the manifest."""
    body = {key: value for key, value in manifest.items() if key != "sha256"}
    digest = hashlib.sha256(json.dumps(body).encode()).hexdigest()
    return json.dumps(body | {"sha256": digest}, indent=2).encode() + b"\n"


def read_manifest(folder: Path) -> tuple[Manifest, bool]:
    try:
        with (folder / MANIFEST_NAME).open("rb") as file:
            return parse_manifest(file.read(MAX_BYTES + 1))
    except FileNotFoundError:
        raise SuslakeError("is missing, so this is not a published bundle. Run: suslake bundle publish") from None
    except OSError as error:
        raise SuslakeError(f"cannot be read: {error}") from None


def parse_manifest(raw: bytes) -> tuple[Manifest, bool]:
    """The manifest, and whether it is byte for byte as it was written."""
    try:
        if len(raw) > MAX_BYTES:
            raise ValueError(f"it is larger than {MAX_BYTES:,} bytes")
        manifest = json.loads(raw)
        formats = (manifest["format"], manifest["suslake"]["format"])
        if formats != (MANIFEST_FORMAT, SECTION_FORMAT):
            raise SuslakeError(f"has the formats {formats}, which this suslake does not know. Upgrade suslake.")
        _require_shape(manifest)
        return manifest, raw == sealed(manifest)
    except (ValueError, RecursionError) as error:
        raise SuslakeError(f"cannot be read: {error}") from None
    except (KeyError, TypeError, AttributeError) as error:
        raise SuslakeError(f"is not a bundle's manifest: a field is missing or wrong ({error})") from None


def _require_shape(manifest: Manifest) -> None:
    section = manifest["suslake"]
    fields = [(manifest["token"], str), (section["datasets"], int), (section["search"], dict | None)]
    fields += [(entry["sha256"], str) for entry in manifest["files"].values()]
    fields += [(entry["rows"], int) for entry in section["tables"].values()]
    for value, expected in fields:
        if not isinstance(value, expected):
            raise TypeError(repr(value)[:40])
