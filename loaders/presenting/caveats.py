"""Marks each figure that loading more files could change, or that covers less than its labels say, and says why."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from loaders.core.filters import spans
from loaders.core.scope import UF_CODES
from loaders.presenting.layout import PARTIAL
from loaders.presenting.wording import capitalised, listed, period_text, states_text
from loaders.semantic.plan import Plan
from loaders.tabulating.extent import Extent, Scope
from loaders.tabulating.result import Cell, Result, ShownDimension

_MOST_GROUNDS = 4
_MOST_CAVEATS = 12


def with_caveats(result: Result, plan: Plan, report_ufs: Sequence[str] = ()) -> Result:
    """Changes the result's cells. Each measure gets its `_ressalva`, which is None where the figure is final."""
    cells, lacks_records = result.all_cells, bool(report_ufs) and _reaches_past(plan, report_ufs)
    for measure in result.measures:
        name, known = measure.name, dict[tuple[int, bool], str | None]()
        terms = [each for each in plan.terms if each.measure.name == name] or plan.terms
        bases = list(dict.fromkeys(each.basis.name for each in terms))
        is_compared = any(each.measure.by_age == "indirect" for each in terms)
        pools_series = _pools_series(plan)
        # A share is not lowered by the records that are in other states' files, and a count is.
        falls_short = lacks_records and measure.adds_up
        for cell in cells:
            key = id(extent := cell["_extent"]), all(cell.get(each) is None for each in pools_series or ())
            if key not in known:
                is_pooled = pools_series is not None and key[1]
                said = _caveats(plan, extent, bases, pools_series=is_pooled, falls_short=falls_short)
                text = "; ".join(said)
                if is_compared and not (text or extent.has_whole_reference):
                    text = f"a comparação é só com {_ground_text(plan, result.extent.covered, result.extent.scopes)}"
                known[key] = capitalised(text) or None
            cell[f"{name}_ressalva"] = caveat = None if cell[name] is None else known[key]
            cell["completo"] = extent.is_complete and not caveat and cell.get("completo", True)
    return result


def _reaches_past(plan: Plan, ufs: Sequence[str]) -> bool:
    """Whether the question is also about records that the files of other states hold."""
    starts = {*ufs, *(UF_CODES.get(uf) for uf in ufs)}
    named = (each for each in plan.places if each.dimension.topic == plan.subject.home and each.names_values)
    return bool(plan.away) and not any(starts.issuperset(code[:2] for code in each.codes) for each in named)


def caveat_note(result: Result, *, has_totals: bool = True) -> str:
    """What the marks of the result's figures mean. It is written after suppression, as a hidden figure has no mark."""
    cells = [*result.cells, *((*result.row_totals, *result.column_totals, result.total) if has_totals else ())]
    ways = [each for each in result.dimensions if each.is_place or each.topic in ("ano", "tempo", "agravo")]
    where: dict[str, dict[str, None]] = defaultdict(dict)
    for cell in cells:
        for measure in result.measures:
            if caveat := cell.get(f"{measure.name}_ressalva"):
                # With no place or period in the table, only the measures can differ.
                where[caveat][_name(cell, ways) if ways else measure.title] = None
    if len(where) <= 1:
        return "".join(f"{PARTIAL} {caveat}." for caveat in where)
    is_in_time = len(ways) == 1 and not ways[0].is_place and ways[0].topic != "agravo"
    order = list(dict.fromkeys(_name(cell, ways) for cell in cells if is_in_time))
    # A rate's caveat often begins with that of the count beside it.
    shown = [
        caveat
        for caveat, names in where.items()
        if not any(other.startswith(f"{caveat};") and names.keys() <= where[other].keys() for other in where)
    ]
    is_all = len(shown) <= _MOST_CAVEATS
    shown = shown if is_all else [*shown[: _MOST_CAVEATS - 1], shown[-1]]
    said = " ".join(f"{_in_runs(where[caveat], order)}: {caveat[0].lower()}{caveat[1:]}." for caveat in shown)
    return f"{PARTIAL} {said}" + " O CSV e o JSON têm a ressalva de cada número." * (not is_all)


def _name(cell: Cell, ways: list[ShownDimension]) -> str:
    """A cell is named by its places, periods and diseases, which are what its extent depends on. A total has none."""
    return " · ".join(dict.fromkeys(str(cell[each.label]) for each in ways if cell.get(each.label)))


def _in_runs(names: dict[str, None], order: list[str]) -> str:
    """Periods that follow each other in that `order` are named by the first and the last."""
    runs = [list(run) for is_named, run in groupby(filter(None, order), names.__contains__) if is_named]
    texts = [text for run in runs for text in ([f"{run[0]} a {run[-1]}"] if run[2:] else run)]
    return capitalised(listed([*(texts or filter(None, names)), *["total"] * ("" in names)]))


def _pools_series(plan: Plan) -> list[str] | None:
    """Where no disease was named, the dimensions without which a cell adds up whichever are loaded."""
    if not plan.subject.series or plan.asked.named_series:
        return None
    return [each.dimension.name for each in plan.groupings if each.dimension.chooses_datasets]


def _caveats(plan: Plan, extent: Extent, bases: list[str], *, pools_series: bool, falls_short: bool) -> Iterator[str]:
    grounds = [extent.grounds[name] for name in bases if name in extent.grounds]
    ground = next((each for each in grounds if each.scopes), None)
    if ground is None:
        yield "só os registros que vieram em arquivos de outro período ou lugar"
        return
    if any(each.is_repeated for each in ground.scopes):
        yield "conta em dobro, pois há arquivo publicado mais de uma vez"
    unfinished = {each.ano or 0 for each in ground.scopes if each.is_unfinished}
    if unfinished:
        yield f"o arquivo saiu antes do fim de {spans(unfinished)}, e tem só parte do ano"
    lacks_scopes = {each for each in extent.scopes if each.is_expected} - set(ground.scopes)
    covered = ""
    if (not ground.is_whole and (lacks_scopes or not unfinished)) or pools_series:
        covered = _ground_text(plan, ground.scopes, extent.scopes, names_series=pools_series)
        yield f"só {covered}"
    used = [each for each in plan.bases if each.name in bases]
    # Its people also go to other states, whose files the question leaves out.
    is_of_residents = any(each.state != "uf" for each in used)
    if plan.places and (is_of_residents or falls_short) and len(extent.ufs) < 27:
        home, states_read = plan.subject.places[str(plan.subject.home)], states_text(extent.ufs)
        if is_of_residents:
            yield f"só residentes em {states_read}, sem os que têm local de {home} em outra UF"
        elif f"registros com {home}" not in covered:
            yield f"só registros com {home} em {states_read}"
    # The states that are not loaded at all were named already.
    states = {each.uf for each in ground.scopes}
    if awaited := [each for each in ground.awaited if each.uf in states]:
        years = {each.ano for each in awaited if each.ano} - {each.ano for each in ground.scopes if each.last_day}
        files = "dos meses seguintes" if plan.subject.is_monthly else f"de {spans(years)}"
        yield f"faltam os registros que vão para os arquivos {files}" if years else "ainda chegam registros tardios"
    if years_used := {each.population_year for each in ground.scopes if each.population_year}:
        yield f"usa a população de {spans(years_used)}"


def _ground_text(plan: Plan, covered: Sequence[Scope], asked: Sequence[Scope], *, names_series: bool = False) -> str:
    """What the `covered` scopes are, in whichever of disease, state and period they fall short of the `asked`."""
    weekly = plan.subject.is_weekly
    expected = [each for each in asked if each.is_expected]
    covered = [each for each in covered if each.is_expected] or covered
    names_series |= {each.series for each in covered} != {each.series for each in expected}
    all_states = {each.uf for each in expected}
    all_time = period_text(Scope(None, *period) for period in {(each.ano, each.mes) for each in expected})

    by_place: dict[tuple[str | None, str | None], list[Scope]] = defaultdict(list)
    for scope in covered:
        by_place[scope.series, scope.uf].append(scope)
    by_period: dict[str, list[tuple[str | None, str | None]]] = defaultdict(list)
    texts_of: dict[object, str] = {}
    for place, own in by_place.items():
        if (key := tuple((each.ano, each.mes, each.first_day, each.last_day) for each in own)) not in texts_of:
            texts_of[key] = period_text(own, is_weekly=weekly)
        by_period[texts_of[key]].append(place)
    if len(by_period) > _MOST_GROUNDS:
        by_period = {f"parte de {all_time}": list(by_place)}

    # By another place than the files', "só Acre" would be read as that place.
    subject, texts = plan.subject, []
    filed_by = f"registros com {subject.places[str(subject.home)]} em " if plan.away else ""
    for period, places in by_period.items():
        series, states = ({each for each in way if each} for way in zip(*places, strict=True))
        shows_series = names_series or (len(by_period) > 1 and len({each.series for each in covered}) > 1)
        what = [
            listed(sorted(series)) if shows_series else "",
            filed_by + states_text(states) if states and states != all_states else "",
        ]
        when = period if period != all_time or len(by_period) > 1 else ""
        if len({each.ano for each in expected}) == 1 and any(each.dimension.part == "ano" for each in plan.groupings):
            when = when.rpartition(" de ")[0]
        texts.append(" em ".join(filter(None, [", em ".join(filter(None, what)), when])))
    if any(each.towns is not None for each in covered):
        texts = [", ".join(filter(None, ["a área que o arquivo próprio cobre", *texts]))]
    return ", e ".join(filter(None, texts)) or "parte do período"
