"""Small facts about hosts and sockets that FTP and HTTPS share."""

import ipaddress
import socket
from contextlib import suppress

KEEP_ALIVE_SECONDS = 20


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def keep_alive(sock: socket.socket) -> None:
    """FTP's control connection is silent during a transfer, and routers forget silent connections."""
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name in ("TCP_KEEPIDLE", "TCP_KEEPALIVE", "TCP_KEEPINTVL"):  # macOS has the second for the first
        with suppress(AttributeError, OSError):
            sock.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), KEEP_ALIVE_SECONDS)


def shut(sock: socket.socket | None) -> None:
    """Wakes a thread that is blocked on the socket, which closing it would not."""
    if sock is not None:
        with suppress(OSError):
            sock.shutdown(socket.SHUT_RDWR)
