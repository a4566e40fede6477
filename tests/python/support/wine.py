"""The ZIP for Windows under Wine, as `.ci/wine.sh` installs it."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from support.workspace import CHECKOUT, Result

HOME = CHECKOUT / ".ci" / "wine"
DRIVE_C = HOME / "prefix" / "drive_c"
WITHOUT_LINKS = Path(__file__).with_name("without_links")


def windows_path(path):
    inside = path.is_relative_to(DRIVE_C)
    return (f"C:/{path.relative_to(DRIVE_C)}" if inside else f"Z:{path}").replace("/", "\\")


class Windows:
    """A user with no Python, no compiler and no right to make links, who has unzipped suslake into `home`."""

    def __init__(self, home):
        self.home, self.program = home, home / "programa"
        # Wine 8 lacks CopyFile2. The ZIP's Python ignores PYTHONPATH, so this also brings in the tests' guards.
        (self.program / "Lib/site-packages/wine.pth").write_text(
            f"import _winapi; vars(_winapi).pop('CopyFile2', None)\n{windows_path(WITHOUT_LINKS)}\n"
        )
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home.parent),
            "LC_ALL": "C.UTF-8",  # of Linux's file names: Windows' code page stays cp1252
            "WINEPREFIX": str(HOME / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d;winedbg.exe=d;ucrtbase=n,b",
            "SUSLAKE_CACHE_DIR": windows_path(home.parent / "cache"),
            "SUSLAKE_SOURCE": "source",
            "DBT_USE_COLORS": "false",
            "DBT_WRITE_JSON": "false",
            "DBT_POPULATE_CACHE": "false",
            "OPENBLAS_NUM_THREADS": "1",
            "SLURM_CPUS_ON_NODE": "1",  # one thread for DuckDB, as in conftest.py
        }

    @contextmanager
    def booted(self):
        """Wine's services would otherwise start with each command, and hold its pipes open."""
        quiet = {"env": self.environment, **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)}
        subprocess.run(["wineserver", "--persistent"], **quiet)
        try:
            subprocess.run(["wine", "cmd", "/c", "exit"], check=True, **quiet)
            yield self
        finally:
            subprocess.run(["wineserver", "--kill"], **quiet)

    def python(self, *words, **options):
        return self.run(self.program / "python.exe", *words, **{"SUSLAKE_DIR": "data"} | options)

    def suslake(self, *words, **options):
        return self.run(self.program / "suslake.exe", *words, **{"SUSLAKE_DIR": "data"} | options)

    def run(self, *command, cwd, stdin=None, code=0, **settings):
        """Without `stdin`, standard input is a pipe that stays open and silent, as under an IDE or a notebook."""
        words = [windows_path(word) if isinstance(word, Path) else str(word) for word in command]
        settings = {key: windows_path(value) if isinstance(value, Path) else value for key, value in settings.items()}
        reading, writing = os.pipe()
        with os.fdopen(reading) as silent, os.fdopen(writing, "w"):
            done = subprocess.run(
                ["wine", *words],
                cwd=cwd,
                env=self.environment | settings,
                capture_output=True,
                timeout=300,
                **({"stdin": silent} if stdin is None else {"input": stdin}),
            )
        out, err = (text.decode(errors="replace").replace("\r\n", "\n") for text in (done.stdout, done.stderr))
        assert done.returncode == code, out + err
        return Result(done.returncode, out, err)
