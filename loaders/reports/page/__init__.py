"""The HTML report: one page, with no script and nothing to fetch."""

from dataclasses import dataclass
from datetime import date

import jinja2

from loaders import __version__
from loaders.core.errors import SuslakeError
from loaders.core.scope import UF_CODES
from loaders.lake.reader import LakeReader, Row
from loaders.query.citation import Citation, cite
from loaders.reports.page.holdings import Holding, read_failures, read_holdings
from loaders.reports.page.indicators import Section, read_sections
from loaders.reports.page.plots import number

MARK = '<meta name="generator" content="suslake'


@dataclass(frozen=True)
class Page:
    holdings: list[Holding]
    failures: list[Row]
    sections: list[Section]
    citation: Citation

    @property
    def unbuilt(self) -> list[str]:
        return [f"marts.{section.topic.mart}" for section in self.sections if not section.built]


def read_page(lake: LakeReader) -> Page:
    lake.connection.execute("begin")  # every figure is of the cited snapshot
    holdings = read_holdings(lake)
    if not holdings:
        raise SuslakeError("The lake has nothing published to report on. Run `suslake import DATASET` first.")
    sections = read_sections(lake, {holding.name for holding in holdings})
    return Page(holdings, read_failures(lake), sections, cite(lake))


def render(page: Page) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["number"] = number
    template = environment.get_template("page.html")
    return template.render(page=page, version=__version__, today=date.today(), all_ufs=sorted(UF_CODES))
