"""The bulletin: one HTML page, with no script and nothing to fetch."""

from dataclasses import dataclass
from datetime import date

import jinja2

from loaders import __version__
from loaders.asking.session import Session
from loaders.core.errors import SuslakeError
from loaders.core.filters import Filters
from loaders.core.scope import UF_CODES
from loaders.lake.reader import Row
from loaders.presenting.credit import MADE_UP, is_made_up
from loaders.presenting.layout import brazilian
from loaders.query.citation import Citation, cite
from loaders.reports.holdings import Holding, read_failures, read_holdings, read_quality
from loaders.reports.page.place import Place, find_place
from loaders.reports.page.sections import Bulletin

__all__ = ["MARK", "Bulletin", "find_place", "read_appendix", "render"]

MARK = '<meta name="generator" content="suslake'


@dataclass(frozen=True)
class Appendix:
    holdings: list[Holding]
    quality: dict[str, list[Row]]
    failures: list[Row]
    citation: Citation


def read_appendix(session: Session, ufs: tuple[str, ...], only_events: bool) -> Appendix:
    """A place's bulletin vouches only for the datasets behind its figures."""
    filters = Filters(ufs=ufs)
    with session.lake(ready=False) as lake:
        holdings = [each for each in read_holdings(lake, filters) if each.event or not only_events]
        if not holdings:
            raise SuslakeError(
                f"The lake has nothing{' of ' + ', '.join(ufs) if ufs else ''} to report on. "
                f"Run: suslake import sim_obitos --labels --ufs {','.join(ufs) or 'AC'} --year 2019"
            )
        names = [each.name for each in holdings]
        quality = {name: read_quality(lake, name, filters) for name in names}
        return Appendix(holdings, quality, read_failures(lake), cite(lake, names, filters))


def render(place: Place, bulletin: Bulletin | None, appendix: Appendix) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["number"] = lambda value, decimals=0: brazilian(value, decimals)
    return environment.get_template("page.html").render(
        place=place,
        bulletin=bulletin,
        page=appendix,
        made_up=MADE_UP if is_made_up(appendix.citation) else None,
        version=__version__,
        today=date.today(),
        all_ufs=sorted(UF_CODES),
    )
