"""A loopback FTP server that answers like IIS and misbehaves on request.

with FtpServer(root) as server:
    server.fail("DOAC2019.dbc", drop=5000, times=2)
    open_source(server.address)
"""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pyftpdlib.authorizers import DummyAuthorizer
from pyftpdlib.filesystems import AbstractedFS
from pyftpdlib.handlers import FTPHandler
from pyftpdlib.ioloop import IOLoop
from pyftpdlib.servers import FTPServer

# With a handler of its own, pyftpdlib leaves the process's logging alone.
logging.getLogger("pyftpdlib").addHandler(logging.NullHandler())
logging.getLogger("pyftpdlib").setLevel(logging.ERROR)

LIST_CLOCK_OFFSET = -3 * 3600


@dataclass
class Fault:
    """What goes wrong with a request. Byte counts start where that transfer starts."""

    drop: int | None = None  # send this many bytes, then hang up
    stall: int | None = None  # send this many bytes, then fall silent
    short: int | None = None  # send this many bytes, then report success
    reply: str | int | None = None  # refuse with this FTP reply or HTTP status
    delay: float = 0  # seconds before answering
    callback: Callable[[], object] | None = None  # runs in the server, before it reads the file
    lines: int | None = None  # a listing only: send this many whole lines
    body: bytes | None = None  # send this in place of the content
    times: int | None = 1  # None is every time

    def cut(self, data):
        data = data if self.body is None else self.body
        if self.lines is not None:
            data = b"".join(data.splitlines(keepends=True)[: self.lines])
        return data[: next((n for n in (self.drop, self.stall, self.short) if n is not None), None)]


class Faults:
    """Faults queued by name, in any case. "*" stands for every name."""

    def __init__(self):
        self._queues = {}
        self._lock = threading.Lock()

    def add(self, name, **fault):
        with self._lock:
            self._queues.setdefault(name.lower(), []).append(Fault(**fault))

    def clear(self):
        with self._lock:
            self._queues.clear()

    def take(self, name):
        with self._lock:
            queue = self._queues.get(name.lower()) or self._queues.get("*")
            if not queue:
                return None
            fault = queue[0]
            if fault.times is not None:
                fault.times -= 1
                if fault.times <= 0:
                    queue.pop(0)
        if fault.callback:
            fault.callback()
        return fault


def dos_line(path):
    status = path.stat()
    stamp = time.gmtime(status.st_mtime + LIST_CLOCK_OFFSET)
    clock = time.strftime("%m-%d-%y  %I:%M", stamp) + ("AM" if stamp.tm_hour < 12 else "PM")
    size = "<DIR>".center(19).ljust(21) if path.is_dir() else str(status.st_size).rjust(21)
    return f"{clock}{size} {path.name}\r\n".encode("latin-1", "replace")


class CaseBlindFiles(AbstractedFS):
    def ftp2fs(self, ftppath):
        local = Path(self.root)
        for part in self.ftpnorm(ftppath).strip("/").split("/"):
            if not (local / part).exists() and local.is_dir():
                part = {child.name.lower(): child.name for child in local.iterdir()}.get(part.lower(), part)
            local /= part
        return str(local)

    def validpath(self, path):
        # ftp2fs cannot leave the root, and links out of it let a test serve real files.
        return True


class Session(FTPHandler):
    owner = None
    banner = "Microsoft FTP Service"
    abstracted_fs = CaseBlindFiles
    encoding = "latin-1"
    auth_failed_timeout = 0
    hang_up = False

    def on_connect(self):
        self.owner.sessions.add(self)
        self.owner.connections += 1
        self.owner.peak_connections = max(self.owner.peak_connections, len(self.owner.sessions))

    def close(self):
        self.owner.sessions.discard(self)
        super().close()

    def pre_process_command(self, line, cmd, arg):
        self.owner.commands.append(cmd)
        if cmd in self.owner.unsupported:
            self.respond("500 Command not understood.")
        elif fault := self.owner.command_faults.take(cmd):
            self.respond(fault.reply)
        else:
            super().pre_process_command(line, cmd, arg)

    def ftp_PASS(self, line):
        admitted = sum(session.authenticated for session in self.owner.sessions)
        if self.owner.max_logins is not None and admitted >= self.owner.max_logins:
            self.respond("530 Too many clients.")
        else:
            super().ftp_PASS(line)

    def ftp_CWD(self, path):
        # The stock command changes the directory of the whole test process.
        if Path(path).is_dir():
            self.fs.cwd = self.server_path(path)
            self.respond("250 CWD command successful.")
        else:
            self.respond("550 The system cannot find the file specified.")

    def ftp_LIST(self, path):
        local, remote = Path(path), self.server_path(path)
        self.owner.listed.append(remote)
        fault = self.owner.listing_faults.take(remote) or Fault()
        entries = sorted(local.iterdir()) if local.is_dir() else [local]
        self.misbehave(fault, lambda: b"".join(map(dos_line, entries)))

    def ftp_RETR(self, file):
        local, offset = Path(file), self._restart_position
        self.owner.retrieved.append(local.name)
        self.owner.offsets.append(offset)
        fault = self.owner.file_faults.take(local.name)
        if fault is None:
            super().ftp_RETR(file)
        else:
            self._restart_position = 0
            self.misbehave(fault, lambda: local.read_bytes()[offset:])

    def server_path(self, path):
        return "/" + "/".join(Path(path).relative_to(self.fs.root).parts)

    def misbehave(self, fault, read):
        if fault.delay:
            self.call_later(fault.delay, self.answer, fault, read)
        else:
            self.answer(fault, read)

    def answer(self, fault, read):
        if fault.reply:
            self.respond(fault.reply)
            return
        try:
            data = fault.cut(read())
        except OSError:
            self.respond("550 The system cannot find the file specified.")
            return
        if fault.stall is None:
            self.hang_up = fault.drop is not None
            self.push_dtp_data(data, cmd="RETR")
        else:
            self.respond("125 Data connection already open; Transfer starting.")
            self.stall(data)

    def stall(self, data):
        if self.data_channel is None:
            self.call_later(0.002, self.stall, data)
        else:
            self.data_channel.push(data)

    def respond(self, resp, *args, **kwargs):
        if self.hang_up and resp.startswith("226"):
            self.call_later(0, self.close)
        else:
            super().respond(resp, *args, **kwargs)


class FtpServer:
    """Serves `root` as "/". LIST times are UTC-3 and MDTM is UTC, as on the real server."""

    def __init__(self, root, port=0):
        self.root = Path(root).resolve()
        self.retrieved = []  # file names, in order
        self.offsets = []  # where each of those transfers started
        self.listed = []  # server paths, in order
        self.commands = []
        self.connections = 0
        self.peak_connections = 0
        self.max_logins = None
        self.unsupported = {"MLSD", "MLST"}
        self.sessions = set()
        self.file_faults, self.listing_faults, self.command_faults = Faults(), Faults(), Faults()
        authorizer = DummyAuthorizer()
        authorizer.add_anonymous(str(self.root))
        handler = type("Session", (Session,), {"owner": self, "authorizer": authorizer})
        self._server = FTPServer(("127.0.0.1", port), handler, ioloop=IOLoop())
        self.port = self._server.address[1]
        self.address = f"ftp://127.0.0.1:{self.port}"
        self._stop, self._evict, self._evicted = threading.Event(), threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def fail(self, name, **fault):
        """Queue a Fault for the downloads of a file name, or of "*"."""
        self.file_faults.add(name, **fault)

    def fail_listing(self, folder, **fault):
        """Queue a Fault for the listings of a server path, or of "*"."""
        self.listing_faults.add(folder, **fault)

    def fail_command(self, command, reply, times=1):
        self.command_faults.add(command, reply=reply, times=times)

    def fail_login(self, times=1):
        self.fail_command("PASS", "530 Too many clients.", times)

    def heal(self):
        for faults in (self.file_faults, self.listing_faults, self.command_faults):
            faults.clear()

    def hang_up(self):
        """Close every session, as a server does with idle ones."""
        self._evicted.clear()
        self._evict.set()
        self._evicted.wait()

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stop.set()
        self._thread.join()

    def _serve(self):
        while not self._stop.is_set():
            self._server.ioloop.loop(timeout=0.01, blocking=False)
            if self._evict.is_set():
                self._evict.clear()
                for session in list(self.sessions):
                    session.close()
                self._evicted.set()
        self._server.close_all()
