"""Which lake is meant. It is worked out once, where a command or a function begins, and then passed on."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from loaders.core.places import CATALOG_NAME, Places
from loaders.lake.shared_catalog import SharedCatalog


@dataclass(frozen=True)
class Served:
    """A bundle on a web server. `reopen` gives the publication that is there now."""

    address: str
    token: str
    data_path: str
    has_ranges: bool
    reopen: "Callable[[], Location]" = field(compare=False)


@dataclass(frozen=True)
class Location:
    """The lake in `places`, or else the `shared` one, for which `places` holds only staging and caches.

    Of a `served` bundle, `places` has a copy of the catalog.
    """

    places: Places
    shared: SharedCatalog | None = None
    served: Served | None = None

    @classmethod
    def resolve(cls, target: "Target" = None) -> "Location":
        """A folder that is named means the lake in it, whatever the environment says."""
        if isinstance(target, Location):
            return target
        return cls(Places.resolve(target), None if target else SharedCatalog.from_environment())

    @classmethod
    def for_reading(cls, target: "Target" = None) -> "Location":
        """The folder may also be a bundle."""
        location = cls.resolve(target)
        root = location.places.root
        return cls.of_bundle(root) if not location.shared and (root / CATALOG_NAME).is_file() else location

    @classmethod
    def of_bundle(cls, folder: Path) -> "Location":
        return cls(Places.of_lake(folder))

    def __str__(self) -> str:
        """For messages: it holds no secret."""
        return self.served.address if self.served else str(self.shared or self.places.lake)


Target = str | Path | Location | None
