"""Runs dbt on the packaged project from any folder, and starts projects that use it as a package."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from loaders.core.errors import UsageError
from loaders.core.places import PROJECT_DIR, Places
from loaders.core.text import decode
from loaders.dbt.package_source import COPY, package_source, refresh_copy

_STARTER = Path(__file__).parent / "starter"
# An eighth of a dbt run goes to collecting garbage at Python's default rate.
_PROGRAM = "import gc; gc.set_threshold(50_000); from dbt.cli.main import cli; cli(prog_name='suslake dbt')"
_COMMAND = (sys.executable, "-c", _PROGRAM)


def run_dbt(words: Sequence[str]) -> int:
    """On the working folder's project if it has suslake as a package, or else on suslake's. Returns the exit code."""
    project = _project()
    if "deps" in words[:1] and (project / COPY).is_dir():
        refresh_copy(project)
    environment = _environment(Places.resolve(), project) | {"DBT_TARGET_PATH": str(_target_folder())}
    return _dbt(words if project == Path.cwd() else _with_loose_analysis(list(words)), environment)


def _environment(places: Places, project: Path) -> dict[str, str]:
    profiles = project if (project / "profiles.yml").is_file() else PROJECT_DIR
    defaults = {"DBT_PROJECT_DIR": project, "DBT_PROFILES_DIR": profiles, "DBT_LOG_PATH": places.cache / "logs"}
    return {key: str(value) for key, value in defaults.items()} | dict(os.environ) | {"SUSLAKE_DIR": str(places.root)}


def write_docs(output: Path | None = None) -> int:
    """Build the documentation site, and with `output` copy it there as one file. Returns dbt's exit code."""
    code = run_dbt(["docs", "generate", "--static", "--quiet"])
    if output and not code:
        shutil.copyfile(_target_folder() / "static_index.html", output)
    return code


def serve_docs(port: int, *, browser: bool) -> int:
    opening = "--browser" if browser else "--no-browser"
    return run_dbt(["docs", "serve", "--host", "127.0.0.1", "--port", str(port), opening])


def _project() -> Path:
    here = Path.cwd()
    has_suslake = (here / "dbt_packages" / "suslake").is_dir() or (here / COPY).is_dir()
    return here if has_suslake and (here / "dbt_project.yml").is_file() else PROJECT_DIR


def _target_folder() -> Path:
    """suslake's project may be in site-packages, so whatever dbt writes of it goes under SUSLAKE_DIR."""
    default = Places.resolve().cache / "dbt" if _project() == PROJECT_DIR else _project() / "target"
    return Path(os.environ.get("DBT_TARGET_PATH") or default).resolve()


def _with_loose_analysis(words: list[str]) -> list[str]:
    """dbt reads no file outside its project, so one in the working folder's analyses/ is passed as text."""
    for at, (flag, name) in enumerate(pairwise(words)):
        file = Path("analyses", f"{Path(name).name.removesuffix('.sql')}.sql")
        if flag in ("--select", "-s") and {"show", "compile"} & set(words[:at]) and file.is_file():
            return [*words[:at], f"--inline={decode(file.read_bytes())}", *words[at + 2 :]]
    return words


def start_project(folder: Path) -> int:
    """Writes the project, and has dbt link or copy suslake into it."""
    files = {path.relative_to(_STARTER): path for path in _STARTER.rglob("*") if path.suffix in (".yml", ".sql")}
    files |= {Path(name): PROJECT_DIR / name for name in ("profiles.yml", "selectors.yml")}
    if taken := [str(name) for name in (*files, Path("packages.yml")) if (folder / name).exists()]:
        raise UsageError(f"{folder} already has {', '.join(taken)}. Choose a new folder.")
    for name, original in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(original, folder / name)
    source = json.dumps(str(package_source(folder)))
    (folder / "packages.yml").write_text(f"packages:\n  - local: {source}\n", encoding="utf-8")
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("data/\ndbt_packages/\nlogs/\ntarget/\n", encoding="utf-8")
    place = ["--project-dir", str(folder.resolve()), "--profiles-dir", str(folder.resolve())]
    return _dbt(["deps", "--quiet", *place], dict(os.environ))


def _dbt(words: Sequence[str], environment: dict[str, str]) -> int:
    with subprocess.Popen([*_COMMAND, *words], env=environment | {"PYTHONUTF8": "1"}) as process:
        try:
            return process.wait()
        except KeyboardInterrupt:
            process.wait()  # dbt got the same Ctrl-C, and is rolling back
            raise
