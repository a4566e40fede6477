"""The notes that say where and when a user's own file is taken to be complete."""

from collections.abc import Iterator

from loaders.core.filters import spans
from loaders.lake.reader import LakeReader
from loaders.presenting.wording import listed
from loaders.semantic.feeders import Feeder
from loaders.semantic.plan import Plan
from loaders.tabulating.extent import Extent, own_file_extent
from loaders.tabulating.note import Note


def own_file_notes(lake: LakeReader, plan: Plan) -> Iterator[str]:
    if plan.subject.is_own_file:
        yield f"{plan.subject.name} é um arquivo próprio. A tabela conta os seus registros, e nada diz de outros."
    for feeder in plan.files.own_files:
        name, extent = feeder.dataset, own_file_extent(lake, plan, feeder)
        if not extent.loaded:
            yield Note(
                f"{name} é um arquivo próprio, e nenhum registro seu tem município e ano legíveis. Por isso não há "
                "taxas.",
                advice=f'Veja: suslake query "from quality.{name}"',
            )
            continue
        yield _places(lake, feeder, extent)
        yield from _stray_years(name, extent)


def _places(lake: LakeReader, feeder: Feeder, extent: Extent) -> str:
    states = sorted({str(scope.uf) for scope in extent.loaded if scope.towns is None})
    codes = sorted({town for scope in extent.loaded for town in scope.towns or ()})
    towns, among = lake.macros.ref("municipios"), lake.macros.literals(codes)
    known = lake.rows(f"select codigo, nome || '/' || uf as nome from {towns} where codigo in ({among})")
    names = {row["codigo"]: row["nome"] for row in known}
    where = " e ".join(filter(None, [", ".join(states), listed([names.get(code) or code for code in codes])]))
    said = (
        f"{feeder.dataset} é um arquivo próprio, tomado como completo só em {where}. "
        "As taxas, inclusive as dos totais, usam só os registros e a população dessa área. "
        "Fora dela, uma contagem é parcial, e fica em branco se não há registro."
    )
    if feeder.covered_places:
        return said
    return Note(
        f"{said} A área foi deduzida dos registros.",
        advice="Para declará-la, importe de novo com --covers UF ou MUNICÍPIO.",
    )


def _stray_years(name: str, extent: Extent) -> Iterator[str]:
    if strays := {scope.ano for scope in extent.scopes if scope.ano} - set(extent.years):
        yield Note(
            f"Os registros de {spans(strays)} em {name} são tomados como avulsos: contam, mas não entram em taxas.",
            advice="Para declarar os anos completos, importe de novo com --covers ANOS.",
        )
