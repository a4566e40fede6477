"""Refuses symbolic links as Windows does for an ordinary user, and keeps the guard on the network.

Wine needs this too: it reports that it made a link, and makes none.
"""

import errno
import runpy
import sys
from pathlib import Path


def refuse_links(event, _):
    if event == "os.symlink":
        raise OSError(errno.EINVAL, "A required privilege is not held by the client")


sys.addaudithook(refuse_links)
runpy.run_path(str(Path(__file__).parents[1] / "loopback" / "sitecustomize.py"))
