"""What the YAML of the project's own models declares, for code that runs without dbt."""

from functools import cache
from typing import Any

import yaml

from loaders.core.places import PROJECT_DIR

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def code_lists() -> dict[str, Any]:
    """The long lists of codes. Callers must not change them."""
    lists: dict[str, Any] = _models("reference/_codigos.yml")[0]["config"]["meta"]["lists"]
    return lists


def indicator_marts() -> dict[str, str]:
    """Each one's description."""
    return {entry["name"]: entry["description"] for entry in _models("indicators/_indicadores.yml")}


@cache
def _models(file: str) -> list[dict[str, Any]]:
    models: list[dict[str, Any]] = yaml.load((PROJECT_DIR / "models" / file).read_bytes(), _LOADER)["models"]
    return models
