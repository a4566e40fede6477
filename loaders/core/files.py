"""File operations that staging and the lake share."""

import errno
import hashlib
import json
import os
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

RENAME_WAIT_SECONDS = 10.0
# Windows' codes for access denied, a sharing violation and a lock violation.
_HELD = (5, 32, 33)


class FileHeldError(PermissionError):
    """Another program did not let go of a file in time."""


def rename(source: Path, target: Path) -> None:
    """Replaces a file at `target`. Windows refuses while a virus scanner or an indexer has either open, so it waits."""
    deadline, pause = time.monotonic() + RENAME_WAIT_SECONDS, 0.01
    while True:
        try:
            source.replace(target)
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _HELD:
                raise
            if time.monotonic() >= deadline:
                remedy = "Close it, or have the virus scanner leave that folder alone, and run this again"
                raise FileHeldError(errno.EACCES, f"another program holds {target}. {remedy}") from None
        time.sleep(pause)
        pause = min(2 * pause, 0.5)


def write_json(path: Path, value: object) -> None:
    """The file is never seen half written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex[:12]}.tmp")
    try:
        draft.write_text(json.dumps(value, default=str), encoding="utf-8")
        rename(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def link_or_copy(source: Path, target: Path) -> None:
    try:
        os.link(source, target)
    except OSError:  # another drive, or a file system without links
        shutil.copyfile(source, target)


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A draft, file or folder, that takes the target's place only once it is complete."""
    scratch = target.with_name(f".draft-{uuid.uuid4().hex[:12]}")
    scratch.mkdir(parents=True)
    try:
        yield scratch / target.name
        if target.is_dir():
            rename(target, scratch / "old")
        try:
            rename(scratch / target.name, target)
        except OSError:
            if (scratch / "old").is_dir():
                rename(scratch / "old", target)
            raise
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
