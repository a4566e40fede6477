"""Remembers the run id of an unfinished command, so that repeating the command continues that run."""

import hashlib
import json
import secrets
from contextlib import suppress
from datetime import UTC, datetime

from loaders.core.files import write_json
from loaders.importing.request import Request
from loaders.staging.packages import FORMAT_VERSION, Staging
from loaders.staging.stage import Limits


class Journal:
    def __init__(self, request: Request) -> None:
        name = hashlib.sha256(_command(request).encode()).hexdigest()[:16]
        self._path = Staging(request.lake.places).runs / f"{name}.json"
        self.unfinished: str | None = None
        with suppress(OSError, ValueError, KeyError):
            self.unfinished = json.loads(self._path.read_text(encoding="utf-8"))["run_id"]
        self.run_id = request.run_id or self.unfinished or f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}-{secrets.token_hex(3)}"

    def begin(self) -> None:
        write_json(self._path, {"format_version": FORMAT_VERSION, "run_id": self.run_id})

    def finish(self) -> None:
        self._path.unlink(missing_ok=True)


def _command(request: Request) -> str:
    """This text is part of the format: with another, an append that an earlier version began would be doubled."""
    return (
        f"Request(selections={request.selections!r}, places={request.lake.places!r}, publish={request.publish}, "
        f"source=None, policy={request.policy!r}, run_id={request.run_id!r}, only_outdated={request.only_outdated}, "
        f"dry_run=False, limits={Limits()!r}, scheduler={request.scheduler!r})"
    )
