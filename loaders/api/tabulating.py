"""`tabulate`."""

import logging
from collections.abc import Callable
from pathlib import Path

from loaders.asking.answering import ask
from loaders.asking.fetching import fetch_lacking, require_present
from loaders.bundle.reading import location_of
from loaders.core.filters import Filters, Typed
from loaders.core.numbers import as_whole
from loaders.importing.progress import Progress
from loaders.lake.location import Target
from loaders.presenting.table import Table
from loaders.registry import Dataset
from loaders.semantic.question import Names, Question, Where, names
from loaders.semantic.statistics import Statistics

_log = logging.getLogger("suslake")


def tabulate(
    subject: str | Dataset,
    rows: Names = None,
    columns: Names = None,
    measures: Names = None,
    where: Where = None,
    *,
    years: Typed = None,
    ufs: Typed = None,
    months: Typed = None,
    suppress: int | None = None,
    at: str | int | None = None,
    fetch: bool = False,
    def_file: str | Path | None = None,
    unclassified: bool = False,
    include_personal: bool = False,
    source: str | Path | None = None,
    target: Target = None,
    bundle: str | Path | None = None,
    tell: Callable[[str], None] = _log.info,
    percent: str | None = None,
    sort: str | None = None,
    top: int | None = None,
    compare: str | None = None,
    trend: bool = False,
    control: Typed = None,
    control_method: str = "median",
    excess: Typed = None,
    smooth: str | None = None,
    clusters: bool = False,
    prices: str | None = None,
) -> Table:
    """A table of counts or rates, as `tabulate("obitos", rows="municipio", where={"cid": "I20-I25"}, ufs="AC")`.

    A key of `where` that ends in `!` or `!=` excludes its values. `bundle` is a folder or an address to ask, in place
    of the lake. The arguments from `percent` on are the statistics, which are also methods of the table.
    """
    name = subject.name if isinstance(subject, Dataset) else subject
    words = names(rows), names(columns), names(measures), where
    filters, at = Filters.parse(years, ufs, months), as_whole(at)
    before = {"control": Filters.parse(control).years, "excess": Filters.parse(excess).years}
    statistics = Statistics(
        percent,
        sort,
        as_whole(top),
        compare,
        bool(trend),
        **before,
        control_method=control_method,
        smooth=smooth,
        clusters=bool(clusters),
        prices=prices,
    )
    question = Question(
        name, *words, filters, as_whole(suppress or 0), include_personal, def_file, unclassified, statistics
    )
    location = location_of(target, bundle)
    if fetch:
        require_present(at)
        fetch_lacking(question, location, None if source is None else str(source), tell, Progress())
    return ask(question, location, at)
