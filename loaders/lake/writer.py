"""The lake, open for maintenance."""

from pathlib import Path
from typing import Self

from loaders.lake.locking import WriterLock
from loaders.lake.reader import LakeReader
from loaders.places import Places


class Lake(LakeReader):
    """A reader that also holds the writer lock until it is closed. It creates the lake if there is none."""

    def __init__(self, target: str | Path | None = None) -> None:
        self.places = Places.resolve(target)
        self._lock = WriterLock(self.places).acquire()
        self._open(read_only=False)

    @classmethod
    def local(cls, target: str | Path | None = None) -> Self:
        """Open the lake under `target`, or `SUSLAKE_DIR`. Raises WriterBusyError at once if it is taken."""
        return cls(target)

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._lock.release()
