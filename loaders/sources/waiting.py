"""Waiting for the network in the open: the user sees what is awaited, and Ctrl-C gets through."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

T = TypeVar("T")

FIRST_NOTICE_SECONDS = 5.0
_SECONDS_BETWEEN_NOTICES = 30.0


def in_worker(work: Callable[[], T], what: Callable[[], str]) -> T:
    """On Windows, Ctrl-C interrupts neither `connect` nor `recv`, but only a timed wait in the main thread."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    # A daemon, and no pool: a socket that is still connecting must not keep the process alive.
    threading.Thread(target=run, daemon=True).start()
    started, notice_at = time.monotonic(), FIRST_NOTICE_SECONDS
    while wait([future], timeout=0.2).not_done:
        if (waited := time.monotonic() - started) >= notice_at:
            notice_at += _SECONDS_BETWEEN_NOTICES
            logging.getLogger("suslake").warning(f"Waiting for {what()} ({waited:.0f} s so far).")
    return future.result()
