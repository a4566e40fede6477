"""What the lake has and lacks of a question's scopes, said in Portuguese for the table's readers."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from loaders.core.filters import spans
from loaders.core.scope import UF_CODES
from loaders.lake.macros import Macros
from loaders.presenting.heading import shown_period, uncapitalised
from loaders.registry import REGISTRY
from loaders.semantic.feeders import feeders_of
from loaders.semantic.plan import Plan
from loaders.semantic.subject import Subject
from loaders.tabulating.extent import Extent, Scope

_LEFT_BLANK = "A célula que só depende deles fica em branco, e as demais não os incluem."
_MOST_GROUPS = 4
_MOST_NAMES = 8


def extent_notes(macros: Macros, plan: Plan, extent: Extent) -> Iterator[str]:
    subject, files = plan.subject, plan.files
    if subject.is_own_file or (files.own_files and len(files.own_files) == len(files.feeders)):
        yield from _beyond_own_files(extent)
    else:
        yield from _missing_files(macros, plan, extent)
        yield from _other_states(plan, extent)
    yield from _missing_fields(plan, extent)
    yield from _missing_halves(macros, plan, extent)
    if flagged := [each for each in extent.loaded if each.is_preliminary]:
        yield f"Os dados de {_described(subject, flagged)} são preliminares, e o DATASUS ainda vai revê-los."
    if flagged := [each for each in extent.loaded if each.is_repeated]:
        yield (
            f"Há arquivo publicado mais de uma vez em {_described(subject, flagged)}, e seus registros contam "
            "em dobro. Veja: suslake status"
        )
    if plan.left_out:
        yield (
            f"Conjuntos próprios ficam de fora, pois podem repetir os oficiais: {listed(plan.left_out)}. "
            f"Para tabular um deles, acrescente --where dataset={plan.left_out[0]}"
        )


def listed(names: Sequence[str]) -> str:
    rest = len(names) - _MOST_NAMES
    return ", ".join(names[:_MOST_NAMES]) + (f" e mais {rest}" if rest > 0 else "")


def _beyond_own_files(extent: Extent) -> Iterator[str]:
    """No import would bring what they lack."""
    years = {each.ano for each in extent.missing if each.is_shown and each.ano} - {each.ano for each in extent.held}
    if not extent.held:
        yield "O arquivo próprio não tem registros desses lugares e períodos, e por isso a tabela está em branco."
    elif years:
        yield f"O arquivo próprio não tem registros de {spans(years)}. Essas células ficam em branco."


def _missing_files(macros: Macros, plan: Plan, extent: Extent) -> Iterator[str]:
    if not extent.scopes:
        yield "Os filtros se contradizem, pois nenhum lugar ou período atende a todos."
    elif not extent.held:
        yield "Nenhum arquivo desta pergunta foi importado, e por isso a tabela está em branco."
    for is_shown, ending in ((True, _LEFT_BLANK), (False, "Os totais não os incluem.")):
        for group in _groups(each for each in extent.missing if each.is_shown == is_shown):
            ways = ({getattr(each, way) for each in group} for way in ("series", "uf", "ano", "mes"))
            files = "os arquivos" if len(group) == math.prod(map(len, ways)) else "alguns arquivos"
            command = _command(macros, plan.subject, group, plan.only)
            yield f"Faltam {files} de {_described(plan.subject, group)}. {ending}{command}"


def _groups(scopes: Iterable[Scope]) -> list[list[Scope]]:
    """The years that lack the same states and months go together. Past a few groups, they are all one."""
    by_year: dict[object, list[Scope]] = defaultdict(list)
    for scope in scopes:
        by_year[scope.series, scope.ano].append(scope)
    groups: dict[object, list[Scope]] = defaultdict(list)
    for year in by_year.values():
        groups[year[0].series, frozenset((each.uf, each.mes) for each in year)] += year
    ordered = sorted(groups.values(), key=lambda group: (min(each.ano or 0 for each in group), group[0].series or ""))
    return ordered if len(ordered) <= _MOST_GROUPS else [[each for group in ordered for each in group]]


def _other_states(plan: Plan, extent: Extent) -> Iterator[str]:
    subject = plan.subject
    away = [each.topic for each in plan.dimensions if each.topic in subject.places and not subject.is_home(each)]
    away += [each.state.removeprefix("uf_") for each in plan.bases if each.state != "uf"]
    lacking = sorted(UF_CODES.keys() - {*extent.ufs, "IG"})
    if away and lacking and extent.loaded:
        by_state = "Os arquivos são por" if "uf" in subject.scope else "Os filtros escolhem a"
        yield (
            f"{by_state} UF de {subject.places[str(subject.home)]}, e por isso uma contagem por local de "
            f"{subject.places[away[0]]} só é completa com as 27. Não entraram: {', '.join(lacking)}."
        )


def _missing_fields(plan: Plan, extent: Extent) -> Iterator[str]:
    for need in plan.files.needs:
        lacking = [each for each in extent.held if need.name not in each.gives]
        if not lacking or need.name.startswith("per:"):
            continue
        names, where = need.name.split("|"), _described(plan.subject, lacking)
        if need.name.startswith("since:"):
            yield f"Os arquivos de {where} usam outra tabela de códigos, e por isso ficam em branco e fora dos totais."
        elif rules := [
            rule for name in names if name in plan.subject.inputs and (rule := plan.subject.inputs[name].rule)
        ]:
            yield (
                f"O dicionário não tem a regra de {' nem de '.join(rules)} para {where}. "
                "O que depende dela fica em branco, e fora dos totais."
            )
        else:
            yield (
                f"Os arquivos de {where} não trazem {names[0]}. "
                "O que depende desse campo fica em branco, ou conta como ignorado."
            )


def _missing_halves(macros: Macros, plan: Plan, extent: Extent) -> Iterator[str]:
    for source in plan.sources:
        other = source.related.subject
        if lacking := extent.lacking_related(source.basis, other.name):
            scopes = [Scope(each.uf, each.ano, each.mes if other.is_monthly else None) for each in lacking]
            what = "a população" if other.is_population else f"o arquivo de {uncapitalised(other.title)}"
            yield (
                f"Falta {what} de {_described(other, scopes)}. Ali a taxa fica em branco, "
                f"e a de um total usa só o que tem os dois lados.{_command(macros, other, scopes)}"
            )


def _described(subject: Subject, scopes: list[Scope]) -> str:
    ufs, years, months = _parts(subject, scopes)
    what = listed(sorted({each.series for each in scopes if each.series})) or ", ".join(ufs)
    return " em ".join(filter(None, [what, shown_period(years, months)])) or "todo o período"


def _command(macros: Macros, subject: Subject, scopes: list[Scope], only: str | None = None) -> str:
    """The import that would bring these scopes, if the catalogue has them."""
    ufs, years, months = _parts(subject, scopes)
    if years and not (years := {year for year in years if year <= date.today().year}):
        return ""
    names, series = [only or subject.name], {each.series for each in scopes}
    if subject.is_declared and not only:
        feeders = feeders_of(macros, subject, whole=True)
        names = [each.dataset for each in feeders if not subject.series or each.series in series]
    names = [name for name in names if name in REGISTRY and REGISTRY[name].has_any_of(years)]
    if not names or len(names) > _MOST_NAMES:
        return ""
    flags = {"ufs": ",".join(ufs), "year": spans(years), "months": spans(months)}
    options = "".join(f" --{flag} {value.replace(' ', '')}" for flag, value in flags.items() if value)
    return f" Para trazer: suslake import {' '.join(names)}{options}"


def _parts(subject: Subject, scopes: list[Scope]) -> tuple[list[str], set[int], set[int]]:
    """All the states, or all the months, need no naming."""
    ufs, years, months = ({getattr(each, part) for each in scopes} - {None} for part in ("uf", "ano", "mes"))
    by_state = "uf" in subject.scope and len(ufs - {"IG"}) < 27
    return sorted(ufs) if by_state else [], years, months if len(months) < 12 else set()
