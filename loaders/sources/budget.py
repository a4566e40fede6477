"""A cap on the bytes that are downloaded and not yet consumed."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from loaders.core.errors import CancelledError, ScopeError
from loaders.sources.retry import POLL_SECONDS


class ByteBudget:
    """Grants reservations in order of arrival, so that small files cannot starve a large one."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._reserved = 0
        self._queue: deque[object] = deque()
        self._changed = threading.Condition()

    @property
    def reserved(self) -> int:
        return self._reserved

    @property
    def waiting(self) -> int:
        return len(self._queue)

    @contextmanager
    def reserve(self, size: int, cancel: threading.Event) -> Iterator[None]:
        if size > self.limit:
            raise ScopeError(
                "fetch_failed",
                f"the files need {size} bytes at once and the budget is {self.limit}. "
                "Raise --max-inflight-bytes (max_inflight_bytes in Python).",
            )
        self._take(size, cancel)
        try:
            yield
        finally:
            with self._changed:
                self._reserved -= size
                self._changed.notify_all()

    def _take(self, size: int, cancel: threading.Event) -> None:
        ticket = object()
        with self._changed:
            self._queue.append(ticket)
            try:
                while not cancel.is_set():
                    if self._queue[0] is ticket and self._reserved + size <= self.limit:
                        self._reserved += size
                        return
                    self._changed.wait(POLL_SECONDS)
                raise CancelledError
            finally:
                self._queue.remove(ticket)
                self._changed.notify_all()
