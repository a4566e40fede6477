"""`--fetch`: imports what a question lacks."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import cache, partial

from loaders.asking.lacking import Lack, lacking_for_def, lacking_names, lacking_rows, lacks, stock_periods
from loaders.core.errors import SuslakeError, UsageError
from loaders.core.text import human_size
from loaders.importing.progress import Progress
from loaders.importing.report import ImportReport
from loaders.importing.request import Request
from loaders.importing.run import run
from loaders.lake.attach import lake_exists
from loaders.lake.location import Location
from loaders.lake.locking import writing
from loaders.lake.reader import LakeReader
from loaders.listing.lister import Lister
from loaders.marts.opening import provide_states, store_marts, with_marts
from loaders.registry import REGISTRY, normal_name
from loaders.semantic.prices import INDEX
from loaders.semantic.question import Question
from loaders.sources import open_source
from loaders.statistics.applying import other_words, shaped_words


class IncompleteFetchError(SuslakeError):
    def __init__(self, report: ImportReport) -> None:
        failures = [f"{each.dataset} {each.scope}: {each.reason}" for each in report.failed]
        super().__init__(
            f"Not all was imported: {'; '.join([*failures, *report.problems][:5])} "
            "Run the command again, or leave out --fetch to use what the lake has."
        )
        self.report = report


def require_present(at: str | int | None) -> None:
    if at is not None:
        raise UsageError("--fetch does not go with --at: a past snapshot cannot gain files.")


def fetch_lacking(
    question: Question,
    location: Location,
    source: str | None,
    tell: Callable[[str], None],
    progress: Progress,
    *,
    maps: bool = False,
    announce: Callable[[list[Lack]], None] | None = None,
) -> None:
    fetch_found(partial(_lacking, question, location, source, maps), location, source, tell, progress, announce)


def fetch_found(
    find: Callable[[], tuple[list[Lack], bool]],
    location: Location,
    source: str | None,
    tell: Callable[[str], None],
    progress: Progress,
    announce: Callable[[list[Lack]], None] | None = None,
) -> None:
    """`find` says what to import next, and whether that is all. `announce` gets that first, and may stop it."""
    if location.places.bundle:
        raise UsageError("--fetch does not go with a bundle, which a question never changes. Leave it out.")
    tried: set[Lack] = set()
    tell_once = cache(tell)

    def on_wait() -> None:
        tell_once("Waiting for another import or dbt command to finish with the lake.")
        progress.waits_for_writer()

    is_last_round = False
    while not is_last_round:
        # A first question makes the lake.
        with nullcontext() if lake_exists(location) else writing(location, on_wait):
            found, is_last_round = find()
        if not (found := [each for each in found if each not in tried]):
            return
        tell(f"The question lacks {human_size(sum(each.size for each in found))} of files:")
        for each in found:
            tell(f"  {each}")
        if announce:
            announce(found)
        tried |= set(found)
        with writing(location, on_wait):
            selections = tuple(each.selection for each in found)
            report = run(Request(selections, location, publish=True, source=source), progress)
        if not report.ok:
            raise IncompleteFetchError(report)


def _lacking(question: Question, location: Location, source: str | None, maps: bool) -> tuple[list[Lack], bool]:
    """A place's name can be read only once the lake has the names."""
    name = normal_name(question.subject)
    with open_source(source) as opened:
        lister = Lister(opened, location.places)
        with LakeReader(location, missing_ok=True) as lake:
            if question.def_file:
                return lacking_for_def(lake, lister, question), True
            if name in REGISTRY and not lake.macros.table_columns(name):
                # A stock's first file tells its columns, and the next round which other months the question needs.
                is_stock = REGISTRY[name].load_dictionary().row.get("over_time") == "last"
                periods = stock_periods(lake, lister, [name], question.filters) if is_stock else None
                return lacks(lake, lister, "events", [name], question.filters, periods), False
            words = shaped_words(lake.macros, question)
            names = lacking_names(lake, lister, words)
            if (maps or question.statistics.needs_neighbours) and any(each.dimension.place for each in words.axes):
                names += lacks(lake, lister, "maps", ["aux_mapas"])
            names += lacks(lake, lister, "prices", [INDEX]) if words.prices else []
        subjects = [each.name for each in words.subjects if each.is_declared]
        if subjects and not lake_exists(location):
            store_marts(location, subjects)
        lake = LakeReader(location)
        with with_marts(lake, subjects, may_store=True) if subjects else lake as lake:
            provide_states(lake)
            try:
                asked = [words, *other_words(words, question.statistics)]
                return together([lack for each in asked for lack in lacking_rows(lake, lister, each)]) + names, True
            except UsageError:
                if not names:
                    raise
                return names, False


def together(found: list[Lack]) -> list[Lack]:
    """One for each dataset."""
    merged: dict[str, Lack] = {}
    for each in found:
        earlier = merged.setdefault(each.dataset, each)
        merged[each.dataset] = replace(earlier, scopes=tuple(dict.fromkeys([*earlier.scopes, *each.scopes])))
    return list(merged.values())
