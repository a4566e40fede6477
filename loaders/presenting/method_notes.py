"""The notes on how a table's figures were made."""

from collections.abc import Iterator

from loaders.core.sql import literals
from loaders.lake.macros import Macros
from loaders.presenting.wording import listed
from loaders.semantic.fragments import Fragments
from loaders.semantic.plan import Plan
from loaders.semantic.prices import is_money
from loaders.tabulating.extent import Extent
from loaders.tabulating.note import Note

_FIRST_ON_TODAYS_MAP = 2000


def break_notes(plan: Plan, extent: Extent) -> Iterator[str]:
    for each in (each for measure in plan.measures for each in plan.breaks_of(measure)):
        if extent.years and extent.years[0] < each.year <= extent.years[-1]:
            yield Note(
                f"Há quebra de série em {each.year}, quando {each.note}. Não compare os anos de um lado e do outro.",
                "break",
            )


def case_notes(plan: Plan, extent: Extent) -> Iterator[str]:
    """Where a disease's cases are not what its name suggests."""
    series = {each.series for each in extent.loaded} if any(each.needs for each in plan.measures) else ()
    noted = (each for each in plan.files.feeders if each.series in series and "note" in each.cases)
    yield from (f"{each.series}: {each.cases['note']}." for each in noted)


def method_notes(macros: Macros, plan: Plan, extent: Extent, *, lacks_names: bool) -> Iterator[str]:
    yield from _younger_municipalities(macros, plan, extent)
    if lacks_names:
        yield Note(
            "Faltam as tabelas de nomes e regiões que esta tabela usa.", "no_files", fetch="suslake import --labels"
        )
    yield from (each.note for each in plan.dimensions if each.note)
    yield from _codes_of_causes(macros, plan)
    yield from _denominators(plan, extent)
    for shared in (source.related.shared for source in plan.sources):
        yield from filter(None, (shared[each.name].note for each in plan.dimensions if each.name in shared))
    if plan.subject.method:
        yield plan.subject.method
    yield from _measures(plan)
    if (version := plan.subject.one_of.get(plan.only or "")) and version.note:
        yield version.note
    has_people = plan.divides_by_people or plan.subject.is_population
    if has_people and any(each.uf in ("GO", "TO") and (each.ano or 9999) < 1989 for each in extent.scopes):
        yield "Até 1988, a população do atual Tocantins conta em Goiás, como os seus registros."
    if plan.kept_apart:
        yield f"Não há total de mais de uma {plan.kept_apart.dimension.title.lower()}, pois uma dose conta em várias."
    if plan.prices:
        yield "Cada valor foi corrigido pelo IPCA, desde o mês do seu arquivo."
    elif any(is_money(plan.subject, each) for each in plan.measures):
        yield "Os valores são nominais, na moeda da época, que é o real desde julho de 1994."
    series = {each.series for each in extent.loaded}
    rules = {each.cases["source"] for each in plan.files.feeders if "source" in each.cases and each.series in series}
    if len(rules) == 1 and any(each.needs for each in plan.measures):
        yield f"Regra de casos: {rules.pop()}."


def _measures(plan: Plan) -> Iterator[str]:
    methods = [measure.method for measure in plan.measures]
    for measure in plan.measures:
        if measure.method and methods.count(measure.method) > 1:
            yield measure.method
        elif measure.method or measure.source:
            unit = f" ({unit})" if (unit := plan.unit_of(measure)) else ""
            source = f"Fonte: {measure.source}." if measure.source else None
            yield f"{measure.title}{unit}. {' '.join(filter(None, [measure.method, source]))}"
    if any(each.has_interval and each.measure.by_age != "direct" for each in plan.terms):
        yield "O intervalo de 95% de uma taxa é o exato de Poisson."
    if stocks := list(dict.fromkeys(each.measure.title for each in plan.terms if each.basis.is_stock)):
        last = "mês" if plan.subject.is_monthly else "ano"
        yield f"{listed(stocks)}: não se soma no tempo. Cada período, e o total, mostra o último {last} importado dele."
    if distinct := [each.measure.title for each in plan.terms if any(own.kind == "distinct" for own in each.parts)]:
        yield f"{listed(distinct)}: o que está em várias células conta uma vez só no total."


def _codes_of_causes(macros: Macros, plan: Plan) -> Iterator[str]:
    """A name such as homicídios says nothing of which codes it has."""
    named = {code for each in plan.conditions if each.dimension.code_list == "causa" for code in each.codes}
    is_split = any(each.dimension.code_list == "causa" for each in plan.groupings)
    if named or is_split:
        rows = macros.rows(f"from {macros.ref('cid10_listas')} where lista = 'causa'", "ordem")
        shown = (
            f"{row['rotulo']}: {row['faixas'].replace(' ', ', ')}" for row in rows if is_split or row["codigo"] in named
        )
        yield f"Códigos da CID-10. {'. '.join(shown)}."


def _denominators(plan: Plan, extent: Extent) -> Iterator[str]:
    people = [each for each in plan.sources if each.related.subject.is_population]
    is_cut = any(each.first_day or each.last_day for each in extent.covered)
    if any(each.is_prorated or (is_cut and Fragments(plan).is_annualised(each)) for each in people):
        yield "O que se divide pela população é anualizado, pois cada mês entra com um doze avos dela."
    if people and any(each.splits_year for each in plan.dimensions) and not plan.subject.is_monthly:
        yield "A taxa de um mês, de uma semana ou de um dia usa a população inteira, e não é anualizada."
    is_by_sex = any(each.topic == "sexo" for each in plan.dimensions) or any(each.only_sex for each in people)
    if people and not is_by_sex and any(each.dimension.needs == "cid10" for each in plan.groupings):
        yield "Todas as causas dividem pelos dois sexos. Para a taxa de uma causa de um só sexo, filtre por ela."


def _younger_municipalities(macros: Macros, plan: Plan, extent: Extent) -> Iterator[str]:
    is_by_town = any(each.place in ("municipio", "capital", "regiao_saude") for each in plan.dimensions)
    # The populations before these follow the map of their own day.
    rated = [each for each in extent.years if each >= _FIRST_ON_TODAYS_MAP and plan.divides_by_people and is_by_town]
    if towns := rated and _installed_after(macros, rated[0], extent, "true"):
        yield (
            f"Municípios instalados depois do início do período: {listed(towns)}. Antes da instalação, sua taxa "
            "fica em branco, e a dos municípios de origem fica alta demais, pois a população segue o mapa de hoje."
        )
    named = [each for each in plan.conditions if each.dimension.place == "municipio"]
    is_split = any(each.dimension.place == "municipio" for each in plan.groupings)
    is_counted = any(not each.basis.population for each in plan.terms) and not plan.subject.is_population
    if is_counted and extent.years and (is_split or any(each.names_values for each in named)):
        among = " and ".join(each.sql("town.codigo") for each in named) or "true"
        if towns := _installed_after(macros, extent.years[0], extent, among):
            yield Note(
                f"Não existiam em {extent.years[0]}: {listed(towns)}. Até a instalação, seus registros estão nos "
                "municípios de origem, e um zero não quer dizer que não houve nenhum.",
                "break",
            )


def _installed_after(macros: Macros, year: int, extent: Extent, among: str) -> list[str]:
    return macros.recalled(
        f"select town.rotulo || '/' || uf || ' (' || primeiro_ano || ')' from {macros.codes_of('municipio')} as town "
        f"join {macros.ref('ufs')} as state on left(town.codigo, 2) = state.codigo "
        f"where ultimo_ano is null and primeiro_ano > {year:d} and uf in ({literals(extent.ufs)}) and {among}"
    )
