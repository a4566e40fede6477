"""The blocks of a weekly bulletin: the year so far against the last, the control diagram, and the towns above it."""

from dataclasses import replace

from loaders.presenting.layout import PARTIAL, Figure
from loaders.presenting.wording import uncapitalised
from loaders.reports.kinds import BlockKeys
from loaders.reports.page.asker import Asker, by_year, changed
from loaders.reports.page.block import Block, LackError, block_of, require_figures, with_unit
from loaders.reports.page.blocks import year_of
from loaders.semantic.statistics import Statistics
from loaders.statistics.control import FEWEST_YEARS
from loaders.statistics.places import is_unknown_place
from loaders.tabulating.result import Result

REFERENCE_YEARS = 7


def _curve(asker: Asker, block: BlockKeys) -> tuple[int, int, Result]:
    """The year, its last week with a figure, and the figures by week."""
    year = year_of(asker, block)
    curve = asker.ask(changed(block, measures=block.measures[:1]), [year])
    require_figures(asker.table(curve))
    (week,), name = curve.rows, curve.measures[0].name
    if not (known := [cell[week.name] for cell in curve.cells if cell[week.name] and cell[name] is not None]):
        raise LackError(f"Nenhuma semana de {year} está preenchida.")
    return year, max(known), curve


def weeks(asker: Asker, block: BlockKeys) -> Block:
    year, last, curve = _curve(asker, block)
    result = asker.ask(changed(block, rows=("ano",)), (year - 1, year), {curve.rows[0].name: f"1-{last}"})
    found = block_of(asker.table(result), f"Semanas 1 a {last}, em {year} e em {year - 1}")
    now, before = (by_year(result).get(each) for each in (year, year - 1))
    if not now:
        return replace(found, is_wide=True)
    count, *rates = (Figure(now, each) for each in result.measures)
    said = f"{asker.place.setting}, os dados vão até a semana {last} de {year}. {count.measure.title}: {count}"
    said += "".join(f", ou {with_unit(each)}" for each in rates if each.value is not None)
    earlier = Figure(before or {}, count.measure)
    said += f", contra {earlier} nas mesmas semanas de {year - 1}." if before else f". Faltam os dados de {year - 1}."
    said += "".join(f" {PARTIAL} {text}." for text in dict.fromkeys(filter(None, (count.caveat, earlier.caveat))))
    return replace(found, is_wide=True, summary=said * block.summary, is_named_by_section=True)


def _reference(asker: Asker, block: BlockKeys, year: int) -> tuple[int, ...]:
    """The last whole years since the form changed."""
    yearly = asker.yearly(block)
    measure = yearly.measures[0]
    first = max([year - REFERENCE_YEARS, *(each for each in measure.breaks if each <= year)])
    whole = (each for each, cell in by_year(yearly).items() if not cell[f"{measure.name}_ressalva"])
    years = tuple(each for each in whole if first <= each < year)
    if len(years) < FEWEST_YEARS:
        which = f"completos entre {first} e {year - 1}, e há {len(years)}"
        which = which if year - first >= FEWEST_YEARS else f"anteriores, e a série recomeça em {first}"
        raise LackError(f"O diagrama de controle precisa de {FEWEST_YEARS} anos {which}.")
    return years


def control(asker: Asker, block: BlockKeys) -> Block:
    """Without enough earlier years, it is the plain curve."""
    year, _, curve = _curve(asker, block)
    try:
        result = asker.ask(block, [year], statistics=Statistics(control=_reference(asker, block, year)))
        caption, text = f"Diagrama de controle, {result.period}", " ".join(result.findings)
    except LackError as lack:
        result, caption, text = curve, f"{curve.measures[0].title} por semana, {curve.period}", str(lack)
    own = asker.table(result)
    return replace(block_of(own, caption), draw=lambda width: own.svg(None, "chart", width), is_wide=True, text=text)


def alerts(asker: Asker, block: BlockKeys) -> Block:
    """In the last week. A municipality sees those of its state."""
    year, last, curve = _curve(asker, block)
    towns = changed(block, rows=("municipio", *block.rows), whole_state=asker.place.level == "municipio")
    statistics = Statistics(control=_reference(asker, block, year))
    result = asker.ask(towns, [year], {curve.rows[0].name: [last]}, statistics)
    measure, town = result.measures[0], result.rows[0]
    known = [cell for cell in result.cells if cell[town.name] and not is_unknown_place(cell[town.name])]
    known = [cell for cell in known if cell[f"{measure.name}_acima"] is not None]
    above = sorted((cell for cell in known if cell[f"{measure.name}_acima"]), key=lambda cell: -cell[measure.name])
    shown = (measure, *(each for each in result.measures if each.name.endswith(("_esperado", "_limite_sup"))))
    own = asker.table(replace(result, rows=(town,), cells=above, measures=shown))
    found = block_of(own, f"Municípios acima do seu limite na semana {last} de {year}")
    text = f"Municípios com limite de {uncapitalised(measure.title)}: {len(known)}. Acima dele: {len(above)}."
    return replace(found, grid=found.grid if above else None, text=text)
