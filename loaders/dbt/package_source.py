"""The folder from which `dbt deps` takes suslake.

dbt links a local package, and where it may not, as on Windows, it copies the whole folder. A clone also holds
environments, lakes and perhaps the new project itself, so dbt is then given a copy of the dbt files alone.
"""

import shutil
import uuid
from pathlib import Path, PurePosixPath

from loaders.core.files import replacing
from loaders.core.places import PROJECT_DIR

COPY = PurePosixPath("vendor/suslake")
_FOLDERS = ("models", "macros", "seeds", "analyses")


def package_source(project: Path) -> Path | PurePosixPath:
    """What the project's packages.yml should name."""
    is_clone = (PROJECT_DIR / "pyproject.toml").is_file()
    if not is_clone or _can_link_in(project):
        return PROJECT_DIR
    refresh_copy(project)
    return COPY


def refresh_copy(project: Path) -> None:
    with replacing(project / COPY) as draft:
        for name in _FOLDERS:
            shutil.copytree(PROJECT_DIR / name, draft / name)
        shutil.copyfile(PROJECT_DIR / "dbt_project.yml", draft / "dbt_project.yml")


def _can_link_in(folder: Path) -> bool:
    link = folder / f".link-{uuid.uuid4().hex[:12]}"
    try:
        link.symlink_to(PROJECT_DIR, target_is_directory=True)
        link.unlink()
    except OSError:
        return False
    return True
