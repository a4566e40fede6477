"""The note on municipalities that are newer than the lake's territorial base."""

from collections.abc import Iterator

from loaders.core.sql import literals
from loaders.lake.macros import Macros
from loaders.presenting.wording import listed
from loaders.semantic.plan import Plan
from loaders.semantic.reading import reading_of
from loaders.semantic.rendering import render
from loaders.tabulating.note import Note
from loaders.tabulating.result import Result

_FIRST_YEAR_AFTER_BASE = 2025


def new_town_notes(macros: Macros, plan: Plan, result: Result) -> Iterator[str]:
    """Such a town has no name and no region. A filter by region would leave its records out with no sign."""
    within = [each for each in plan.dimensions if each.place in ("municipio", "regiao_saude", "macrorregiao_saude")]
    if not (within and plan.subject.is_declared and result.extent.years):
        return
    column, year = f"municipio_{within[0].topic}", result.extent.years[-1]
    # Older files have mistyped and retired codes, and no municipality was installed from 2014 to 2024.
    if year < _FIRST_YEAR_AFTER_BASE:
        return
    records = render("records", reading=reading_of(macros, plan.subject, plan.reading.source, {column, "uf", "ano"}))
    if towns := macros.recalled(
        f"select distinct {column} from ({records}) where ano = {year:d} and uf in ({literals(result.extent.ufs)}) "
        f"and {column} not like '__0000' and {column} not in (select codigo from {macros.ref('municipios')}) "
        f"and {column}[:2] in (select codigo[:2] from {macros.ref('municipios')})"
    ):
        yield Note(
            f"A base territorial importada não tem o código {listed(towns)}, que pode ser de um município novo. "
            "Ele fica sem nome, e sua região conta como ignorada.",
            fetch="suslake import aux_territorio --policy replace",
        )
