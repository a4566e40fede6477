"""Runs dbt on the packaged project from any folder, and starts projects that use it as a package."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from loaders.errors import UsageError
from loaders.places import PROJECT_DIR, Places

_STARTER = Path(__file__).parent / "starter"


def target_folder() -> Path:
    return Path(os.environ.get("DBT_TARGET_PATH") or Places.resolve().cache / "dbt").resolve()


def run_dbt(words: Sequence[str]) -> int:
    """The project may be in site-packages, so whatever dbt writes goes under SUSLAKE_DIR."""
    places = Places.resolve()
    defaults = {
        "DBT_PROJECT_DIR": PROJECT_DIR,
        "DBT_PROFILES_DIR": PROJECT_DIR,
        "DBT_LOG_PATH": places.cache / "logs",
    }
    environment = {key: str(value) for key, value in defaults.items()} | dict(os.environ)
    return _dbt(words, environment | {"SUSLAKE_DIR": str(places.root), "DBT_TARGET_PATH": str(target_folder())})


def start_project(folder: Path) -> int:
    """Writes the project, and has dbt link suslake into it."""
    files = {path.relative_to(_STARTER): path for path in _STARTER.rglob("*") if path.suffix in (".yml", ".sql")}
    files |= {Path(name): PROJECT_DIR / name for name in ("profiles.yml", "selectors.yml")}
    if taken := [str(name) for name in (*files, Path("packages.yml")) if (folder / name).exists()]:
        raise UsageError(f"{folder} already has {', '.join(taken)}. Choose a new folder.")
    for name, original in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(original, folder / name)
    (folder / "packages.yml").write_text(f"packages:\n  - local: {json.dumps(str(PROJECT_DIR))}\n", encoding="utf-8")
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("data/\ndbt_packages/\nlogs/\ntarget/\n", encoding="utf-8")
    place = ["--project-dir", str(folder.resolve()), "--profiles-dir", str(folder.resolve())]
    return _dbt(["deps", "--quiet", *place], dict(os.environ))


def _dbt(words: Sequence[str], environment: dict[str, str]) -> int:
    command = [sys.executable, "-c", "from dbt.cli.main import cli; cli(prog_name='suslake dbt')", *words]
    with subprocess.Popen(command, env=environment | {"PYTHONUTF8": "1"}) as process:
        try:
            return process.wait()
        except KeyboardInterrupt:
            process.wait()  # dbt got the same Ctrl-C, and is rolling back
            raise
