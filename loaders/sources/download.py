"""The local side of one download: the bytes held so far, and the limits they must respect."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from loaders.core.errors import CancelledError, ScopeError
from loaders.sources.remote_file import RemoteFile

CHUNK_BYTES = 256 * 1024


class SurplusError(Exception):
    """More bytes arrived than the listing announced. What was held has been discarded."""


def too_large(file: RemoteFile, size: str, max_bytes: int) -> ScopeError:
    return ScopeError(
        "fetch_failed",
        f"{file.name} has {size} bytes and the limit is {max_bytes}. "
        "Raise --max-payload-bytes (max_payload_bytes in Python).",
    )


class Download:
    def __init__(
        self,
        file: RemoteFile,
        target: Path,
        max_bytes: int,
        on_bytes: Callable[[int], None],
        cancel: threading.Event,
    ) -> None:
        self.file = file
        self.cancel = cancel
        # The server's mark (MDTM, ETag) of the edition that the held bytes belong to.
        self.edition: str | None = None
        self.attempts = 0
        self._max_bytes = max_bytes
        self._on_bytes = on_bytes
        self._target = target
        self._existed = target.exists()
        self._output: BinaryIO | None = None
        self.held = target.stat().st_size if self._existed else 0
        if self.held and (file.size is None or self.held > file.size):
            self.restart()
        self.most_held = self.held
        # Whether the held bytes start with some that an earlier run left.
        self.inherited = self.held > 0

    @property
    def complete(self) -> bool:
        return self.held == self.file.size

    @property
    def already_done(self) -> bool:
        return self._existed and self.complete

    def append(self, chunk: bytes) -> None:
        if self.cancel.is_set():
            raise CancelledError
        total = self.held + len(chunk)
        if total > self._max_bytes:
            self.restart()
            raise too_large(self.file, f"at least {total}", self._max_bytes)
        if self.file.size is not None and total > self.file.size:
            self.restart()
            raise SurplusError
        if self._output is None:
            self._output = self._target.open("ab")
        self._output.write(chunk)
        self._output.flush()
        self.held = total
        self.most_held = max(self.most_held, total)
        self._on_bytes(total)

    def restart(self) -> None:
        self.close()
        self._target.unlink(missing_ok=True)
        self.held = 0
        self.inherited = False

    def changed(self, detail: str) -> ScopeError:
        """Discard what is held, since it belongs to another edition, and build the error to raise."""
        self.restart()
        return ScopeError(
            "source_changed",
            f"{self.file.name} changed at the source after it was listed: {detail}. Run the command again.",
        )

    def require_size(self, size: int | None) -> None:
        if size is not None and self.file.size is not None and size != self.file.size:
            raise self.changed(f"it had {self.file.size} bytes and now has {size}")

    def finish(self) -> None:
        if not self.held:
            self._target.touch()

    def close(self) -> None:
        output, self._output = self._output, None
        if output is not None:
            output.close()
