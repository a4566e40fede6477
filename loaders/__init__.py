"""suslake: Brazil's public health microdata in a DuckLake. `import loaders as sus`; see docs/python-api.md."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from loaders.api import available, import_dataset, import_research, outdated
    from loaders.errors import SuslakeError, UsageError, WriterBusyError
    from loaders.importing.report import ImportAbortedError, ImportReport, ScopeOutcome
    from loaders.lake.reader import LakeReader
    from loaders.lake.writer import Lake
    from loaders.registry import REGISTRY, Dataset, read_dataset_file
    from loaders.scope import ScopeKey
    from loaders.sources import SourceError

__version__ = "0.1.0"

__all__ = [
    "REGISTRY",
    "Dataset",
    "ImportAbortedError",
    "ImportReport",
    "Lake",
    "LakeReader",
    "ScopeKey",
    "ScopeOutcome",
    "SourceError",
    "SuslakeError",
    "UsageError",
    "WriterBusyError",
    "available",
    "import_dataset",
    "import_research",
    "outdated",
    "read_dataset_file",
]

# Searched in this order on first use, so that dbt's plugin and `--help` do not pay for the whole API.
_HOMES = ("errors", "scope", "sources", "registry", "importing.report", "lake.writer", "api")


def __getattr__(name: str) -> Any:
    for home in _HOMES if name in __all__ else ():
        module = importlib.import_module(f"loaders.{home}")
        if hasattr(module, name):
            return getattr(module, name)
    raise AttributeError(f"module 'loaders' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
