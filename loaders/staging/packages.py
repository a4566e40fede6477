"""The staging folder: `<dataset>/<package id>/`, each made elsewhere and committed by one rename."""

import json
import shutil
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from loaders.core.files import link_or_copy, rename, write_json
from loaders.core.places import Places
from loaders.core.scope import ScopeKey

FORMAT_VERSION = 1
MANIFEST = "manifest.json"


@dataclass(frozen=True)
class Label:
    """What a package is for. The policy and the run id travel in it to `dbt build`."""

    package_id: str
    dataset: str
    scope: ScopeKey
    run_id: str
    policy: str | None
    occurrence: int
    staged_at: datetime

    def as_json(self) -> dict[str, Any]:
        fields = asdict(self)
        return {"format_version": FORMAT_VERSION, **fields.pop("scope"), **fields}


def new_id() -> str:
    return str(uuid.uuid4())


class Staging:
    def __init__(self, places: Places) -> None:
        self.root = places.staging
        # Deeper than packages, so that no pattern for them matches anything here.
        self.drafts = self.root / ".work" / "drafts"
        self.downloads = self.root / ".work" / "downloads"
        self.runs = self.root / ".work" / "runs"

    @contextmanager
    def exclusively(self, on_wait: Callable[[], None]) -> Iterator[None]:
        """Fetches take turns, since they share partial downloads and the source's few connections."""
        self.root.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.root / ".fetch.lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            on_wait()
            lock.acquire()
        try:
            yield
        finally:
            lock.release()

    def describe_dataset(self, definition: dict[str, Any]) -> None:
        """Hands the definition to publication, which may run where the dataset has no model."""
        write_json(self.root / definition["name"] / "dataset.json", definition | {"format_version": FORMAT_VERSION})

    def datasets(self) -> list[str]:
        return sorted({path.parts[-3] for path in self.root.glob(f"*/*/{MANIFEST}")})

    def package_ids(self, dataset: str) -> list[str]:
        return [path.parent.name for path in (self.root / dataset).glob(f"*/{MANIFEST}")]

    @contextmanager
    def draft(self) -> Iterator[Path]:
        folder = self.drafts / new_id()
        folder.mkdir(parents=True)
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def commit(self, draft: Path, label: Label, content: dict[str, Any]) -> None:
        (draft / MANIFEST).write_text(json.dumps(content | label.as_json(), default=str), encoding="utf-8")
        (self.root / label.dataset).mkdir(exist_ok=True)
        target = self.root / label.dataset / label.package_id
        # A cluster may run a task twice, and the first result stands.
        if not target.exists():
            rename(draft, target)

    def note(self, label: Label, kind: str, code: str | None = None, reason: str | None = None) -> None:
        """A package without rows: a `failure` for dbt to record, or a `confirmation` that resolves one."""
        with self.draft() as draft:
            self.commit(draft, label, {"kind": kind, "code": code, "reason": reason})

    def read(self, dataset: str, package_id: str) -> dict[str, Any]:
        return dict(json.loads((self.root / dataset / package_id / MANIFEST).read_text(encoding="utf-8")))

    def relabel(self, package_id: str, label: Label) -> None:
        """The same download in a new package, for another run or policy."""
        with self.draft() as draft:
            for file in (self.root / label.dataset / package_id).glob("*.parquet"):
                link_or_copy(file, draft / file.name)
            # Read last, as it fails if a build has meanwhile taken the package, and so no file was found.
            self.commit(draft, label, self.read(label.dataset, package_id))

    def discard(self, package: Path) -> bool:
        """Renamed first, so that a kill never leaves half a package."""
        if package.parent.parent != self.root:
            return False
        try:
            self.drafts.mkdir(parents=True, exist_ok=True)
            used = self.drafts / f"used-{package.name}"
            rename(package, used)
            shutil.rmtree(used)
        except OSError:
            return False
        return True
