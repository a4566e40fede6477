"""A file as a source lists it, and the one spelling of server paths."""

import posixpath
from dataclasses import dataclass
from datetime import datetime

PUBLIC_ROOT = "/dissemin/publicos"


@dataclass(frozen=True)
class RemoteFile:
    """`path` starts at the server's root. `modified` is naive, on the source's own clock."""

    path: str
    size: int | None
    modified: datetime | None

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


def server_path(path: str) -> str:
    """Absolute, with forward slashes and no way above the root."""
    return posixpath.normpath("/" + path.replace("\\", "/").lstrip("/"))


def path_parts(path: str) -> list[str]:
    return [part for part in server_path(path).split("/") if part]
