"""suslake: Brazil's public health microdata in a DuckLake. `import loaders as sus`; see docs/python-api.md."""

import importlib
import sys
from typing import TYPE_CHECKING, Any

# uv does not heed a package's upper bound, and dbt fails on a later Python.
if not (3, 11) <= sys.version_info[:2] <= (3, 13):
    sys.exit(
        f"suslake needs Python 3.11, 3.12 or 3.13, and this is {sys.version.split()[0]}: install it with one of those."
    )

if TYPE_CHECKING:
    from loaders.api.exporting import export
    from loaders.api.files import import_files, read_dbc
    from loaders.api.importing import import_dataset, import_labels, import_research
    from loaders.api.indicators import Card, indicators
    from loaders.api.reporting import WrittenReport, report
    from loaders.api.reports import Citation, Difference, LakeStatus, cite, diff, status
    from loaders.api.searching import Hit, search
    from loaders.api.sources import available, outdated
    from loaders.api.tabulating import tabulate
    from loaders.api.verifying import DamagedFile, Verification, verify
    from loaders.bundle.check import check_bundle
    from loaders.bundle.data_path import BundleInfo, inspect_bundle, normalize_lake_data_path, read_current_data_path
    from loaders.bundle.folding import fold_overlays
    from loaders.bundle.handle import Bundle, open_bundle
    from loaders.bundle.manifest import Producer
    from loaders.bundle.policies import At, Auto, Colocated, Embedded
    from loaders.bundle.publish import publish_bundle
    from loaders.bundle.subset import publish_subset
    from loaders.core.errors import SuslakeError, UsageError, WriterBusyError
    from loaders.core.scope import ScopeKey
    from loaders.exporting.run import Exported
    from loaders.importing.report import ImportAbortedError, ImportReport, ScopeOutcome
    from loaders.lake.damage import DamagedLakeError
    from loaders.lake.layout import BundleDataPathError
    from loaders.lake.reader import LakeReader
    from loaders.lake.writer import Lake
    from loaders.presenting.table import Table
    from loaders.registry import REGISTRY, Dataset, read_dataset_file
    from loaders.searching.index import StaleIndexWarning
    from loaders.searching.overlays import SEARCH_ANNOTATION_TYPES, overlay_affects_search, read_overlay
    from loaders.searching.searcher import WordsOnlyWarning
    from loaders.sources import SourceError
    from loaders.web.server import explore

__version__ = "0.3.0"

__all__ = [
    "REGISTRY",
    "SEARCH_ANNOTATION_TYPES",
    "At",
    "Auto",
    "Bundle",
    "BundleDataPathError",
    "BundleInfo",
    "Card",
    "Citation",
    "Colocated",
    "DamagedFile",
    "DamagedLakeError",
    "Dataset",
    "Difference",
    "Embedded",
    "Exported",
    "Hit",
    "ImportAbortedError",
    "ImportReport",
    "Lake",
    "LakeReader",
    "LakeStatus",
    "Producer",
    "ScopeKey",
    "ScopeOutcome",
    "SourceError",
    "StaleIndexWarning",
    "SuslakeError",
    "Table",
    "UsageError",
    "Verification",
    "WordsOnlyWarning",
    "WriterBusyError",
    "WrittenReport",
    "available",
    "check_bundle",
    "cite",
    "diff",
    "explore",
    "export",
    "fold_overlays",
    "import_dataset",
    "import_files",
    "import_labels",
    "import_research",
    "indicators",
    "inspect_bundle",
    "normalize_lake_data_path",
    "open_bundle",
    "outdated",
    "overlay_affects_search",
    "publish_bundle",
    "publish_subset",
    "read_current_data_path",
    "read_dataset_file",
    "read_dbc",
    "read_overlay",
    "report",
    "search",
    "status",
    "tabulate",
    "verify",
]

# Searched in this order on first use, so that dbt's plugin and `--help` do not pay for the whole API.
_HOMES = (
    *("core.errors", "core.scope", "sources", "registry", "importing.report", "lake.damage", "lake.layout", "api.lake"),
    *("api.importing", "api.files", "api.sources", "api.reports", "api.verifying"),
    *("searching.overlays", "searching.searcher"),
    *("api.searching", "bundle.policies", "bundle.handle", "bundle.data_path", "bundle.check", "bundle.folding"),
    *("bundle.publish", "bundle.subset", "api.exporting", "api.tabulating", "api.indicators", "api.reporting"),
    "web.server",
)


def __getattr__(name: str) -> Any:
    for home in _HOMES if name in __all__ else ():
        module = importlib.import_module(f"loaders.{home}")
        if hasattr(module, name):
            return getattr(module, name)
    raise AttributeError(f"module 'loaders' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
