"""The listing that `status` compares with: a fresh one if the source answers soon, or else the kept one."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import datetime

from loaders.errors import UsageError
from loaders.listing import Lister, OfflineLister, last_listed_source
from loaders.places import Places
from loaders.registry import Dataset
from loaders.registry.names import Listing
from loaders.sources import FolderAbsentError, Source, SourceError, open_source

_IMPATIENT = {"SUSLAKE_TIMEOUT": "10", "SUSLAKE_RETRIES": "1"}


@dataclass
class Listed:
    """`kept_at` is when the listing was made, or None for a fresh one."""

    listing: Listing
    lister: Lister
    kept_at: datetime | None


@dataclass
class Listings:
    """`problem` says why the source was not asked after all."""

    places: Places
    source: Source | None = None
    fresh: Lister | None = None
    problem: str | None = None

    def of(self, dataset: Dataset) -> Listed | None:
        if self.fresh:
            try:
                return self._ask(self.fresh, dataset)
            except SourceError as error:
                self.fresh, self.problem = None, str(error)
        try:
            return self._ask(OfflineLister(self.source, self.places), dataset) if self.source else None
        except SourceError:
            return None

    def _ask(self, lister: Lister, dataset: Dataset) -> Listed:
        try:
            listing = lister.list_dataset(dataset)
        except FolderAbsentError:
            listing = Listing()
        return Listed(listing, lister, lister.oldest_kept)


@contextmanager
def open_listings(places: Places, source: str | None, *, refresh: bool, offline: bool) -> Iterator[Listings]:
    """DATASUS is asked only with `refresh`: a glance at the lake should not wait for it."""
    given = source if source is not None else os.environ.get("SUSLAKE_SOURCE", "").strip() or None
    address = given if given is not None or refresh else last_listed_source(places)
    asks = not offline and (given is not None or refresh)
    listings = Listings(places)
    with ExitStack() as stack:
        try:
            if address is not None or refresh:
                listings.source = stack.enter_context(_open_impatiently(address))
        except UsageError as error:  # as a folder on a drive that is not plugged in
            if source is not None and asks:
                raise
            listings.problem = str(error) if asks else None
        if listings.source and asks:
            listings.fresh = Lister(listings.source, places, keep=places.root.is_dir())
        yield listings


def _open_impatiently(address: str | None) -> Source:
    unset = {name: value for name, value in _IMPATIENT.items() if name not in os.environ}
    os.environ.update(unset)
    try:
        return open_source(address)
    finally:
        for name in unset:
            del os.environ[name]
