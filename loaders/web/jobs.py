"""A queue of imports. Each runs in a process of its own: it can be stopped at any point, and holds up no question."""

import json
import subprocess
import sys
import threading
import time
from dataclasses import dataclass, field
from typing import Any

from loaders.api.exploring import Location
from loaders.web.problems import Problem

_STOP_SECONDS = 20
_SILENT_SECONDS = 5
_STEPS = {
    "listing": "Vendo o que falta",
    "downloading": "Baixando e conferindo os arquivos",
    "publishing": "Guardando os dados",
}
_WAITS = {
    "writer": "Esperando outro programa do suslake terminar de gravar nos dados",
    "server": "O servidor não responde. O suslake espera e tenta de novo sozinho",
}
_STATES = {
    "queued": "Na fila, esperando o download anterior",
    "cancelling": "Cancelando",
    "cancelled": "Cancelado",
    "too_large": "É grande, e espera a sua confirmação",
    "done": "Concluído",
}


@dataclass
class Job:
    """`state` is running, failed or one of `_STATES`. web/importer.py reports the fields after it.

    The order has a `title`, and the page to go to `then`.
    """

    number: int
    order: dict[str, Any]
    is_seen: bool = False
    heard_at: float = field(default_factory=time.monotonic)
    state: str = "queued"
    step: str = "listing"
    waits: str | None = None
    lacks: list[dict[str, Any]] = field(default_factory=list)
    received: int = 0
    size: int = 0
    failure: dict[str, Any] | None = None
    updates: dict[str, list[Any]] | None = None

    @property
    def has_ended(self) -> bool:
        return self.state not in ("queued", "running", "cancelling")

    @property
    def problem(self) -> Problem | None:
        return Problem(**self.failure) if self.failure else None

    @property
    def status(self) -> str:
        if self.state != "running":
            return self.problem.title if self.problem else _STATES[self.state]
        if self.waits:
            return _WAITS[self.waits]
        silence = int(time.monotonic() - self.heard_at)
        if self.step == "downloading" and self.received < self.size and silence >= _SILENT_SECONDS:
            return f"Nada chega do servidor há {silence} segundos. O suslake espera e tenta de novo sozinho"
        return _STEPS[self.step]


class Jobs:
    def __init__(self, location: Location) -> None:
        self.all: list[Job] = []
        self._folder = None if location.shared else str(location.places.root)
        self._process: subprocess.Popen[str] | None = None
        self._lock = threading.Lock()

    def numbered(self, number: int) -> Job | None:
        return self.all[number - 1] if 0 < number <= len(self.all) else None

    def last(self, **words: object) -> Job | None:
        """Of those whose orders have these."""
        return next((each for each in reversed(self.all) if words.items() <= each.order.items()), None)

    @property
    def news(self) -> list[Job]:
        """Those that every page shows."""
        return [each for each in self.all if not (each.has_ended and each.is_seen)]

    @property
    def updates(self) -> dict[str, list[Any]] | None:
        """What the last look at the source found."""
        return next((each.updates for each in reversed(self.all) if each.updates), None)

    def add(self, order: dict[str, Any]) -> Job:
        """An order that is under way is not given twice."""
        with self._lock:
            if (same := self.last(**order)) and same.state in ("queued", "running"):
                return same
            self.all.append(job := Job(len(self.all) + 1, order))
            self._start_next()
            return job

    def cancel(self, job: Job) -> None:
        """The importer takes the end of its input for Ctrl-C, so it also stops if this process dies."""
        with self._lock:
            if job.state == "queued":
                job.state = "cancelled"
            elif job.state == "running" and self._process and self._process.stdin:
                job.state = "cancelling"
                self._process.stdin.close()
                timer = threading.Timer(_STOP_SECONDS, self._process.kill)
                timer.daemon = True
                timer.start()

    def _start_next(self) -> None:
        if self._process or not (job := next((each for each in self.all if each.state == "queued"), None)):
            return
        command, pipe = [sys.executable, "-P", "-m", "loaders.web.importer"], subprocess.PIPE
        self._process = process = subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8")
        job.state = "running"
        print(json.dumps(job.order | {"folder": self._folder}), file=process.stdin, flush=True)
        threading.Thread(target=self._follow, args=(job, process), daemon=True).start()

    def _follow(self, job: Job, process: subprocess.Popen[str]) -> None:
        ending: dict[str, Any] = {"state": "failed", "failure": {"kind": "internal"}}
        with process:
            for line in process.stdout or ():
                news = json.loads(line)
                if "state" in news:
                    ending = news
                else:
                    vars(job).update(news, heard_at=time.monotonic())
        with self._lock:
            is_cancelled = job.state == "cancelling" and ending["state"] != "done"
            vars(job).update({"state": "cancelled"} if is_cancelled else ending)
            self._process = None
            self._start_next()
