"""Dataset names as typed, checked against what a lake knows, so that users' own datasets need no YAML."""

from collections.abc import Collection

from loaders.core.errors import SuslakeError
from loaders.registry import REGISTRY, Dataset, normal_name, unknown_dataset


def name_among(typed: str | Dataset, known: Collection[str]) -> str:
    name = typed if isinstance(typed, str) and typed in known else normal_name(typed)
    if name in known:
        return name
    if name in REGISTRY:
        raise SuslakeError(f"The lake has nothing of {name}. `suslake status` shows what it has.")
    raise unknown_dataset(name, {*known, *REGISTRY})
