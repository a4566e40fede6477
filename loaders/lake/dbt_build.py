"""Runs `dbt build` for an import, on the part of the project that publishes."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import yaml

from loaders.lake.dbt_child import REPORT_MARK
from loaders.lake.locking import DELEGATED
from loaders.places import PROJECT_DIR, Places, user_cache

# Parsing every dictionary and mart would cost each import seconds. `other_datasets` needs only these.
_PUBLISHING_PARTS = ("macros", "models/publication")


@dataclass(frozen=True)
class BuildResult:
    """`failed_scopes` is dbt's own word on them, for when they could not even be recorded."""

    error: str | None
    failed_scopes: str | None = None
    tests_failed: bool = False


class DbtBuild:
    """Start it early: dbt gets ready in the background, and touches the lake only in `run`."""

    def __init__(self, places: Places) -> None:
        self._places = places
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            with suppress(OSError), self._process:
                pass  # closes the pipes and waits

    def start(self) -> subprocess.Popen[bytes]:
        if self._process is None:
            try:
                # In the user's cache, so that every lake gains from one parse.
                project = _publishing_project(user_cache() / "dbt")
            except OSError:
                project = _publishing_project(self._places.cache / "dbt")
            # A user's DBT_SELECT or DBT_STATE is meant for their own runs.
            environment = {key: value for key, value in os.environ.items() if not key.startswith("DBT_")} | {
                "SUSLAKE_DIR": str(self._places.root),
                DELEGATED: str(self._places.catalog.resolve()),
                "DBT_LOG_PATH": str(self._places.cache / "logs"),
                "PYTHONUTF8": "1",
            }
            package_parent = str(Path(__file__).resolve().parents[2])
            start = f"import sys; sys.path.append({package_parent!r}); from loaders.lake.dbt_child import main; main()"
            self._process = subprocess.Popen(
                [sys.executable, "-c", start, str(project), str(PROJECT_DIR)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=environment,
                cwd=project,
            )
        return self._process

    def run(self, datasets: Sequence[str]) -> BuildResult:
        process = self.start()
        assert process.stdin and process.stdout
        with suppress(OSError):  # it died early, and its output says why
            process.stdin.write(json.dumps({"datasets": datasets, "only_new_scopes": True}).encode() + b"\n")
            process.stdin.flush()
        lines = [""]
        for line in process.stdout:
            if line.startswith(REPORT_MARK.encode()):
                break
            lines.append(line.decode(errors="replace").strip())
        else:
            return BuildResult(f"dbt ended with code {process.wait()}. {lines[-1]}".strip())
        process.wait()
        report = json.loads(line[len(REPORT_MARK) :])
        errors = {kind: _one_line(text) for kind, status, text in report["nodes"] if status == "error"}
        return BuildResult(
            error=_one_line(report["error"] or "") or errors.get("model") or errors.get("test"),
            failed_scopes=errors.get("operation"),
            tests_failed=any(status == "fail" for _, status, _ in report["nodes"]),
        )


def _one_line(message: str) -> str:
    """Without dbt's heading and its trail of macros."""
    lines = [line.strip() for line in message.splitlines()]
    return " ".join(line for line in lines if line and not re.match(r">|(Compilation|Runtime) Error", line))


def _publishing_project(cache: Path) -> Path:
    """A copy, named by its content: dbt cannot safely take paths outside its project folder."""
    settings = yaml.safe_load((PROJECT_DIR / "dbt_project.yml").read_text(encoding="utf-8"))
    settings = {key: value for key, value in settings.items() if key not in ("models", "seeds", "vars")}
    files = {"dbt_project.yml": yaml.safe_dump(settings).encode()} | {
        path.relative_to(PROJECT_DIR).as_posix(): path.read_bytes()
        for part in _PUBLISHING_PARTS
        for path in sorted((PROJECT_DIR / part).rglob("*"))
        # The macros' own YAML is documentation.
        if path.suffix == ".sql" or (path.suffix == ".yml" and part != "macros")
    }
    project = cache / hashlib.sha256(repr(files).encode()).hexdigest()[:12]
    if not project.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=cache))
        for name, content in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(content)
        with suppress(OSError):  # another import made it first
            draft.rename(project)
        shutil.rmtree(draft, ignore_errors=True)
    return project
