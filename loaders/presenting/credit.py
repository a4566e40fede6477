"""Whose files a table was made from."""

from collections.abc import Sequence

from loaders.core.filters import Filters
from loaders.core.places import DEMO_SOURCE
from loaders.core.sql import literals
from loaders.lake.reader import LakeReader
from loaders.query.citation import Citation, cite, credits_of
from loaders.semantic.plan import Plan
from loaders.semantic.prices import INDEX
from loaders.tabulating.extent import Extent

MADE_UP = "Dados inventados pelo suslake demo, que não descrevem lugar nem pessoa real"


def credit(lake: LakeReader, answered: Sequence[tuple[Plan, Extent]]) -> tuple[str, str, tuple[str, ...]]:
    """The source's line, the citation of the files read, and their datasets. A statistic asks several questions."""
    scopes = [each for _, extent in answered for each in extent.read]
    years, *others = ({getattr(each, part) for each in scopes} - {None} for part in ("ano", "uf", "mes"))
    years |= {each.population_year for _, extent in answered for each in extent.covered if each.population_year}
    filters, read = Filters(tuple(years), *map(tuple, others)), []
    for files in (each for plan, own in answered if own.read for each in (plan.files, *plan.related_files.values())):
        subject = files.subject
        among = (
            lake.macros.event_datasets(subject.name, subject.datasets)
            if files.datasets is None
            else literals(files.datasets)
        )
        read += lake.macros.recalled(
            f"select distinct dataset from manifest.publications "
            f"where active and dataset in ({among}) and {filters.sql()}"
        )
    read += [INDEX] * any(plan.prices and own.read for plan, own in answered)
    if not (read := list(dict.fromkeys(read))):
        return "", "", ()
    titles = [own.title or name for name, own in zip(read, credits_of(lake, read), strict=True)]
    citation = cite(lake, read, filters, checked=False)
    if is_made_up(citation):
        return MADE_UP, MADE_UP + ".", tuple(read)
    source = f"{'; '.join(dict.fromkeys(titles))}. Versão dos dados: snapshot {citation.snapshot}"
    return source, citation.abnt, tuple(read)


def is_made_up(citation: Citation) -> bool:
    return any(f"/{DEMO_SOURCE}/" in (file.uri or "") for file in citation.files)
