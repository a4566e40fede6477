"""Finds the subjects' YAML files, and reads the few facts of them that importing needs.

A subject is a folder of `models/subjects/`, in suslake's project or in the user's. `loaders.semantic` reads the rest.
"""

import os
import re
from functools import cache, lru_cache
from pathlib import Path

from loaders.core.errors import UsageError
from loaders.core.places import PROJECT_DIR
from loaders.registry.yaml_file import Node, parse_yaml, read_text

SHIPPED_SUBJECTS = PROJECT_DIR / "models" / "subjects"


def subject_files() -> dict[str, Path]:
    shipped, own = _shipped_files(), own_subject_files()
    if taken := shipped.keys() & own.keys():
        raise UsageError(f"{own[min(taken)]}: suslake has a subject of that name. Rename your folder and its files.")
    return shipped | own


def own_subject_files() -> dict[str, Path]:
    folder = own_models("subjects")
    return _files_in(folder) if folder else {}


def own_models(name: str) -> Path | None:
    """That folder of `models/`, in the user's dbt project: the one in the working folder, or in DBT_PROJECT_DIR."""
    project = Path(os.environ.get("DBT_PROJECT_DIR") or ".").resolve()
    folder, settings = project / "models" / name, project / "dbt_project.yml"
    is_own = folder.is_dir() and settings.is_file() and not re.search(r"(?m)^name: suslake$", read_text(settings))
    return folder if is_own else None


def subject_entry(path: Path) -> Node:
    """The entry under `models` that has the subject's name."""
    return _entry(path, read_text(path))


def subject_meta(name: str) -> dict[str, Node]:
    """It is empty if no subject has that name."""
    keys = subject_entry(subject_files()[name]).mapping() if name in subject_files() else {}
    for key in ("config", "meta"):
        keys = keys[key].mapping() if key in keys else {}
    return keys


def subjects_naming(dataset: str) -> list[str]:
    """The subjects that list a dataset under their own `datasets`."""
    return [
        name for name in subject_files() if (own := subject_meta(name).get("datasets")) and dataset in own.mapping()
    ]


def subjects_with_subset(dataset: str) -> list[str]:
    subsets = {name: own.mapping().values() for name in subject_files() if (own := subject_meta(name).get("subsets"))}
    listed = ((name, each.mapping()["datasets"].items()) for name, own in subsets.items() for each in own)
    return [name for name, datasets in listed if dataset in [each.text() for each in datasets]]


@cache
def _shipped_files() -> dict[str, Path]:
    return _files_in(SHIPPED_SUBJECTS)


def _files_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*/*.y*ml")) if path.stem == path.parent.name}


@lru_cache(maxsize=64)
def _entry(path: Path, text: str) -> Node:
    root = parse_yaml(path, text)
    for entry in models.items() if (models := root.mapping().get("models")) else ():
        if (name := entry.mapping().get("name")) and name.text() == path.stem:
            return entry
    raise root.error(f"'models' has no entry named {path.stem}. A subject has the name of its folder.")
