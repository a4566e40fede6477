"""Many questions to one lake, as the explorer and an assistant ask them. It keeps the lake open between them."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, Self, TypeVar

from loaders.asking.answering import asking_again, result_of
from loaders.core.errors import SuslakeError, UsageError
from loaders.core.interrupts import interrupt_on_ctrl_c
from loaders.core.places import MANIFEST_NAME
from loaders.lake.attach import lake_exists
from loaders.lake.location import Location
from loaders.lake.reader import LakeReader
from loaders.marts.edition import edition, stale_views
from loaders.marts.opening import MartsInMemory, is_writable, provide_states, with_marts
from loaders.presenting.table import Table
from loaders.registry.subject_files import own_subject_files
from loaders.semantic.question import Question

T = TypeVar("T")
_MOST_IDLE = 3
# A page asks several questions, and one look at a served bundle's manifest does for them all.
_LOOK_SECONDS = 1
_MOST_KEPT = 24
_MOST_CELLS_KEPT = 300_000


class NotReadyError(SuslakeError):
    """The lake does not exist yet."""

    kind = "lacking"


class Session:
    """Safe for threads, each of which borrows a handle of its own. Only `prepare` writes."""

    def __init__(self, location: Location) -> None:
        self.location = location
        self.is_read_only = not is_writable(location)
        self._lock = threading.Lock()
        self._idle: list[LakeReader] = []
        self._looked_at = time.monotonic()
        self._editions = self._todays_editions()
        self._kept: OrderedDict[Hashable, Any] = OrderedDict()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            idle, self._idle = self._idle, []
        for lake in idle:
            lake.close()

    def prepare(self) -> None:
        """Stores today's marts in a lake that lacks them, so that no question has to make them in memory."""
        if lake_exists(self.location):
            self._give_back(with_marts(LakeReader(self.location), may_store=True), self._editions)

    @contextmanager
    def lake(self, *, ready: bool = True) -> Iterator[LakeReader]:
        """Unless it must be `ready`, a lake without marts will do, and so will an empty one."""
        if (editions := self._todays_editions()) != self._editions:
            self.close()
            self._editions = editions
        with self._lock:
            lake = self._idle.pop() if self._idle else None
        if lake is None:
            if ready and not lake_exists(self.location):
                raise NotReadyError(f"There is no lake at {self.location}. Run: suslake import DATASET")
            lake = LakeReader(self.location, missing_ok=True)
            if not ready and stale_views(lake.macros)[0]:
                with lake:
                    provide_states(lake)
                    yield lake
                return
            lake = with_marts(lake, may_store=False)
        interrupt_on_ctrl_c(lake.connection)
        try:
            yield lake
        except UsageError:
            self._give_back(lake, editions)
            raise
        except BaseException as error:
            lake.__exit__(None, error, None)
            raise
        self._give_back(lake, editions)

    def table(self, question: Question) -> Table:
        def answer(lake: LakeReader) -> Table:
            return Table(
                result_of(lake, question), self.location.places.lake, self.lake, asking_again(question, self.table)
            )

        # A DEF on disk may be edited between two questions.
        return self.remembered(repr(question), answer, keep=not question.def_file or isinstance(question.def_file, str))

    def remembered(self, key: Hashable, work: Callable[[LakeReader], T], *, ready: bool = True, keep: bool = True) -> T:
        """The last few results are kept for as long as the lake stays the same."""
        with self.lake(ready=ready) as lake:
            snapshot = lake.exists and lake.macros.scalars("from lake.current_snapshot()")[0]
            key = key, self._editions, lake.location, snapshot
            with self._lock:
                if key in self._kept:
                    self._kept.move_to_end(key)
                    found: T = self._kept[key]
                    return found
            found = work(lake)
        with self._lock:
            if keep:
                self._kept[key] = found
            while len(self._kept) > 1 and (len(self._kept) > _MOST_KEPT or self._cells_kept() > _MOST_CELLS_KEPT):
                self._kept.popitem(last=False)
        return found

    def _cells_kept(self) -> int:
        return sum(len(each) for each in self._kept.values() if isinstance(each, Table))

    def _give_back(self, lake: LakeReader, editions: tuple[object, ...]) -> None:
        # Marts in memory stay at one snapshot, which an import would leave behind.
        is_lasting = self.is_read_only or not isinstance(lake, MartsInMemory)
        with self._lock:
            if is_lasting and editions == self._editions and len(self._idle) < _MOST_IDLE:
                self._idle.append(lake)
                return
        lake.close()

    def _todays_editions(self) -> tuple[object, ...]:
        """While a session lasts, the user's subjects may be edited, and a bundle may be published again."""
        if self.location.served and time.monotonic() > self._looked_at + _LOOK_SECONDS:
            self.location, self._looked_at = self.location.served.reopen(), time.monotonic()
        manifest = self.location.places.lake / MANIFEST_NAME
        published = manifest.stat().st_mtime_ns if manifest.is_file() else None
        return self.location, published, *map(edition, own_subject_files())
