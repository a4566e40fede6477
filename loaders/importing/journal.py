"""Remembers the run id of an unfinished command, so that repeating the command continues that run."""

import hashlib
import json
import secrets
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from loaders.files import write_json
from loaders.importing.request import Request
from loaders.staging.packages import FORMAT_VERSION, Staging
from loaders.staging.stage import Limits


class Journal:
    def __init__(self, request: Request) -> None:
        command = repr(replace(request, limits=Limits(), dry_run=False, source=None))
        self._path = Staging(request.places).runs / f"{hashlib.sha256(command.encode()).hexdigest()[:16]}.json"
        self.unfinished: str | None = None
        with suppress(OSError, ValueError, KeyError):
            self.unfinished = json.loads(self._path.read_text(encoding="utf-8"))["run_id"]
        self.run_id = request.run_id or self.unfinished or f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}-{secrets.token_hex(3)}"

    def begin(self) -> None:
        write_json(self._path, {"format_version": FORMAT_VERSION, "run_id": self.run_id})

    def finish(self) -> None:
        self._path.unlink(missing_ok=True)
