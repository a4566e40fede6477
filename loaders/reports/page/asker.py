"""Turns a report's saved questions into questions about its place, and answers each once."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from loaders.asking.answering import result_of
from loaders.core.filters import Filters, spans
from loaders.core.memory import Memory
from loaders.marts.kept import KeptLake
from loaders.presenting.table import Table
from loaders.reports.kinds import BlockKeys
from loaders.reports.page.block import why_blank
from loaders.reports.page.place import Place
from loaders.semantic.question import Question
from loaders.semantic.statistics import Statistics
from loaders.semantic.words import read_words
from loaders.tabulating.result import Cell, Result


def question_of(
    block: BlockKeys,
    place: Place,
    years: Iterable[int] = (),
    where: Mapping[str, object] | None = None,
    statistics: Statistics | None = None,
) -> Question:
    """A place's dimension is that of the block's `place`, or else the first that its measures can go by."""
    role = f"_{block.place}" if block.place else ""
    within: dict[str, object] = {f"uf{role}": place.ufs} if role and place.ufs else {}
    if place.level and not block.whole_state:
        within = {place.level + role: [place.code]}
    names = {level: level + role for level in ("uf", "municipio", "regiao_saude")} | {"ano": block.year}
    rows, columns = (tuple(names.get(name, name) for name in each) for each in (block.rows, block.columns))
    years = tuple(years)
    dated = {block.year: spans(years)} if years and block.year != "ano" else None
    conditions = [each for each in (block.where, within, where, dated) if each]
    filters = Filters(() if dated else years, place.ufs)
    return Question(
        str(block.subject),
        rows,
        columns,
        block.measures,
        conditions,
        filters,
        statistics=statistics or Statistics(),
        is_of_place=True,
    )


def changed(block: BlockKeys, **keys: object) -> BlockKeys:
    return block.model_copy(update=keys)


@dataclass(frozen=True)
class Period:
    """The report's `year` is that of all its blocks if it `is_fixed`. Otherwise it is the last that they may have."""

    year: int | None
    is_fixed: bool


class Asker:
    """Safe for threads."""

    def __init__(self, lake: KeptLake, place: Place, period: Period, has_maps: bool) -> None:
        self.place, self.period, self.has_maps = place, period, has_maps
        self.datasets_read: set[str] = set()
        self._lake, self._answers = lake, Memory()

    def ask(
        self,
        block: BlockKeys,
        years: Iterable[int] = (),
        where: Mapping[str, object] | None = None,
        statistics: Statistics | None = None,
    ) -> Result:
        question = question_of(block, self.place, years, where, statistics)
        return self._answers.once(repr(question), lambda: self._answer(question))

    def yearly(self, block: BlockKeys) -> Result:
        """Its first measure, by year, up to the report's."""
        own = changed(block, rows=("ano",), columns=(), measures=block.measures[:1])
        return self.ask(own, where={block.year: f"-{self.period.year}"} if self.period.year else None)

    def year_of(self, block: BlockKeys) -> int | None:
        """The report's, or else the latest in which the place has the block's first measure."""
        if self.period.is_fixed:
            return self.period.year
        return max(by_year(self.yearly(changed(block, whole_state=False))), default=None)

    def why_no_year(self, block: BlockKeys) -> str:
        """The files of a year are said to be missing only by a question that names it."""
        own = changed(block, rows=("ano",), columns=(), measures=block.measures[:1])
        return why_blank(self.table(self.ask(own, [self.period.year]) if self.period.year else self.yearly(block)))

    def table(self, result: Result) -> Table:
        with self._lake.handle() as lake:
            return Table(result, lake.places.lake, self._lake.handle)

    def _answer(self, question: Question) -> Result:
        with self._lake.handle() as lake:
            for subject in read_words(lake.macros, replace(question, where=None)).subjects:
                self._lake.keep(subject, lake)
            result = result_of(lake, question)
        self.datasets_read.update(result.datasets)
        return result


def by_year(yearly: Result) -> dict[int, Cell]:
    """The cells that have a figure. A few records have a date far outside the files' years, often by a slip."""
    (year,), name = yearly.rows, yearly.measures[0].name
    known = (cell for cell in yearly.cells if cell[name] is not None and cell["_extent"].covered)
    return {cell[year.name]: cell for cell in known if cell[year.name]}
