"""One anonymous FTP session, whose every network failure comes out as a TransientError."""

import ftplib
import re
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from loaders.sources.download import CHUNK_BYTES
from loaders.sources.hosts import keep_alive, shut
from loaders.sources.retry import POLL_SECONDS, Fault, GaveUpError, TransientError


class ReplyError(TransientError):
    """The server said no, and the session is still in step."""

    def __init__(self, reply: str) -> None:
        printable = "".join(char if char.isprintable() else " " for char in reply[:200])
        super().__init__(f'the server answered "{printable.strip()}"')
        self.code = reply[:3]

    @property
    def unsupported(self) -> bool:
        return self.code in ("500", "501", "502", "504")


class FtpConnection:
    def __init__(self, host: str, port: int, timeout: float) -> None:
        self._host, self._port, self._timeout = host, port, timeout
        self._ftp = ftplib.FTP(timeout=timeout, encoding="latin-1")
        self._data: socket.socket | None = None
        self._peer = host
        self.logged_in = False
        # False while a reply is owed or after a network fault: the session cannot be used again.
        self.in_step = True
        # Set while the session rests in the pool, until it has answered again.
        self.idle_since: float | None = None

    def login(self) -> None:
        try:
            with self._network():
                self._ftp.connect(self._host, self._port)
                if self._ftp.sock is not None:
                    self._ftp.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    keep_alive(self._ftp.sock)
                    self._peer = self._ftp.sock.getpeername()[0]
                self._ftp.login()
                self._ftp.voidcmd("TYPE I")
        except TransientError as error:
            error.fault = Fault.UNREACHABLE
            raise
        self.logged_in = True

    def command(self, line: str) -> str:
        if any(not " " <= char <= "\xff" for char in line):
            raise GaveUpError("the path has characters that FTP cannot carry")
        with self._network():
            reply = self._ftp.sendcmd(line)
        self.idle_since = None
        return reply

    def ask(self, line: str) -> str | None:
        """The value in the reply, or None from a server that lacks the command."""
        try:
            return self.command(line)[4:].strip()
        except ReplyError as error:
            if error.unsupported:
                return None
            raise

    def size(self, path: str) -> int | None:
        value = self.ask(f"SIZE {path}") or ""
        return int(value) if value.isdecimal() and len(value) <= 20 else None

    def transfer(self, line: str, sink: Callable[[bytes], None], check: Callable[[], None], offset: int = 0) -> None:
        """Run LIST or RETR into `sink`. `check` raises to end the wait for data."""
        with self._open_data_port() as data:
            self._data = data
            check()
            if offset:
                self.command(f"REST {offset}")
            reply = self.command(line)
            self.in_step = False
            while chunk := self._read(data, check):
                sink(chunk)
        check()
        if reply.startswith("1"):
            with self._network():
                self._ftp.voidresp()
        self.in_step = True

    def abort(self) -> None:
        shut(self._data)
        shut(self._ftp.sock)

    def close(self) -> None:
        with suppress(OSError):
            self._ftp.close()

    def _open_data_port(self) -> socket.socket:
        # The host in a PASV reply is ignored: behind NAT it is wrong, and it could point anywhere.
        ipv6 = ":" in self._peer
        reply = self.command("EPSV" if ipv6 else "PASV")
        try:
            with self._network():
                port = _passive_port(reply, ipv6)
                data = socket.create_connection((self._peer, port), self._timeout)
        except TransientError as error:
            cause = f"login works but the data port does not, as behind some firewalls: {error}"
            raise TransientError(cause, Fault.UNREACHABLE) from error
        data.settimeout(min(POLL_SECONDS, self._timeout))
        return data

    def _read(self, data: socket.socket, check: Callable[[], None]) -> bytes:
        deadline = time.monotonic() + self._timeout
        with self._network():
            while True:
                check()
                try:
                    return data.recv(CHUNK_BYTES)
                except TimeoutError:
                    if time.monotonic() >= deadline:
                        raise

    @contextmanager
    def _network(self) -> Iterator[None]:
        try:
            yield
        except (ftplib.error_temp, ftplib.error_perm) as error:
            refusal = ReplyError(str(error))
            if refusal.code in ("421", "530"):
                self._broken(refusal)
            self.idle_since = None
            raise refusal from error
        except TimeoutError as error:
            silence = TransientError(f"the server was silent for {self._timeout:g} s", Fault.SILENT)
            raise self._broken(silence) from error
        except EOFError as error:
            raise self._broken(TransientError("the server closed the connection")) from error
        except OSError as error:
            raise self._broken(TransientError(error.strerror or str(error))) from error
        except ftplib.Error as error:
            raise self._broken(TransientError(f"the reply is not FTP: {str(error)[:80]!r}")) from error

    def _broken(self, error: TransientError) -> TransientError:
        self.in_step = False
        if self.idle_since is not None:
            error.fault = Fault.STALE
        return error


def _passive_port(reply: str, ipv6: bool) -> int:
    if ipv6 and (match := re.search(r"\|\|\|(\d{1,5})\|", reply)):
        port = int(match[1])
    elif match := re.search(r"(?:\d+, ?){4}(\d{1,3}), ?(\d{1,3})", reply):
        port = int(match[1]) * 256 + int(match[2])
    else:
        port = 0
    if not 0 < port < 65536:
        raise ftplib.error_proto(reply)
    return port
