"""Run a command to its end, and watch all of its processes from outside."""

import os
import subprocess
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.errors import BenchmarkError

_MEMORY_PERIOD = 0.05
_CHILDREN_PERIOD = 0.5
_DISK_PERIOD = 0.2
# Walking thousands of staged files is the costly probe, so it waits until it has used this share of a core.
_DISK_SHARE = 0.01


@dataclass(frozen=True)
class Usage:
    """Peaks are sampled. Memory is the sum of resident sizes, so shared pages count in each process."""

    seconds: float
    cpu_seconds: float = 0
    memory_bytes: int = 0
    temporary_bytes: int = 0
    sampler_seconds: float = 0


def measure(
    command: Sequence[str | Path], environment: Mapping[str, str], folder: Path, log: Path, temporary: Sequence[Path]
) -> Usage:
    with log.open("wb") as output:
        cpu_before, start = _cpu_of_ended_children(), time.perf_counter()
        with subprocess.Popen(
            command, env=environment, cwd=folder, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        ) as process:
            sampler = _Sampler(psutil.Process(process.pid), temporary)
            sampler.start()
            try:
                process.wait()
                seconds = time.perf_counter() - start
            finally:
                sampler.stop.set()
                sampler.join()
                process.kill()
    if process.returncode:
        ending = "\n".join(log.read_text(encoding="utf-8", errors="replace").splitlines()[-15:])
        raise BenchmarkError(f"A run ended with code {process.returncode}. The end of {log}:\n{ending}")
    # Windows reports no time for ended children, and no system does for those that nobody waited for.
    cpu = max(_cpu_of_ended_children() - cpu_before, sum(sampler.cpu.values()))
    return Usage(seconds, cpu, sampler.memory, sampler.disk, sampler.cost)


def size_of(folder: str | Path) -> int:
    """Files may vanish while it counts."""
    total = 0
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                total += size_of(entry.path) if entry.is_dir(follow_symlinks=False) else entry.stat().st_size
    return total


def _cpu_of_ended_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


class _Sampler(threading.Thread):
    def __init__(self, root: psutil.Process, temporary: Sequence[Path]) -> None:
        super().__init__(daemon=True)
        self._root, self._temporary = root, temporary
        self._processes = [root]
        self.stop = threading.Event()
        self.cpu: dict[int, float] = {}
        self.memory = self.disk = 0
        self.cost = 0.0

    def run(self) -> None:
        children_due = disk_due = 0.0
        while not self.stop.wait(_MEMORY_PERIOD):
            now = time.monotonic()
            if now >= children_due:
                self._find_processes()
                children_due = now + _CHILDREN_PERIOD
            self.memory = max(self.memory, sum(map(_resident, self._processes)))
            if now >= disk_due:
                before = time.thread_time()
                self.disk = max(self.disk, sum(map(size_of, self._temporary)))
                disk_due = now + max(_DISK_PERIOD, (time.thread_time() - before) / _DISK_SHARE)
        self.cost = time.thread_time()

    def _find_processes(self) -> None:
        with suppress(psutil.Error):
            self._processes = [self._root, *self._root.children(recursive=True)]
        for process in self._processes:
            with suppress(psutil.Error):
                times = process.cpu_times()
                self.cpu[process.pid] = times.user + times.system


def _resident(process: psutil.Process) -> int:
    try:
        return int(process.memory_info().rss)
    except psutil.Error:
        return 0
