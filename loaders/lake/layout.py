"""Where a lake's Parquet really is, after its folder was moved, copied or pointed elsewhere."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from loaders.core.errors import SuslakeError
from loaders.core.places import CATALOG_NAME, PARQUET_NAME
from loaders.lake.absolute_paths import has_absolute_paths
from loaders.lake.stamp import Binding, Catalog
from loaders.lake.storage import is_remote


class BundleDataPathError(SuslakeError):
    """The lake's Parquet cannot be found, or belongs to another lake."""


@dataclass(frozen=True)
class Layout:
    """`kind` is colocated, split, borrowed, moved, copied or ambiguous. `path` is where the data is."""

    folder: Path
    stamp: str
    binding: Binding | None
    kind: str
    path: str
    has_absolute_paths: bool = False

    @property
    def is_stale(self) -> bool:
        return self.kind in ("moved", "copied")

    def require_data(self) -> None:
        if self.kind == "ambiguous":
            raise BundleDataPathError(
                f"The lake at {self.folder} has its Parquet neither at {self.stamp} nor in its own parquet/. "
                f'Put parquet/ back, or say where it is: suslake bundle rebind "{self.folder}" --to PLACE'
            )

    def owner(self, path: str) -> str | None:
        """The other lake to which the data at `path` belongs, if there is one."""
        if not is_remote(path):
            real = Path(path).resolve()
            if real.name == PARQUET_NAME and same_folder(real.parent, self.folder):
                return None
            if other := lake_around(Path(path), self.folder):
                return str(other)
        if self.binding and path in (self.stamp, self.path) and not self.binding.names(self.folder):
            return self.binding.folder
        return None

    def require_own(self, path: str) -> None:
        if owner := self.owner(path):
            raise BundleDataPathError(
                f"The lake at {self.folder} is a copy that shares {path} with the lake at {owner}, so it only "
                f"reads. Copy those files into its own parquet/. If the other lake is gone for good, run: "
                f'suslake bundle rebind "{self.folder}" --to "{path}" --force'
            )


def judge(folder: Path, catalog: Catalog) -> Layout:
    kind = _kind(folder, catalog)
    path = own_stamp(folder) if kind in ("moved", "copied") else catalog.stamp
    layout = Layout(
        folder, catalog.stamp, catalog.binding, kind, path, has_absolute_paths(catalog.connection, "catalog")
    )
    if kind in ("colocated", "split") and layout.owner(path):
        return replace(layout, kind="borrowed")
    return layout


def _kind(folder: Path, catalog: Catalog) -> str:
    if is_remote(catalog.stamp):
        return "split"
    stamped, own = Path(catalog.stamp), folder / PARQUET_NAME
    if same_folder(stamped, own):
        return "colocated"
    files = catalog.files()
    if not os.path.isdir(stamped):  # noqa: PTH112 - Path.is_dir raises where another user's home is closed to us
        return "moved" if holds(own, files) else "ambiguous"
    if binding := catalog.binding:
        is_copy = not binding.names(folder) and os.path.isfile(Path(binding.folder, CATALOG_NAME))  # noqa: PTH113
        return "copied" if is_copy and all((own / file).is_file() for file in files) else "split"
    if not holds(stamped, files):  # an empty folder was left at the old place
        return "moved" if holds(own, files) else "ambiguous"
    # A stamp that nobody chose names the parquet/ of the folder that this one was copied from.
    return "copied" if stamped.name == PARQUET_NAME and holds(own, files) else "split"


def holds(folder: Path, files: list[str]) -> bool:
    """Whether these are the folder's files. One is enough: `bundle check` finds the missing ones."""
    return not files or any(os.path.isfile(folder / file) for file in files)  # noqa: PTH113


def lake_around(data: Path, folder: Path) -> Path | None:
    """The lake other than `folder` whose parquet/ is `data`."""
    for place in (data.resolve(), data):
        if place.name == PARQUET_NAME and os.path.isfile(place.with_name(CATALOG_NAME)):  # noqa: PTH113
            return None if same_folder(place.parent, folder) else place.parent
    return None


def own_stamp(folder: Path) -> str:
    return (folder / PARQUET_NAME).as_posix() + "/"


def binding_for(folder: Path, stamp: str) -> Binding | None:
    """None for the folder's own parquet/, unless that is a link, which a copy would share."""
    inside = not is_remote(stamp) and Path(stamp).resolve() == folder / PARQUET_NAME
    return None if inside else Binding.of(folder, stamp)


def same_folder(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False
