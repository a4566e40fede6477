"""The tests' IIS-like FTP server, on loopback and in a process of its own."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.errors import BenchmarkError
from loaders.core.places import PROJECT_DIR

# It ends when its input closes, so it cannot outlive the benchmark.
_PROGRAM = """
import sys
from support.ftp_server import FtpServer
with FtpServer(sys.argv[1]) as server:
    print(server.port, flush=True)
    sys.stdin.read()
"""


@contextmanager
def serving(root: Path) -> Iterator[int]:
    """Yields the port."""
    with subprocess.Popen(
        [sys.executable, "-c", _PROGRAM, root],
        cwd=PROJECT_DIR / "tests" / "python",
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:
        assert process.stdout
        if not (port := process.stdout.readline()):
            raise BenchmarkError("The FTP server did not start. Install the dev extra: `make setup`.")
        yield int(port)
