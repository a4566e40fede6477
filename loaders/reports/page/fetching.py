"""`report --fetch`: imports what a report's questions lack."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import TypeVar

from loaders.asking.fetching import fetch_found, together
from loaders.asking.lacking import Lack, known_years, lacking_names, lacking_rows, lacks
from loaders.core.errors import Refusal
from loaders.core.memory import Memory
from loaders.importing.progress import Progress
from loaders.lake.location import Location
from loaders.lake.reader import LakeReader
from loaders.listing.lister import Lister
from loaders.marts.opening import store_marts, with_marts
from loaders.reports.kinds import BlockKeys, Kind
from loaders.reports.page.asker import question_of
from loaders.reports.page.filling import default_year, subject_of
from loaders.reports.page.place import Place
from loaders.reports.page.profile import indicator_blocks
from loaders.reports.page.weekly import REFERENCE_YEARS
from loaders.semantic.question import Question
from loaders.semantic.words import Words, read_words
from loaders.sources import SourceError, open_source

T = TypeVar("T")
# How many earlier years each kind of block reads.
_YEARS_BEFORE = {"series": 9, "indicators": 9, "weeks": 1, "control": REFERENCE_YEARS, "alerts": REFERENCE_YEARS}
_PLACES = Question("populacao", ("municipio", "regiao_saude"))


def fetch_for_report(
    kind: Kind,
    place_in: Callable[[LakeReader], Place],
    year: int | None,
    location: Location,
    source: str | None,
    tell: Callable[[str], None],
    progress: Progress,
    announce: Callable[[list[Lack]], None] | None = None,
) -> None:
    """The names of places come first, so that the report's can be read. An origin that is down stops no other."""
    problems: list[SourceError] = []

    def names() -> tuple[list[Lack], bool]:
        with open_source(source) as opened, LakeReader(location, missing_ok=True) as lake:
            return lacking_names(lake, Lister(opened, location.places), read_words(lake.macros, _PLACES)), True

    def everything() -> tuple[list[Lack], bool]:
        store_marts(location)
        with open_source(source) as opened, with_marts(LakeReader(location), may_store=True) as lake:
            lake.macros.memory = Memory()
            finder = _Finder(lake, Lister(opened, location.places), place_in(lake), problems)
            return together(list(finder.lacks(kind, year))), True

    for find in (names, everything):
        fetch_found(find, location, source, tell, progress, announce)
    if problems:
        raise problems[0]


class _Finder:
    def __init__(self, lake: LakeReader, lister: Lister, place: Place, problems: list[SourceError]) -> None:
        self._lake, self._lister, self._problems = lake, lister, problems
        self._states = replace(place, level=None)
        self._years: dict[str, set[int]] = {}

    def lacks(self, kind: Kind, year: int | None) -> Iterator[Lack]:
        asked: list[tuple[str, BlockKeys]] = []
        for saved in kind.blocks:
            own = saved.keys
            if subject_of(self._lake, saved, self._states):
                asked.append((own.show, own))
            asked += [(own.show, each) for _, each in indicator_blocks(own)] if own.show == "indicators" else []
        if kind.keys.one_year and not year:
            events = (
                each for show, each in asked if show != "indicators" and not self._words(each).subject.is_population
            )
            year = default_year({own for each in events for own in self._known(each)})
        for show, block in asked:
            if years := self._wanted(show, block, year, is_fixed=kind.keys.one_year):
                words = self._words(block, years)
                yield from lacking_names(self._lake, self._lister, words)
                # A filter by a name that the lake is yet to get is met by the next fetch.
                with suppress(Refusal):
                    yield from self._unless_down(lacking_rows, words)
        if any(show == "map" for show, _ in asked):
            yield from lacks(self._lake, self._lister, "maps", ["aux_mapas"])

    def _wanted(self, show: str, block: BlockKeys, year: int | None, *, is_fixed: bool) -> range:
        """Monthly and national files are large, so a trend alone does not bring their earlier years."""
        known = {each for each in self._known(block) if each <= (year or each)}
        if not known:
            return range(0)
        last = year if is_fixed and year else max(known)
        subject = self._words(block).subject
        is_small = "uf" in subject.scope and not subject.is_monthly
        before = _YEARS_BEFORE.get(show, 0) if is_small or show not in ("series", "indicators") else 0
        # The latest year may be unfinished, or lack its denominator.
        before = 0 if is_fixed else max(before, 0 if year else min(last - date.today().year + 2, 2))
        return range(last + min(block.years[0], -before), last + block.years[1] + 1)

    def _known(self, block: BlockKeys) -> set[int]:
        words = self._words(block)
        choosing = [typed for typed, each in words.conditions if each.chooses_datasets]
        key = repr((words.subject.name, choosing))
        if key not in self._years:
            self._years[key] = set()
            with suppress(Refusal):  # it is of whichever diseases the lake holds, and there is none
                self._years[key].update(self._unless_down(known_years, words))
        return self._years[key]

    def _words(self, block: BlockKeys, years: range = range(0)) -> Words:
        return read_words(self._lake.macros, question_of(block.model_copy(update={"place": None}), self._states, years))

    def _unless_down(self, find: Callable[[LakeReader, Lister, Words], Iterable[T]], words: Words) -> Iterable[T]:
        try:
            return find(self._lake, self._lister, words)
        except SourceError as error:
            self._problems.append(error)
            return ()
