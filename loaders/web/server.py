"""Serves the explorer on loopback."""

import socket
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import uvicorn

from loaders.api.lake import Target, location_of
from loaders.asking.session import Session
from loaders.core.errors import UsageError
from loaders.core.places import DEMO_SOURCE
from loaders.web.app import build_app

DEFAULT_PORT = 8642


def explore(
    *,
    target: Target = None,
    bundle: str | Path | None = None,
    port: int | None = None,
    browser: bool = True,
    source: str | Path | None = None,
    defs: Sequence[str | Path] = (),
    tell: Callable[[str], None] = print,
) -> None:
    """Serve the explorer until Ctrl-C. With no `port`, it takes the usual one, or any if that is in use."""
    own_defs = [Path(each).resolve() for each in defs]
    if missing := [path for path in own_defs if not path.is_file()]:
        raise UsageError(f"There is no file {missing[0]}.")
    location = location_of(target, bundle)
    # Real files must not join the demonstration's made-up ones.
    demo = location.places.root / DEMO_SOURCE
    source = source or (demo if demo.is_dir() else None)
    with suppress(KeyboardInterrupt), _listen(port) as listener, Session(location) as session:
        session.prepare()
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        app = build_app(session, str(source) if source else None, own_defs)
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
