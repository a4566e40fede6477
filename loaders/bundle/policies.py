"""The ways to say where a bundle's Parquet is."""

from dataclasses import dataclass
from pathlib import Path

from loaders.bundle.data_path import as_stamp
from loaders.core.errors import UsageError
from loaders.lake.layout import BundleDataPathError, Layout, holds, own_stamp
from loaders.lake.storage import is_remote


@dataclass(frozen=True)
class Auto:
    """Honour the stamp, unless the bundle was moved or copied: then use its parquet/, and rewrite the stamp."""


@dataclass(frozen=True)
class Embedded:
    """Honour the stamp and never rewrite it. Opening fails if it does not resolve. Pin this in production."""


@dataclass(frozen=True)
class Colocated:
    """The bundle's parquet/ is the truth, and the stamp is rewritten to match."""


@dataclass(frozen=True)
class At:
    """Use `path` whatever the stamp says. With `persist`, it becomes the stamp."""

    path: str | Path
    persist: bool = False


DataPolicy = Auto | Embedded | Colocated | At


def choose_path(policy: DataPolicy, layout: Layout, files: list[str]) -> tuple[str, bool]:
    """The data path to attach with, and whether it should become the stamp."""
    match policy:
        case Auto():
            layout.require_data()
            return layout.path, True
        case Embedded():
            layout.require_data()
            if layout.kind == "moved":
                raise BundleDataPathError(
                    f"The stamp of {layout.folder} is {layout.stamp}, where its Parquet no longer is, and Embedded() "
                    f'does not look elsewhere. Run: suslake bundle rebind "{layout.folder}" --to "{layout.path}"'
                )
            # A copy reads its own files here too: the original may delete its own at any time.
            return layout.path, layout.path == layout.stamp
        case Colocated():
            return _holding(own_stamp(layout.folder), files), True
        case At(path, persist):
            return _holding(as_stamp(path, layout.folder), files), persist
    raise UsageError(f"data is {policy!r}, and must be Auto(), Embedded(), Colocated() or At(path).")


def _holding(path: str, files: list[str]) -> str:
    if not is_remote(path) and not holds(Path(path), files):
        raise BundleDataPathError(
            f"{path} holds none of the bundle's {len(files)} Parquet files. `suslake bundle explain` says where "
            "they were."
        )
    return path
