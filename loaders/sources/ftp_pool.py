"""A few FTP sessions, reused between files and shared between threads."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from loaders.sources.ftp_connection import FtpConnection, ReplyError
from loaders.sources.retry import POLL_SECONDS

MAX_CONNECTIONS = 6
# Routers forget idle connections without telling, and finding out costs a whole timeout.
MAX_IDLE_SECONDS = 30.0
CROWDED_SECONDS = 30.0


class FtpPool:
    def __init__(self, host: str, port: int, timeout: float) -> None:
        self._host, self._port, self._timeout = host, port, timeout
        self._idle: list[FtpConnection] = []
        self._busy: set[FtpConnection] = set()
        self._changed = threading.Condition()
        self._crowded_until = 0.0
        self._closed = False

    @contextmanager
    def lease(self, check: Callable[[], None]) -> Iterator[FtpConnection]:
        """A logged-in session. `check` raises to end the wait for one."""
        connection = self._acquire(check)
        try:
            check()
            yield connection
        finally:
            self._release(connection)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            for connection in self._busy:
                connection.abort()
            while self._idle:
                self._idle.pop().close()

    def _acquire(self, check: Callable[[], None]) -> FtpConnection:
        while True:
            connection = self._take(check)
            try:
                if not connection.logged_in:
                    connection.login()
                return connection
            except BaseException as error:
                self._release(connection)
                if not (isinstance(error, ReplyError) and self._share_instead()):
                    raise

    def _share_instead(self) -> bool:
        """A server that turns away one more session can still be used through those it let in."""
        with self._changed:
            if not (self._idle or any(connection.logged_in for connection in self._busy)):
                return False
            self._crowded_until = time.monotonic() + CROWDED_SECONDS
            return True

    def _take(self, check: Callable[[], None]) -> FtpConnection:
        with self._changed:
            while True:
                check()
                now = time.monotonic()
                while self._idle and now - (self._idle[0].idle_since or now) > MAX_IDLE_SECONDS:
                    self._idle.pop(0).close()
                if self._idle:
                    connection = self._idle.pop()
                elif len(self._busy) < (1 if now < self._crowded_until else MAX_CONNECTIONS):
                    connection = FtpConnection(self._host, self._port, self._timeout)
                else:
                    self._changed.wait(POLL_SECONDS)
                    continue
                self._busy.add(connection)
                return connection

    def _release(self, connection: FtpConnection) -> None:
        with self._changed:
            self._busy.discard(connection)
            if connection.logged_in and connection.in_step and not self._closed:
                connection.idle_since = time.monotonic()
                self._idle.append(connection)
            else:
                connection.close()
            self._changed.notify()
