"""The notes on how a table's figures were made."""

from collections.abc import Iterator

from loaders.core.sql import literals
from loaders.lake.macros import Macros
from loaders.presenting.extent_notes import listed
from loaders.semantic.plan import Plan
from loaders.tabulating.extent import Extent


def method_notes(macros: Macros, plan: Plan, extent: Extent, *, lacks_names: bool) -> Iterator[str]:
    yield from _younger_municipalities(macros, plan, extent)
    if lacks_names:
        yield "Faltam as tabelas de nomes e regiões que esta tabela usa. Para trazer: suslake import --labels"
    yield from (each.note for each in plan.dimensions if each.note)
    yield from _codes_of_causes(macros, plan)
    yield from _periods(plan)
    for shared in (source.related.shared for source in plan.sources):
        yield from filter(None, (shared[each.name].note for each in plan.dimensions if each.name in shared))
    if plan.subject.method:
        yield plan.subject.method
    yield from _measures(plan)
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
    if any(each.is_prorated for each in plan.sources):
        yield "O que se divide pela população é anualizado, pois cada mês entra com um doze avos dela."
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


def _periods(plan: Plan) -> Iterator[str]:
    for week in (each.dimension for each in plan.groupings):
        if week.within and week.within not in {each.name for each in plan.dimensions}:
            yield (
                "Cada semana soma todos os anos epidemiológicos que os arquivos trazem. "
                f"Para separá-los, use também {week.within}."
            )
    splits_the_year = any(each.topic == "tempo" and each.period != "year" for each in plan.dimensions)
    if splits_the_year and plan.divides_by_people and not plan.subject.is_monthly:
        yield "A taxa de um mês, de uma semana ou de um dia usa a população inteira, e não é anualizada."


def _younger_municipalities(macros: Macros, plan: Plan, extent: Extent) -> Iterator[str]:
    is_by_town = any(each.place in ("municipio", "capital", "regiao_saude") for each in plan.dimensions)
    if not (is_by_town and extent.years and plan.divides_by_people):
        return
    towns = macros.scalars(
        "select nome || '/' || uf || ' (' || ano_instalacao || ')' from marts.municipios "
        f"where codigo = municipio and ano_extincao is null and ano_instalacao > {extent.years[0]:d} "
        f"and uf in ({literals(extent.ufs)})"
    )
    if towns:
        yield (
            f"Municípios instalados depois do início do período: {listed(towns)}. Antes da instalação, sua taxa "
            "fica em branco, e a dos municípios de origem fica alta demais, pois a população segue o mapa de hoje."
        )
