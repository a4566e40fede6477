"""One writer at a time: a cooperative lock beside the catalog, which the system frees when its holder dies."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from loaders.errors import WriterBusyError
from loaders.lake.shared_catalog import is_shared
from loaders.places import Places

__all__ = ["WriterBusyError", "WriterLock", "writing"]

# Names the catalog whose lock the parent of this dbt process holds.
DELEGATED = "SUSLAKE_LOCK_DELEGATED"

_holders: dict[Path, int] = {}


class WriterLock:
    """An import holds `.writer.lock` and its dbt holds `.dbt.lock`, so either one alone keeps others out."""

    def __init__(self, places: Places) -> None:
        self.catalog = places.catalog.resolve()
        self._is_bundle = places.bundle is not None
        self._writer = FileLock(f"{self.catalog}.writer.lock", thread_local=False)
        self._delegate = FileLock(f"{self.catalog}.dbt.lock", thread_local=False)

    def acquire(self) -> Self:
        if is_shared() and not self._is_bundle:  # its writers meet in the catalog: see the `transaction` macro
            return self
        self.catalog.parent.mkdir(parents=True, exist_ok=True)
        try:
            if os.environ.get(DELEGATED) == str(self.catalog):
                self._delegate.acquire(timeout=0)
                return self
            self._writer.acquire(timeout=0)
            # The dbt of a killed import takes a moment to notice and exit.
            self._delegate.acquire(timeout=5)
            self._delegate.release()
        except Timeout:
            self.release()
            raise WriterBusyError(
                f"Another writer is using the lake at {self.catalog.parent} (WriterBusyError). "
                "Wait for that import, dbt command or open Lake to finish. Reading works meanwhile."
            ) from None
        _holders[self.catalog] = threading.get_ident()
        return self

    def release(self) -> None:
        if self._writer.is_locked:
            _holders.pop(self.catalog, None)
        self._writer.release()
        self._delegate.release()


@contextmanager
def writing(places: Places) -> Iterator[None]:
    """Hold the lock, or work under the one that this thread's open `Lake` holds."""
    lock = WriterLock(places)
    if _holders.get(lock.catalog) != threading.get_ident():
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
