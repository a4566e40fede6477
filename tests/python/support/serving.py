"""The explorer on loopback, in this process."""

import socket
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import uvicorn

from loaders.asking.session import Session
from loaders.lake.location import Location
from loaders.web.app import build_app


@contextmanager
def serving(location, source=None):
    with socket.create_server(("127.0.0.1", 0)) as listener, Session(Location.resolve(location)) as session:
        server = uvicorn.Server(uvicorn.Config(build_app(session, source and str(source)), log_level="warning"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield SimpleNamespace(address=f"http://127.0.0.1:{listener.getsockname()[1]}", session=session)
        finally:
            server.should_exit = True
            thread.join()
