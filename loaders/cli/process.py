"""Settings that a library must not make, and that a command may, since its process is its own."""

import ctypes
import gc
import os
import platform
import sys

_M_ARENA_MAX = -8


class _WithoutPandas:
    """DuckDB and Arrow import pandas wherever it is installed, which costs half a second. suslake does not need it."""

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name == "pandas":
            raise ModuleNotFoundError("No module named 'pandas'", name=name)


def tune_for_rows(command: str) -> None:
    gc.set_threshold(50_000)  # at Python's default rate, collecting takes a fifth of a large table or map
    sys.meta_path.insert(0, _WithoutPandas())
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # By default Arrow and each thread keep the memory that they free for themselves, which nearly doubles the peak.
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
        if command != "report":  # its threads would spend a sixth of their time waiting for one another's heap
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, max((os.cpu_count() or 1) // 2, 1))
