"""The Model Context Protocol's tools. An assistant gets tables of subjects and indicators, and no SQL or record."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Annotated, Any, Literal

import duckdb
from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from loaders import __version__
from loaders.api import exploring, searching
from loaders.api.lake import Location
from loaders.asking.session import Session
from loaders.asking.vocabulary import words_of
from loaders.core.errors import SuslakeError, UsageError
from loaders.core.filters import Filters
from loaders.core.secrets import explained
from loaders.presenting.table import Table
from loaders.semantic.cards import cards, once_each
from loaders.semantic.loading import subjects
from loaders.semantic.question import Question
from loaders.semantic.statistics import Statistics
from loaders.semantic.subject import Dimension
from loaders.semantic.words import read_words

MOST_CELLS = 1000
_MOST_CARDS = 8
_INSTRUCTIONS = """\
Tables of Brazil's public health microdata (DATASUS), from the user's own suslake. Use `search` to find a measure, an \
indicator or a code, `describe` for what a subject offers and which states and years are loaded, and then `tabulate`. \
Report each figure with its marks, the notes that bear on it and the citation. A blank is unknown, and never zero. \
Never add up rates, or work out a figure that `tabulate` can give."""
_Text = Annotated[str, Field(max_length=300)]
_Names = Annotated[tuple[_Text, ...], Field(max_length=20)]


class Tools:
    """Each docstring is what the assistant reads."""

    def __init__(self, session: Session, suppress: int) -> None:
        self._session, self._suppress = session, suppress

    def search(self, words: _Text) -> dict[str, Any]:
        """Finds measures, indicators, dimensions and codes of diseases, procedures and places, by Portuguese words.

        Each hit's `usage` is a command whose words `tabulate` takes.
        """
        with _explaining(), self._session.lake(ready=False) as lake:
            hits = searching.search(words, limit=50, target=lake.location)
        known = {each.name for each in subjects()}
        useful = (
            each
            for each in hits
            if each.kind == "indicator"
            or (each.usage.startswith("suslake tabulate ") and each.usage.split()[2] in known)
        )
        keys = ("kind", "name", "label", "usage")
        return {"hits": [{key: getattr(each, key) for key in keys} for each in useful if each.kind != "column"][:10]}

    def indicator(self, words: _Text) -> dict[str, Any]:
        """Gives the cards of the official indicators with this id, as ripsa:MRT.1.01, or with these words.

        A card has the definition, what it rests on, its source, and how the figure differs from the published one.
        """
        found = once_each(cards(words))
        others = [f"{each.id} {each.title}" for each in found[_MOST_CARDS:]]
        return {"cards": [asdict(each) for each in found[:_MOST_CARDS]], "others": others}

    def describe(self, subject: _Text = "") -> dict[str, Any]:
        """Gives the dimensions and measures of a subject or an indicator, and the years loaded for each state.

        With no subject, it lists the subjects.
        """
        with _explaining():
            contents = self._session.remembered("contents", exploring.read_contents, ready=False)
            if not subject:
                return {"subjects": contents.events}
            with self._session.lake(ready=False) as lake:
                own = read_words(lake.macros, _of_a_subject(Question(subject))).subject
            days = {name for name, each in own.dimensions.items() if _is_day(each)}
            loaded = contents.years.get(own.name, {})
            return {
                "words": [asdict(each) for each in words_of(own) if each.name not in days],
                "loaded": {uf or "Brasil": sorted(filter(None, years)) for uf, years in loaded.items()},
            }

    def tabulate(
        self,
        subject: Annotated[_Text, Field(description="A subject, as obitos, or an indicator's id")],
        rows: Annotated[tuple[_Text, ...], Field(max_length=2, description="As municipio, or idade:0,15,60")] = (),
        column: Annotated[_Text | None, Field(description="One more dimension, as ano")] = None,
        measures: Annotated[_Names, Field(description="As taxa_padronizada. The default is the count")] = (),
        where: Annotated[_Names, Field(description="As cid=I20-I25, idade=30-69 or sexo!=Feminino")] = (),
        years: Annotated[_Text | int | None, Field(description="As 2019, or 2015-2019")] = None,
        ufs: Annotated[_Names, Field(description="States, as AC. The default is all that are loaded")] = (),
        months: Annotated[_Text | int | None, Field(description="As 1, or 1-6")] = None,
        percent: Literal["row", "column", "total"] | None = None,
        top: Annotated[int | None, Field(description="Keeps the largest rows, and pools the others")] = None,
        compare: Annotated[_Text | None, Field(description="Ratios against one category, as sexo=Feminino")] = None,
        trend: Annotated[bool, Field(description="The annual change, over at least seven years")] = False,
    ) -> dict[str, Any]:
        """Makes a table of counts or rates.

        `text` is the table with its marks: † is partial, * is unstable and X is hidden. In `cells`, a measure's
        `_ressalva` says why it is partial, and null is unknown. Quote the `notes` and the `citation` with the figures.
        """
        with _explaining():
            question = Question(
                subject,
                rows,
                (column,) if column else (),
                measures,
                list(where),
                Filters.parse(years, ufs or None, months),
                self._suppress,
                statistics=Statistics(percent=percent, top=top, compare=compare, trend=trend),
            )
            self._refuse_records(_of_a_subject(question))
            table = self._session.table(question)
            if len(table) > MOST_CELLS:
                raise UsageError(
                    f"The table has {len(table):,} cells, and the most is {MOST_CELLS:,}. Filter it, or use top."
                )
            self._refuse_a_list_of_people(question, table)
        answer = table.to_dict() | {"text": repr(table), "citation": exploring.references_in(table.citation)}
        plain: dict[str, Any] = json.loads(json.dumps(answer, default=float))
        return plain

    def _refuse_a_list_of_people(self, question: Question, table: Table) -> None:
        """Hiding a count does not help where the labels of its row and column describe the person."""
        ways = table.result.dimensions
        if len(ways) < 2 or all(each.is_place or each.period for each in ways):
            return
        hiding = replace(question, suppress=max(self._suppress, 2), statistics=Statistics(top=question.statistics.top))
        result = self._session.table(hiding).result
        hidden = sum(bool(cell.get("suprimido")) for cell in result.cells)
        if hidden > sum(any(cell[key] for key in result.counts) for cell in result.cells):
            raise UsageError("Most cells would be one person, or hidden. Use fewer dimensions, or larger groups.")

    def _refuse_records(self, question: Question) -> None:
        """A dataset's own columns, an exact day or many dimensions would make each cell one person's record."""
        with self._session.lake(ready=False) as lake:
            words = exploring.shaped_words(lake.macros, question)
        if own := next((each.name for each in words.dimensions if "." in each.name or _is_day(each)), None):
            raise UsageError(f"{own} could single out a record. Use the dimensions that `describe` lists.")
        if len(words.axes) > 3:
            raise UsageError("A table has at most three dimensions here.")


class _Server(MCPServer):
    async def call_tool(self, name: str, arguments: dict[str, Any], *more: Any, **named: Any) -> Any:
        """The SDK drops an argument that it does not know, and a filter that is dropped gives a wrong figure."""
        for tool in (each for each in await self.list_tools() if each.name == name):
            if unknown := arguments.keys() - (known := tool.input_schema["properties"].keys()):
                raise ToolError(f"{name} takes no {', '.join(sorted(unknown))}. It takes {', '.join(known)}.")
        return await super().call_tool(name, arguments, *more, **named)


def serve_assistant(location: Location, suppress: int) -> None:
    """Until its input ends. It never prepares the session, which is the only step that would write."""
    server = _Server("suslake", instructions=_INSTRUCTIONS, version=__version__, log_level="WARNING")
    with Session(location) as session:
        tools = Tools(session, suppress)
        for tool in (tools.search, tools.indicator, tools.describe, tools.tabulate):
            server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))(tool)
        server.run("stdio")


def _of_a_subject(question: Question) -> Question:
    names = [each.name for each in subjects()]
    if question.subject not in names and not (":" in question.subject and cards(question.subject)):
        raise UsageError(f"That is no subject or indicator. Use an indicator's id, or one of {', '.join(names)}.")
    return question


def _is_day(dimension: Dimension) -> bool:
    return dimension.type == "date"


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except (SuslakeError, OSError, duckdb.Error) as error:
        said = re.sub(r"`?suslake tabulate \S+ --list`?", "`describe`", explained(str(error)))
        raise ToolError(said) from None
