"""The peer's own environment, made on first use."""

import os
import shutil
import subprocess
from pathlib import Path

from benchmarks.errors import BenchmarkError
from loaders.cli.printing import say

PEER = "omnisus"
PEER_VERSION = "0.2.3"
_DUCKDB = ("duckdb", "duckdb-extensions", "duckdb-extension-ducklake", "duckdb-extension-sqlite-scanner")
# The same DuckDB as ours, so that neither side gains from another engine.
_PACKAGES = (f"{PEER}=={PEER_VERSION}", *(f"{name}==1.5.5" for name in _DUCKDB))
# From wheels into the peer's home, so that DuckDB never downloads them.
_EXTENSIONS = "import duckdb_extensions as e; e.import_extension('ducklake'); e.import_extension('sqlite_scanner')"


def python_in(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def home_in(venv: Path) -> dict[str, str]:
    return dict.fromkeys(("HOME", "USERPROFILE"), str(venv / "home"))


def ensure_peer(venv: Path, base_python: str) -> None:
    stamp, wanted = venv / "installed.txt", "\n".join(_PACKAGES)
    if stamp.is_file() and stamp.read_text(encoding="utf-8") == wanted:
        return
    if not shutil.which(base_python):
        raise BenchmarkError(f"There is no {base_python}. Name a Python 3.12 in --peer-python, or use --no-peer.")
    say(f"Installing {PEER} {PEER_VERSION} in {venv}")
    (venv / "home").mkdir(parents=True, exist_ok=True)
    python = str(python_in(venv))
    for command, variables in (
        ([base_python, "-m", "venv", str(venv)], {}),
        ([python, "-m", "pip", "install", "--quiet", *_PACKAGES], {}),
        ([python, "-c", _EXTENSIONS], home_in(venv)),
    ):
        done = subprocess.run(command, env=os.environ | variables, capture_output=True, errors="replace")
        if done.returncode:
            raise BenchmarkError(
                f"Could not install {PEER}: {done.stderr.strip()[-600:]}\n"
                f"Delete {venv} and name a Python 3.12 in --peer-python, or use --no-peer."
            )
    stamp.write_text(wanted, encoding="utf-8")
