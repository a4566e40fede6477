"""One import by omnisus. The peer's own Python runs this file: peer_import.py PORT DATASET LAKE."""

import ftplib
import logging
import os
import sys
from importlib import import_module
from typing import Any

LOOPBACK = "127.0.0.1"
_LOOKUPS = ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr")
_SENDS = ("socket.connect", "socket.sendto", "socket.sendmsg")


def refuse_other_hosts(event: str, arguments: tuple[Any, ...]) -> None:
    """An audit hook. Left to itself, the peer goes to the real DATASUS."""
    if event in _LOOKUPS:
        target = arguments[:1]
    elif event in _SENDS and isinstance(arguments[1], tuple):
        target = arguments[1]
    else:
        return
    if target[0] != LOOPBACK:
        raise RuntimeError(f"The benchmark allows only {LOOPBACK}, and the peer asked for {target[0]!r}.")


def main(port: str, dataset: str, lake: str) -> int:
    sys.addaudithook(refuse_other_hosts)
    os.environ["OMNISUS_FTP_HOST"] = LOOPBACK
    ftplib.FTP.port = int(port)  # the peer cannot be told a port
    omnisus, structlog = import_module("omnisus"), import_module("structlog")
    # Writing a log line per step is no part of what is compared.
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING))
    listed = omnisus.available(dataset, refresh=True)
    result = omnisus.import_dataset(dataset, scopes=listed, target=f"ducklake:{lake}", policy="skip_same")
    for failure in result.failed:
        print(failure)
    return int(bool(result.failed))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
