"""Where things are: the dbt project, and the folder that holds staging and the lake."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the dbt project inside the package; a checkout has it one level up.
PROJECT_DIR = _PACKAGE / "project" if (_PACKAGE / "project").is_dir() else _PACKAGE.parent

CATALOG_NAME = "lake.ducklake"
PARQUET_NAME = "parquet"
MANIFEST_NAME = "bundle.manifest.json"
# The folder of `suslake demo`'s made-up files, by which their rows are known.
DEMO_SOURCE = "synthetic-source"


def user_cache() -> Path:
    """Holds nothing of any lake, and is safe to delete."""
    return Path(os.environ.get("SUSLAKE_CACHE_DIR") or platformdirs.user_cache_dir("suslake")).resolve()


@dataclass(frozen=True)
class Places:
    """The folders under `SUSLAKE_DIR`."""

    root: Path
    bundle: Path | None = None

    @classmethod
    def resolve(cls, directory: str | Path | None = None) -> Self:
        chosen = directory or os.environ.get("SUSLAKE_DIR") or "data"
        return cls(Path(chosen).expanduser().resolve())

    @classmethod
    def of_lake(cls, folder: Path) -> Self:
        """For a bundle: its folder may have any name, and what lies beside it is not ours."""
        return cls(user_cache() / "bundle", folder)

    @property
    def staging(self) -> Path:
        return self.root / "staging"

    @property
    def lake(self) -> Path:
        return self.bundle or (self.root / "lake").resolve()

    @property
    def catalog(self) -> Path:
        return self.lake / CATALOG_NAME

    @property
    def damaged(self) -> Path:
        return self.root / "damaged"

    @property
    def cache(self) -> Path:
        """Listings and dbt's logs. Safe to delete."""
        return self.root / "cache"
