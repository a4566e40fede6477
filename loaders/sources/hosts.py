"""Small facts about hosts and sockets that FTP and HTTPS share."""

import ipaddress
import socket
from contextlib import suppress


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def shut(sock: socket.socket | None) -> None:
    """Wakes a thread that is blocked on the socket, which closing it would not."""
    if sock is not None:
        with suppress(OSError):
            sock.shutdown(socket.SHUT_RDWR)
