"""What the lake has and lacks of a question's scopes, said in Portuguese for the table's readers."""

import math
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import combinations

from loaders.core.filters import spans
from loaders.core.scope import UF_CODES
from loaders.lake.macros import Macros
from loaders.presenting.wording import listed, period_text, states_text, uncapitalised
from loaders.registry import REGISTRY
from loaders.semantic.feeders import FILLED, FOLLOWED_UP, PRICED, feeders_of
from loaders.semantic.plan import Plan
from loaders.semantic.prices import month_text
from loaders.semantic.subject import Subject
from loaders.tabulating.extent import Extent, Scope, asked_filters, is_early
from loaders.tabulating.note import Note

_MOST_NAMES = 8
_FETCH = "repita com --fetch, que busca o que já foi publicado."


def extent_notes(macros: Macros, plan: Plan, extent: Extent) -> Iterator[str]:
    subject, files = plan.subject, plan.files
    if subject.is_own_file or (files.own_files and len(files.own_files) == len(files.feeders)):
        yield from _beyond_own_files(extent)
    else:
        yield from _missing_files(macros, plan, extent)
        yield from _other_states(plan, extent)
    yield from _missing_fields(macros, plan, extent)
    yield from _missing_halves(macros, plan, extent)
    if coarse := {each.ano or 0 for each in extent.loaded if each.has_coarse_ages}:
        yield Note(
            f"A população de {spans(coarse)} vem em faixas etárias que esta pergunta divide, e o que depende disso "
            "fica em branco. Em geral elas são de cinco anos, sem separar os menores de um ano.",
            "short_files",
        )
    yield from _late_records(plan, extent)
    if cut := [each for each in extent.loaded if each.is_preliminary and each.last_day]:
        unit = "a última semana bem preenchida" if subject.is_weekly else "o último mês bem preenchido"
        years = spans({each.ano or 0 for each in cut})
        yield Note(
            f"O arquivo de {years} é de um ano inacabado: vale até {unit}, e os registros posteriores ficam de fora.",
            "short_files",
        )
    yield from _shorter_halves(plan, extent)
    if repeated := [each for each in extent.loaded if each.is_repeated]:
        yield Note(
            f"O arquivo de {_described(subject, repeated)} foi publicado mais de uma vez.",
            advice="Veja: suslake status",
        )
    if any(each.is_of_subset for each in extent.held) and not plan.only:
        used = [subject.subsets[name] for name in sorted({each.subset or "" for each in files.feeders} - {""})]
        titles = " ou de ".join(each.title for each in used)
        yield f"Onde falta o arquivo da UF, vale o nacional de {titles}. Os dois nunca se somam."
        yield from filter(None, (each.note for each in used))
    if plan.left_out:
        yield Note(
            f"Conjuntos próprios ficam de fora, pois podem repetir os oficiais: {listed(plan.left_out)}.",
            advice=f"Para tabular um deles, acrescente --where dataset={plan.left_out[0]}",
        )


def _shorter_halves(plan: Plan, extent: Extent) -> Iterator[str]:
    ends = {(each.uf, each.ano): each.last_day or date.max for each in extent.loaded}
    shorter = [
        each for each in extent.covered if each.last_day and each.last_day < ends.get((each.uf, each.ano), date.min)
    ]
    if shorter and len(plan.bases) > 1:
        yield Note(
            f"O arquivo do denominador vai só até {period_text(shorter).rpartition(' a ')[2]}, e por isso a taxa fica "
            "em branco ao lado de um número de período maior. Para vê-la, peça-a sozinha.",
            "short_files",
        )


def _late_records(plan: Plan, extent: Extent) -> Iterator[str]:
    """A filter on the files' year keeps a date's last periods short for good."""
    calendar = plan.calendar
    if not calendar or calendar.is_taken or not calendar.clock.filed_within:
        return
    years = (each for each in plan.subject.dimensions.values() if each.clock == calendar.clock)
    year = next((each.name for each in years if each.period == calendar.year), None)
    if year and any(not each.is_expected for ground in extent.grounds.values() for each in ground.awaited):
        yield Note(
            "Esta pergunta não lê os arquivos dos anos vizinhos, que também têm registros do período.",
            advice=f"Para incluí-los: use {year} no lugar de ano e de --year.",
        )


def _beyond_own_files(extent: Extent) -> Iterator[str]:
    """No import would bring what they lack."""
    years = {each.ano for each in extent.missing if each.is_shown and each.ano} - {each.ano for each in extent.held}
    if not extent.held:
        yield Note(
            "O arquivo próprio não tem registros desses lugares e períodos, e por isso a tabela está em branco.",
            "nothing_loaded",
        )
    elif years:
        yield Note(
            f"O arquivo próprio não tem registros de {spans(years)}. Essas células ficam em branco.", "short_files"
        )


def _has_disjoint_places(plan: Plan) -> bool:
    places = [each for each in plan.conditions if each.dimension.place and not (each.is_negated or each.unknown)]
    pairs = combinations((each for each in places if each.codes and not each.ranges), 2)
    return any(
        one.dimension.name == other.dimension.name and set(one.codes).isdisjoint(other.codes) for one, other in pairs
    )


def _missing_files(macros: Macros, plan: Plan, extent: Extent) -> Iterator[str]:
    if _has_disjoint_places(plan) or (not extent.scopes and asked_filters(macros, plan) is None):
        yield Note("Os filtros se contradizem, pois nenhum lugar ou período atende a todos.", "contradiction")
    elif not extent.read:
        yield Note("Nenhum arquivo desta pergunta foi importado, e por isso a tabela está em branco.", "nothing_loaded")
    # The states that the table shows come first, since a reader most likely wants those.
    shown = {each.uf for each in extent.scopes if each.is_shown}
    for is_shown in (True, False):
        if group := [each for each in extent.missing if (each.uf in shown) == is_shown]:
            # An import without --ufs brings all the states.
            asked = group if is_shown or plan.places else [replace(each, uf=None) for each in group]
            command = _command(macros, plan.subject, asked, plan.only)
            ways = ({getattr(each, way) for each in group} for way in ("series", "uf", "ano", "mes"))
            which = "os" if len(group) == math.prod(map(len, ways)) else "alguns"
            yield Note(f"Faltam {which} arquivos de {_described(plan.subject, group)}.", "no_files", fetch=command)


def _other_states(plan: Plan, extent: Extent) -> Iterator[str]:
    subject = plan.subject
    away = [*plan.away, *(each.state.removeprefix("uf_") for each in plan.bases if each.state != "uf")]
    lacking = sorted(UF_CODES.keys() - {*extent.ufs, "IG"})
    # Without a filter on the states, the figures are marked.
    if away and lacking and extent.loaded and plan.places:
        by_state = "Os arquivos são por" if "uf" in subject.scope else "Os filtros escolhem a"
        yield (
            f"{by_state} UF de {subject.places[str(subject.home)]}, e por isso uma contagem por local de "
            f"{subject.places[away[0]]} só é completa com as 27, e esta é só de {states_text(extent.ufs)}."
        )


def _missing_fields(macros: Macros, plan: Plan, extent: Extent) -> Iterator[str]:
    for need in (each.name for each in plan.files.needs if not each.name.startswith("per:")):
        if lacking := [each for each in extent.held if need not in each.gives]:
            command = _command(macros, plan.subject, lacking) if need.startswith("within:") else ""
            yield Note(_unmet(plan.subject, need, _described(plan.subject, lacking)), "short_files", fetch=command)


def _unmet(subject: Subject, need: str, where: str) -> str:
    if need.startswith(("since:", "until:")):
        return (
            f"Os arquivos de {where} usam outra ficha ou tabela de códigos. "
            "O que depende dela fica em branco, e fora dos totais."
        )
    if need.startswith("within:"):
        return f"De {where} só há arquivo nacional de parte dos registros, e o que precisa de todos fica em branco."
    if need == FILLED:
        return f"O arquivo de {where} veio vazio, e fica em branco."
    if need.startswith(PRICED):
        first, last = (month_text(int(each)) for each in need.split(":")[1:])
        return f"Só se corrigem os valores de {first} a {last}. Os de {where} ficam em branco e fora dos totais."
    if need == FOLLOWED_UP:
        return f"O arquivo de {where} saiu antes do prazo de encerramento dos casos, e o desfecho fica em branco."
    names = need.split("|")
    if rules := [rule for name in names if name in subject.inputs and (rule := subject.inputs[name].rule)]:
        return (
            f"O dicionário não tem a regra de {' nem de '.join(rules)} para {where}. "
            "O que depende dela fica em branco, e fora dos totais."
        )
    known = subject.dimensions.get(names[0])
    return (
        f"Os arquivos de {where} não trazem o campo {known.title if known and known.title else names[0]}. "
        "O que depende dele fica em branco, ou conta como ignorado."
    )


def _missing_halves(macros: Macros, plan: Plan, extent: Extent) -> Iterator[str]:
    for source in plan.sources:
        other = source.related.subject
        if lacking := extent.lacking_related(source.basis, other.name):
            scopes = [Scope(each.uf, each.ano, each.mes if other.is_monthly else None) for each in lacking]
            what = "a população" if other.is_population else f"o arquivo de {uncapitalised(other.title)}"
            # A preliminary year's population may not exist yet, and --fetch then brings an earlier one.
            is_recent = any(is_early(plan.subject, each.ano, each.is_preliminary) for each in lacking)
            command = _FETCH if other.is_population and is_recent else _command(macros, other, scopes)
            text = f"Falta {what} de {_described(other, scopes)}, e ali não há taxa."
            yield Note(text, "no_population" if other.is_population else "no_files", fetch=command)


def _described(subject: Subject, scopes: list[Scope]) -> str:
    ufs = _parts(subject, scopes)[0]
    where = ", ".join(ufs) if len(ufs) <= _MOST_NAMES else f"{len(ufs)} UFs"
    what = listed(sorted({each.series for each in scopes if each.series})) or where
    when = period_text(Scope(None, each.ano, each.mes) for each in scopes)
    return " em ".join(filter(None, [what, when])) or "todo o período"


def _command(macros: Macros, subject: Subject, scopes: list[Scope], only: str | None = None) -> str:
    """The import that would bring these scopes, for the years that the catalogue has."""
    today = date.today()
    scopes = [each for each in scopes if (each.ano or 0, each.mes or 0) < (today.year, today.month)]
    ufs, years, months = _parts(subject, scopes)
    names, series = [only or subject.name], {each.series for each in scopes}
    if subject.is_declared and not only:
        feeders = feeders_of(macros, subject, whole=True)
        names = [each.dataset for each in feeders if not subject.series or each.series in series]
    names = [name for name in names if name in REGISTRY and REGISTRY[name].has_any_of(years)]
    if not (scopes and names) or len(names) > _MOST_NAMES:
        return ""
    years = {year for year in years if any(REGISTRY[name].has_any_of([year]) for name in names)}
    # Only a listing tells whether the newest files are out.
    if years and max(years) >= today.year - (not subject.is_monthly):
        return _FETCH
    flags = {"ufs": ",".join(ufs), "year": spans(years), "months": spans(months)}
    if all(REGISTRY[name].cadence == "static" for name in names):
        flags = {"policy": "replace"}
    options = "".join(f" --{flag} {value.replace(' ', '')}" for flag, value in flags.items() if value)
    return f"suslake import {' '.join(names)}{options}"


def _parts(subject: Subject, scopes: list[Scope]) -> tuple[list[str], set[int], set[int]]:
    """All the states, or all the months, need no naming."""
    ufs, years, months = ({getattr(each, part) for each in scopes} - {None} for part in ("uf", "ano", "mes"))
    by_state = "uf" in subject.scope and len(ufs - {"IG"}) < 27
    return sorted(ufs) if by_state else [], years, months if len(months) < 12 else set()
