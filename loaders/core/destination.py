"""Where a result goes: never over a file by surprise, and never half written."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from loaders.core.errors import SuslakeError, UsageError
from loaders.core.files import rename


def require_free(path: Path, force: bool, lake: Path, *, ours: str | None = None) -> None:
    """A file with the text `ours` near its start is one that suslake wrote and may write again."""
    if path.resolve().is_relative_to(lake):
        raise UsageError(f"{path} is inside the lake's own folder. Choose another place.")
    if not path.exists():
        return
    if not path.is_file():
        raise UsageError(f"{path} is not a file. Give the name of the file to write.")
    if ours and not force:
        with path.open("rb") as file:
            force = ours.encode() in file.read(500)
    if not force:
        raise UsageError(f"{path} already exists. Add --force to replace it.")


@contextmanager
def drafts_beside(path: Path) -> Iterator[Path]:
    """A scratch folder on the same disk, so that a finished file takes its place by a rename."""
    # Not tempfile's: on Windows its files would keep the folder's owner-only permissions.
    folder = path.parent.resolve() / f".suslake-{uuid.uuid4().hex[:12]}"
    try:
        folder.mkdir(parents=True)
    except OSError as error:
        raise SuslakeError(f"Cannot write in {path.parent}: {error.strerror}.") from None
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def put_in_place(draft: Path, path: Path) -> None:
    try:
        rename(draft, path)
    except PermissionError:
        raise SuslakeError(f"Cannot replace {path}. If it is open in another program, close it.") from None
