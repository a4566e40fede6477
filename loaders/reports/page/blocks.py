"""The usual blocks. Every figure is a `tabulate` question, and is drawn as the explorer draws it."""

from dataclasses import replace

from loaders.core.filters import spans
from loaders.presenting.layout import PARTIAL, Figure, brazilian, is_apart
from loaders.presenting.wording import listed, uncapitalised
from loaders.reports.kinds import BlockKeys
from loaders.reports.page.asker import Asker, by_year, changed
from loaders.reports.page.block import (
    Block,
    LackError,
    Tile,
    block_of,
    period_of,
    require_figures,
    why_blank,
    with_unit,
)
from loaders.semantic.statistics import Statistics
from loaders.statistics.trends import recent_trend
from loaders.tabulating.result import Result, ShownDimension, key_of

_LEADING = 10
# A longer table leaves out its rows of zeros.
_SHORT_TABLE = 25


def year_of(asker: Asker, block: BlockKeys) -> int:
    if (year := asker.year_of(block)) is None:
        raise LackError(asker.why_no_year(block))
    return year


def _named(asker: Asker, block: BlockKeys, title: str) -> str:
    """Away from its table's heading, a filtered figure would pass for the whole."""
    if block.title or not block.where:
        return block.title or title
    selection = asker.yearly(changed(block, whole_state=True)).selection
    return f"{title} ({selection})" if selection else title


def _answer(asker: Asker, block: BlockKeys, year: int | None = None) -> Result:
    """Several states are split by state, where one is by its places."""
    year = year or year_of(asker, block)
    if len(asker.place.ufs) != 1:
        block = changed(
            block, rows=tuple("uf" if each in ("municipio", "regiao_saude") else each for each in block.rows)
        )
    result = asker.ask(block, range(year + block.years[0], year + block.years[1] + 1))
    require_figures(asker.table(result))
    return result


def _caption(block: BlockKeys, result: Result) -> str:
    return ", ".join(filter(None, [block.title or result.title, result.period]))


def table(asker: Asker, block: BlockKeys) -> Block:
    result = _answer(asker, block)
    is_by_year = not result.column and any(each.period == "year" for each in result.rows)
    if block.whole_state:
        result = replace(result, rows=tuple(replace(each, shows_code=False) for each in result.rows))
    found = block_of(asker.table(result), _caption(block, result), has_totals=not is_by_year, intervals=block.intervals)
    assert found.grid
    is_short = len(found.grid.lines) <= _SHORT_TABLE and not block.whole_state
    lines = [
        line
        for line in found.grid.lines
        if line.is_total
        or (is_by_year and asker.period.is_fixed)
        or any(each.value or (is_short and each.value is not None) for each in line.figures)
    ]
    return replace(found, grid=replace(found.grid, lines=lines), is_wide=not block.whole_state)


def chart(asker: Asker, block: BlockKeys) -> Block:
    own = asker.table(_answer(asker, block))
    found = block_of(own, _caption(block, own.result))
    return replace(found, draw=lambda width: own.svg(None, "chart", width), is_wide=True)


def figure(asker: Asker, block: BlockKeys) -> Block:
    year, yearly = year_of(asker, block), asker.yearly(block)
    if year not in by_year(yearly):
        raise LackError(why_blank(asker.table(asker.ask(block, [year]))))
    require_figures(asker.table(yearly))
    cell, measure = by_year(yearly)[year], yearly.measures[0]
    state = by_year(asker.yearly(changed(block, whole_state=True))).get(year) if asker.place.level else None
    period = period_of(cell, year)
    found = block_of(asker.table(replace(yearly, cells=[cell], period=period)), _named(asker, block, measure.title))
    tile = Tile(Figure(cell, measure), period, Figure(state, measure) if state else None)
    return replace(found, tile=tile, notes=found.notes if block.notes else ())


def leading(asker: Asker, block: BlockKeys) -> Block:
    result = _answer(asker, block)
    measure = result.measures[0]
    known = (cell for cell in result.cells if None not in key_of(cell, result.rows) and cell[measure.name])
    cells = sorted(known, key=lambda cell: -cell[measure.name])
    apart = [cell for cell in cells if is_apart(cell, result.rows)]
    first = [cell for cell in cells if not is_apart(cell, result.rows)][:_LEADING]
    if not first:
        raise LackError(f"Não houve registro em {result.period}.")
    own = asker.table(replace(result, cells=first + apart, is_ranked=True))
    found = block_of(own, _caption(block, result))
    # Those that tie with the third are named too.
    named = [cell for cell in first if cell[measure.name] >= first[:3][-1][measure.name]]
    names = listed([f"{uncapitalised(str(cell[result.rows[0].label]))} ({Figure(cell, measure)})" for cell in named])
    said = f"{asker.place.setting}, em {result.period}, {uncapitalised(_named(asker, block, result.title))}: {names}"
    summary = _marked(said, Figure(first[0], measure)) if block.summary else ""
    return replace(found, draw=lambda width: own.svg(None, "chart", width), is_wide=True, summary=summary)


def series(asker: Asker, block: BlockKeys) -> Block:
    """A rate of a smaller place stands beside its state's. Several states stand apart, since their years differ."""
    result = yearly = asker.yearly(block)
    years, measure, place = by_year(yearly), yearly.measures[0], asker.place
    require_figures(asker.table(yearly))
    if len(years) < 2:
        raise LackError("Só há um ano." if years else asker.why_no_year(block))
    if len(result.extent.ufs) > 1:
        crossed = changed(block, rows=("uf",), columns=("ano",), measures=block.measures[:1])
        result = asker.ask(crossed, range(min(years), max(years) + 1))
    elif place.level and not measure.adds_up:
        own = {place.name: yearly, f"{place.state} (estado)": asker.yearly(changed(block, whole_state=True))}
        cells = [cell | {"lugar": name} for name, each in own.items() for cell in each.cells]
        result = replace(result, rows=(ShownDimension("lugar", "Lugar", "lugar"), *result.rows), cells=cells)
    year = yearly.rows[0]
    result = replace(
        result, cells=[cell for cell in result.cells if min(years) <= (cell[year.name] or 0) <= max(years)]
    )
    drawn = asker.table(replace(result, rows=result.rows[:1], column=year) if result.rows[1:] else result)
    title = _named(asker, block, measure.title)
    found = block_of(asker.table(result), f"{title}, por ano")
    summary = _change(asker, block, yearly, title) if block.summary else ""
    return replace(found, draw=lambda width: drawn.svg(None, "chart", width), summary=summary)


def _change(asker: Asker, block: BlockKeys, yearly: Result, title: str) -> str:
    """The trend of its last whole years, or else their last two side by side. Only the interval says rose or fell."""
    name = yearly.measures[0].name
    years = sorted(year for year, cell in by_year(yearly).items() if not cell[f"{name}_ressalva"])
    trend, first = (recent_trend(yearly, years[-1]) if years else None) or (None, 0)
    if trend and (change := trend.total[f"{name}_vpa"]) is not None:
        moved = {"crescente": "alta", "decrescente": "queda"}.get(trend.total[f"{name}_tendencia"])
        said = f"{moved} de {brazilian(abs(change), 1)}% ao ano" if moved else "sem tendência clara"
        return f"{title}, de {first} a {years[-1]}: {said}."
    if len(years) < 2:
        return ""
    own = changed(block, rows=("ano",), columns=(), measures=block.measures[:1])
    result = asker.ask(own, years[-2:], statistics=Statistics(compare=f"{block.year}={years[-2]}"))
    before, now = (by_year(result)[year] for year in years[-2:])
    low, high = (now.get(f"{name}_razao_ic95_{end}") for end in ("inf", "sup"))
    if low is None or high is None:
        return ""
    moved = "alta" if low > 1 else "queda" if high < 1 else "sem mudança clara"
    figures = f"de {Figure(before, result.measures[0])} para {with_unit(Figure(now, result.measures[0]))}"
    return f"{title}, de {years[-2]} para {years[-1]}: {moved}, {figures}."


def map_of(asker: Asker, block: BlockKeys) -> Block:
    """Of its last measure, in the year of its first."""
    drawn = changed(block, rows=block.rows or ("municipio",), measures=block.measures[-1:], whole_state=True)
    result = _answer(asker, drawn, year_of(asker, block))
    if not asker.has_maps:
        raise LackError("Faltam os mapas.")
    own, place = asker.table(result), asker.place
    marked = place.code if place.level == result.rows[0].topic else None
    found = block_of(own, _caption(block, result) + f" ({place.name} em destaque)" * bool(marked))
    return replace(found, draw=lambda width: own.svg(None, "map", width, marked))


def latest(asker: Asker, block: BlockKeys) -> Block:
    """Each row has the last year that there is of it."""
    until = {block.year: f"-{asker.period.year}"} if asker.period.year else None
    result = asker.ask(changed(block, rows=(*block.rows, "ano")), where=until)
    require_figures(asker.table(result))
    name, (*ways, year) = result.measures[0].name, result.rows
    last = {key_of(cell, tuple(ways)): cell for cell in result.cells if cell[name] is not None}.values()
    found = block_of(
        asker.table(replace(result, cells=[cell for cell in last if cell[name]])), block.title, has_totals=False
    )
    assert found.grid

    def named(cells: list[dict[str, object]]) -> str:
        return ", ".join(sorted(f"{cell[ways[0].label]} ({cell[year.name]})" for cell in cells))

    notes = ["Um campo em branco quer dizer que a linha não tem essa classificação naquele ano."]
    notes += [f"Sem registro: {named(none)}."] if (none := [cell for cell in last if not cell[name]]) else []
    notes += [f"Dados preliminares: {named(early)}."] if (early := [c for c in last if c["preliminar"]]) else []
    ordered = sorted(found.grid.lines, key=lambda line: -line.figures[0].value)
    heading = f"{asker.place.name} · {spans(cell[year.name] for cell in last)}"
    return replace(found, grid=replace(found.grid, lines=ordered), heading=heading, notes=notes, is_wide=True)


def absent(_: Asker, block: BlockKeys) -> Block:
    raise LackError(block.reason)


def _marked(sentence: str, own: Figure) -> str:
    return f"{sentence} ({PARTIAL} {uncapitalised(own.caveat)})." if own.caveat else f"{sentence}."
