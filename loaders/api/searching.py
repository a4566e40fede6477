"""`search`."""

import logging
import warnings
from collections.abc import Callable
from contextlib import AbstractContextManager, closing
from pathlib import Path
from typing import Any

from loaders.bundle.folder import find_bundle
from loaders.bundle.handle import open_bundle
from loaders.bundle.reading import location_of
from loaders.core.numbers import as_whole
from loaders.lake.location import Location, Target
from loaders.lake.reader import LakeReader
from loaders.searching.embeddings import SUGGESTED_MODEL, ModelChoice
from loaders.searching.index import StaleIndexWarning, index_files
from loaders.searching.meta import lake_state
from loaders.searching.opening import open_searcher
from loaders.searching.searcher import KINDS, Hit

__all__ = ["KINDS", "SUGGESTED_MODEL", "Hit", "ModelChoice", "build_index", "search"]

_log = logging.getLogger("suslake")


def search(
    text: str,
    *,
    kind: str | None = None,
    language: str | None = None,
    limit: int = 10,
    bundle: str | Path | None = None,
    target: Target = None,
    embedding_model: ModelChoice = None,
    tell: Callable[[str], None] = _log.info,
) -> list[Hit]:
    """Measures, indicators, dimensions, marts, datasets, columns and codes, best first, in a `bundle` or else the lake.

    `embedding_model` says where the model of the index's embeddings is, and False searches by words alone. `tell` gets
    advice on finding more.
    """
    opened = _open_lake(location_of(None, bundle) if bundle else Location.resolve(target))
    with opened as lake, closing(open_searcher(lake, folder := lake.places.bundle)) as searcher:
        hits = searcher.search(
            text, limit=as_whole(limit), kind=kind, language=language, embedding_model=embedding_model
        )
        if bundle:
            return hits
        if folder and index_files(folder) and searcher.lake_state != lake_state(lake):
            tell("The index is older than the lake's lookup tables or own datasets. Run: suslake search --build-index")
        elif searcher.lacking:
            tell(f"To find more codes, such as diseases and places, run: suslake import {' '.join(searcher.lacking)}")
    return hits


def _open_lake(location: Location) -> AbstractContextManager[LakeReader]:
    """A lake in a folder opens as a bundle, so that its overlays and its own index count."""
    if not (location.shared or location.served) and location.places.catalog.is_file():
        return open_bundle(location.places.lake, access_mode="read_only")
    return LakeReader(location, missing_ok=True)


def build_index(
    source: str | Path | None = None, *, embedding_model: ModelChoice = None
) -> tuple[Path, dict[str, Any]]:
    """Build the index inside a bundle, or the working lake. Returns the folder, and what its manifest will declare."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", StaleIndexWarning)
        with open_bundle(find_bundle(source)) as opened:
            return opened.folder, opened.build_index(embedding_model=embedding_model)
