"""Where a place stands in each indicator: its figure, its trend, and its region, state and fellow municipalities."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from loaders.core.errors import UsageError
from loaders.core.scope import UF_CODES
from loaders.presenting.layout import Figure, Grid, Line
from loaders.presenting.wording import uncapitalised
from loaders.reports.kinds import BlockKeys
from loaders.reports.page.asker import Asker, by_year, changed
from loaders.reports.page.block import Block, LackError, period_of, why_blank
from loaders.semantic.cards import Card, cards, once_each
from loaders.semantic.indicators import VALUE
from loaders.semantic.indicators import indicators as every_indicator
from loaders.statistics.intervals import wilson
from loaders.statistics.places import with_figures
from loaders.statistics.trends import TRENDS, recent_trend
from loaders.tabulating.result import Result, ShownDimension, ShownMeasure

BETTER, WORSE, HIGHER, LOWER, SIMILAR = VERDICTS = ("melhor", "pior", "maior", "menor", "semelhante")
_YEARS_DRAWN = 10
_NOTES = (
    "O lugar só é dito melhor ou pior, maior ou menor, quando o seu intervalo de 95% não contém o valor do estado, "
    "do qual ele faz parte. Não se julga número parcial, contagem, nem indicador sem intervalo. Entre tantos "
    "indicadores, um em vinte pode diferir só pelo acaso.",
    "Uma taxa bruta por habitante também reflete a idade da população, e por isso só é dita maior ou menor.",
    "O intervalo de uma taxa é o exato de Poisson, e o de uma proporção é o de Wilson.",
    "A tendência é a de Prais-Winsten, dos últimos 7 a 10 anos seguidos, e falta onde não os há. Em séries tão curtas, "
    "ela aparece mais vezes do que deveria.",
)


@dataclass(frozen=True)
class Standing:
    """`towns` has the figures of the state's municipalities, in order, and `history` the place's own by year."""

    card: Card
    figure: Figure
    period: str
    history: dict[int, float]
    trend: Figure | None = None
    trend_period: str = ""
    region: Figure | None = None
    state: Figure | None = None
    towns: Sequence[float] = ()
    # The lowest and the highest of them.
    ends: Sequence[Figure] = ()
    is_town: bool = False

    @property
    def limits(self) -> tuple[Figure, Figure]:
        return self.figure._replace(suffix="_ic95_inf"), self.figure._replace(suffix="_ic95_sup")

    @property
    def direction(self) -> str | None:
        return self.trend.cell[f"{VALUE}_tendencia"] if self.trend else None

    @property
    def rank(self) -> int | None:
        """From the highest. A town that ties has none."""
        is_ranked = self.is_town and self.towns and not self.ties
        return 1 + sum(each > self.figure.value for each in self.towns) if is_ranked else None

    @property
    def ties(self) -> int:
        return max(self.towns.count(self.figure.value) - 1, 0) * self.is_town

    @property
    def is_crude(self) -> bool:
        """An older place has higher rates per resident, even where each of its ages fares better."""
        subject = every_indicator()[self.card.id].subject
        related = (subject.related[name].subject for name in subject.measures[VALUE].calculations[0].related)
        return self.figure.measure.kind == "rate" and any(each.is_population for each in related)

    @property
    def verdict(self) -> str | None:
        low, high = (each.value for each in self.limits)
        if low is None or not self.state or self.state.value is None or self.figure.caveat or self.state.caveat:
            return None
        if low <= self.state.value <= high:
            return SIMILAR
        is_higher = low > self.state.value
        if self.card.better == "neither" or self.is_crude:
            return HIGHER if is_higher else LOWER
        return BETTER if is_higher == (self.card.better == "higher") else WORSE


def indicator_blocks(block: BlockKeys) -> list[tuple[Card, BlockKeys]]:
    return [(card, BlockKeys(subject=card.id)) for card in once_each(cards(group=block.set))]


def indicators(asker: Asker, block: BlockKeys, each_of: Callable[..., Iterable[tuple[str, Standing | str]]]) -> Block:
    """`each_of` is a `map` that may use threads."""
    asked = indicator_blocks(block)
    # A subject's first question copies its records, and its others would only wait for that.
    firsts = {every_indicator()[card.id].subject.name: card.id for card, _ in reversed(asked)}.values()
    in_turn = sorted(asked, key=lambda own: own[0].id not in firsts)
    answers = dict(each_of(lambda own: (own[0].id, _standing_or_lack(asker, *own)), in_turn))
    found = [answers[card.id] for card, _ in asked]
    standings = [each for each in found if isinstance(each, Standing)]
    if not block.set:
        standings.sort(key=lambda each: each.card.theme)
    return Block(
        block.title or "Indicadores",
        asker.place.name,
        standings=standings,
        grid=_grid(asker, standings) if standings else None,
        notes=_NOTES if standings else (),
        lacking={
            f"{card.id} {card.title}": each
            for (card, _), each in zip(asked, found, strict=True)
            if isinstance(each, str)
        },
        is_wide=True,
    )


def _standing_or_lack(asker: Asker, card: Card, block: BlockKeys) -> Standing | str:
    try:
        return _standing(asker, card, block)
    except LackError as lack:
        return f"{every_indicator()[card.id].subject.title}: {uncapitalised(str(lack))}"
    except UsageError as error:
        return getattr(error, "portuguese", None) or "Não se calcula para este lugar."


def _standing(asker: Asker, card: Card, block: BlockKeys) -> Standing:
    yearly = asker.yearly(block)
    years, measure = by_year(yearly), yearly.measures[0]
    whole = [year for year, cell in years.items() if not cell[f"{VALUE}_ressalva"]]
    is_asked = asker.period.is_fixed or asker.period.year in years
    year = asker.period.year if is_asked else max(whole or years, default=None)
    if year is None or year not in years:
        raise LackError(why_blank(asker.table(asker.ask(block, [year]))) if year else asker.why_no_year(block))
    cell = dict(years[year])
    if measure.kind == "share" and not measure.has_interval and cell[f"{VALUE}_denominador"]:
        limits = wilson(cell[f"{VALUE}_numerador"], cell[f"{VALUE}_denominador"])
        cell |= {f"{VALUE}_ic95_{end}": measure.per * own for end, own in zip(("inf", "sup"), limits, strict=True)}
    history = {each: years[each][VALUE] for each in whole if year - _YEARS_DRAWN < each <= year}
    found = Standing(card, Figure(cell, measure), period_of(cell, year), history if any(history.values()) else {})
    trend, first = recent_trend(yearly, year) or (None, 0)
    if trend and trend.total[f"{VALUE}_vpa"] is not None:
        change = next(each for each in trend.measures if each.name == f"{VALUE}_vpa")
        found = replace(found, trend=Figure(trend.total, change), trend_period=f"{first}-{year}")
    if len(asker.place.ufs) == 1 and not measure.adds_up:
        with suppress(UsageError):  # it cannot be split by place
            own = changed(
                block, rows=("municipio",), columns=("regiao_saude",) * bool(asker.place.region), whole_state=True
            )
            found = _among_others(asker, found, asker.ask(own, [year]))
    return found


def _among_others(asker: Asker, own: Standing, around: Result) -> Standing:
    place, measure = asker.place, around.measures[0]
    towns = with_figures([total for total, _ in around.lines()], around.rows[0], measure)
    regions = {cell[around.column.name]: cell for cell in around.column_totals} if around.column else {}
    region = regions.get(place.region[0]) if place.region else None
    within = (cell for code, cell in towns.items() if code[:2] == UF_CODES[place.ufs[0]])
    ordered = sorted(within, key=lambda cell: cell[VALUE])
    return replace(
        own,
        region=Figure(region, measure) if region else None,
        state=Figure(around.total, measure) if place.level else None,
        towns=[cell[VALUE] for cell in ordered],
        ends=[Figure(cell, measure) for cell in ordered[:1] + ordered[-1:]],
        is_town=place.level == "municipio",
    )


def _grid(asker: Asker, standings: Sequence[Standing]) -> Grid:
    """For the workbook."""
    titles = {"codigo": "Código", "tema": "Tema", "nome": "Indicador", "unidade": "Unidade", "periodo": "Período"}
    titles |= {"anos": "Anos da tendência", "ressalva": "Ressalva"}
    place, lines = asker.place, []
    for each in standings:
        card, measure = each.card, each.figure.measure
        texts = (card.id, card.theme, card.title, card.unit, each.period, each.trend_period, each.figure.caveat or "")
        others = {
            "direction": each.direction,
            "verdict": each.verdict,
            "rank": each.rank,
            "towns": len(each.towns) or None,
        }
        ends = each.ends or [Figure({}, measure)] * 2
        figures = [
            *(each.figure, *each.limits, each.trend or Figure({}, measure)),
            Figure(others, ShownMeasure("direction", "", categories=TRENDS)),
            *(own or Figure({}, measure) for own in (each.region, each.state)),
            Figure(others, ShownMeasure("verdict", "", categories=VERDICTS)),
            *ends,
            *(Figure(others, ShownMeasure(name, "")) for name in ("rank", "towns")),
        ]
        lines.append(Line(dict(zip(titles, texts, strict=True)), figures))
    headings = [place.name, "IC 95% inf.", "IC 95% sup.", "Variação anual (%)", "Tendência"]
    headings += [f"Região de saúde {place.region[1]}" if place.region else "Região de saúde", place.state or "Estado"]
    headings += ["Diante do estado", "Menor município", "Maior município", "Posição, do maior", "Municípios com dado"]
    return Grid("", tuple(ShownDimension(name, title, name) for name, title in titles.items()), headings, lines)
