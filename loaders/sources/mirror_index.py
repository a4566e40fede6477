"""The mirror's list of its own paths: one per line, folders among them, and a closing count."""

import posixpath
import re

from loaders.core.text import decode
from loaders.sources.remote_file import PUBLIC_ROOT, server_path

INDEX_NAME = "rclone_datasus_full_path.txt"
CLOSING_COUNT = re.compile(r"(\d{1,12}) director(?:y|ies)(?:, (\d{1,12}) files?)?")
UNUSABLE_KEY = re.compile(r"[\\\x00-\x1f]|//|/\.\.?(/|$)")
LONGEST_KEY = 1024


def mirror_key(path: str) -> str:
    """The mirror's root is the server's /dissemin/publicos."""
    path = server_path(path)
    if f"{path}/".lower().startswith(f"{PUBLIC_ROOT}/"):
        return path[len(PUBLIC_ROOT) :] or "/"
    return path


class MirrorIndex:
    """Finds keys in any case, as the FTP server does, and gives them in the mirror's own."""

    def __init__(self, data: bytes) -> None:
        # Lower-cased folder, then file name, to the folder as the mirror spells it.
        self._folders: dict[str, dict[str, str]] = {"/": {}}
        self.paths = 0
        self.counted: int | None = None  # what the closing line says, where there is one
        for raw in decode(data).splitlines():
            line = raw.strip()
            if count := CLOSING_COUNT.fullmatch(line):
                self.counted = int(count[1]) + int(count[2] or 0)
                continue
            self.paths += bool(line)
            key = "/" + line.removeprefix("./").lstrip("/")
            if len(key) > LONGEST_KEY or UNUSABLE_KEY.search(key):
                continue
            folder, _, name = key.rpartition("/")
            files = self._add_folder(folder.lower() or "/")
            if name:
                files[name] = folder

    @property
    def empty(self) -> bool:
        return self._folders == {"/": {}}

    def names(self, folder: str) -> list[str] | None:
        """The files of a folder, or None when the mirror has nothing in it."""
        folder = mirror_key(folder).lower()
        files = self._folders.get(folder)
        if files is None:
            return None
        return [name for name in files if posixpath.join(folder, name.lower()) not in self._folders]

    def key(self, path: str) -> str:
        folder, name = posixpath.split(mirror_key(path))
        files = self._folders.get(folder.lower(), {})
        if name not in files:
            name = next((known for known in files if known.lower() == name.lower()), name)
        return f"{files.get(name, folder.rstrip('/'))}/{name}"

    def _add_folder(self, folder: str) -> dict[str, str]:
        ancestor = folder
        while ancestor not in self._folders:
            self._folders[ancestor] = {}
            ancestor = posixpath.dirname(ancestor)
        return self._folders[folder]
