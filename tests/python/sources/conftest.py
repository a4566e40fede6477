"""A small synthetic server tree, and each kind of source over it."""

import os
import random
import threading
from contextlib import ExitStack
from datetime import UTC, datetime

import pytest
from support.ftp_server import FtpServer
from support.http_server import HttpServer

from loaders.sources import open_source


class Site:
    """One folder of random bytes, a source that reads it, and the server between them, if any."""

    folder = "/dissemin/publicos/SIM/DORES"
    name = "DOAC2019.dbc"
    time = datetime(2024, 3, 5, 15, 30, 20, tzinfo=UTC).timestamp()

    def __init__(self, kind, tmp_path, stack):
        self.root = tmp_path / "server"
        self.local = self.root / self.folder[1:]
        self.local.mkdir(parents=True)
        self.target = tmp_path / "downloads" / "target"
        self.target.parent.mkdir()
        self.content = self.put(self.name, 100_000)
        self.cancel = threading.Event()
        self.progress = []
        self._stack = stack
        server = {"ftp": FtpServer, "https": HttpServer}.get(kind)
        self.server = server and stack.enter_context(server(self.root))
        self.reopen()

    def reopen(self):
        self.source = self._stack.enter_context(open_source(self.server.address if self.server else self.root))

    def put(self, name, size, seed=0, later=0):
        content = random.Random(seed).randbytes(size)
        (self.local / name).write_bytes(content)
        os.utime(self.local / name, (self.time + later, self.time + later))
        return content

    def file(self, name=None):
        listed = {file.name: file for file in self.source.list(self.folder)}
        return self.source.describe(listed[name or self.name])

    def fetch(self, file=None, target=None, max_bytes=10**9, on_bytes=None):
        target = target or self.target
        on_bytes = on_bytes or self.progress.append
        self.source.download(file or self.file(), target, max_bytes=max_bytes, on_bytes=on_bytes, cancel=self.cancel)
        return target.read_bytes()


@pytest.fixture
def site_of(tmp_path, monkeypatch):
    monkeypatch.setenv("SUSLAKE_RETRY_WAIT", "0")
    monkeypatch.setenv("SUSLAKE_RETRIES", "3")
    monkeypatch.setenv("SUSLAKE_TIMEOUT", "60")
    with ExitStack() as stack:
        yield lambda kind: Site(kind, tmp_path, stack)


@pytest.fixture(params=["folder", "ftp", "https"])
def site(request, site_of):
    return site_of(request.param)


@pytest.fixture(params=["ftp", "https"])
def remote(request, site_of):
    return site_of(request.param)


@pytest.fixture
def ftp(site_of):
    return site_of("ftp")


@pytest.fixture
def https(site_of):
    return site_of("https")


@pytest.fixture
def folder(site_of):
    return site_of("folder")
