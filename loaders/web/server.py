"""Serves the explorer on loopback."""

import socket
import threading
import webbrowser
from collections.abc import Callable, Sequence
from pathlib import Path

import uvicorn

from loaders.api.exploring import Location
from loaders.asking.session import Session
from loaders.core.errors import UsageError
from loaders.web.app import build_app

DEFAULT_PORT = 8642


def serve(
    location: Location,
    *,
    port: int | None,
    browser: bool,
    source: str | None,
    defs: Sequence[Path],
    tell: Callable[[str], None],
) -> None:
    """Until Ctrl-C. With no `port`, it takes the usual one, or any if that is in use."""
    with _listen(port) as listener, Session(location) as session:
        session.prepare()
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        app = build_app(session, source, defs)
        tell(f"The explorer is at {address}{' and is read-only' * session.is_read_only}. Press Ctrl-C to stop it.")
        if browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        config = uvicorn.Config(app, log_level="warning", server_header=False, timeout_graceful_shutdown=2)
        uvicorn.Server(config).run([listener])


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", DEFAULT_PORT if port is None else port))
    except (OSError, OverflowError) as error:
        if port is None:
            return _listen(0)
        raise UsageError(f"Cannot listen on port {port}: {error}. Choose another, or leave out --port.") from None
