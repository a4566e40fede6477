"""The memory that all conversions in a process share: a fixed number of slots, one per run of records."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from loaders.core.errors import CancelledError
from loaders.formats.columns import Bytes

_CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
# One file's decoder cannot feed more threads than this.
SLOTS = min(_CORES, 8)

_free = threading.Semaphore(SLOTS)
_lock = threading.Lock()
_held = 0
# Kept while any slot is held, because clearing fresh pages for each run costs a tenth of the time.
_spare: list[Bytes] = []


@contextmanager
def slot(size: int, cancel: threading.Event) -> Iterator[Bytes]:
    """Wait for a slot, and lend a buffer of `size` bytes. Any thread may leave the context."""
    global _held
    while not _free.acquire(timeout=0.1):
        if cancel.is_set():
            raise CancelledError
    with _lock:
        _held += 1
        buffer = _spare.pop() if _spare else np.empty(0, np.uint8)
    try:
        if cancel.is_set():
            raise CancelledError
        if len(buffer) < size:
            buffer = np.empty(size, np.uint8)
        yield buffer[:size]
    finally:
        with _lock:
            _held -= 1
            _spare.append(buffer)
            if not _held:
                _spare.clear()
        _free.release()
