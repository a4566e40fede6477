"""From a plan to its cells and totals. The headings and notes are added later."""

from dataclasses import replace
from decimal import Decimal

import duckdb

from loaders.core.errors import Refusal
from loaders.lake.reader import LakeReader
from loaders.semantic.plan import (
    CELL,
    COLUMN_TOTAL,
    REST_CELL,
    REST_TOTAL,
    ROW_TOTAL,
    TOTAL,
    Grouping,
    Options,
    Part,
    Plan,
    Term,
)
from loaders.semantic.prices import is_money
from loaders.semantic.rendering import plan_sql
from loaders.semantic.subject import Measure
from loaders.tabulating.blank_rows import without_blank_rows
from loaders.tabulating.extent import Extent, kept_steps, read_extents
from loaders.tabulating.result import REST, Cell, Kind, Result, ShownDimension, ShownMeasure

MAX_CELLS = 500_000
_TOO_LARGE = (
    f"The table would have more than {MAX_CELLS:,} cells. Filter it, or choose coarser dimensions.",
    f"A tabela teria mais de {MAX_CELLS // 1000} mil células. "
    "Acrescente filtros, ou escolha linhas e colunas mais amplas.",
)


def run_plan(lake: LakeReader, cells_plan: Plan, wanted: Options) -> Result:
    """The result's `sql` is that of the cells alone, as a dbt model gets it. `wanted` says what else the cells have."""
    options = replace(wanted, totals=True, is_for_python=True, max_cells=MAX_CELLS)
    reference = cells_plan.reference and replace(cells_plan.reference, options=options)
    plan, nowhere = replace(cells_plan, options=options, reference=reference), Extent()
    if options.top:
        _require_a_rest(plan)
    kept = kept_steps(lake.macros, plan)
    whole, extents = read_extents(lake, plan, kept)
    levels: list[list[Cell]] = [[] for _ in range(REST_TOTAL + 1)]
    for row in _rows(lake, plan, kept):
        extent = row["_extent"] = extents.get(row["_extent"], nowhere)
        row["completo"], row["preliminar"] = extent.is_complete, extent.is_preliminary
        levels[row.pop("nivel")].append(row)
    for cell in (*levels[REST_CELL], *levels[REST_TOTAL]):
        for name in (each.dimension.name for each in plan.row_groupings):
            cell[name], cell[f"{name}_rotulo"] = REST, "Demais"
    levels[CELL] += levels[REST_CELL] or levels[REST_TOTAL]
    levels[ROW_TOTAL] += levels[REST_TOTAL] if levels[REST_CELL] else []
    dimensions = [_shown_dimension(each) for each in plan.groupings]
    column = dimensions.pop() if any(each.is_column for each in plan.groupings) else None
    keys = {key for each in plan.groupings for key in (each.dimension.name, f"{each.dimension.name}_rotulo")}
    total = {key: value for key, value in (levels[TOTAL] or levels[CELL])[0].items() if key not in keys}
    result = Result(
        title=plan.subject.title,
        rows=tuple(dimensions),
        column=column,
        measures=tuple(_shown_measure(plan, each) for each in plan.measures),
        cells=levels[CELL],
        row_totals=levels[ROW_TOTAL],
        column_totals=levels[COLUMN_TOTAL],
        total=total,
        counts=tuple(key for key in total if key.startswith("_count")),
        sql=plan_sql(lake.macros, cells_plan),
        extent=whole,
        private=tuple(key for key in total if key.startswith("_ages_")),
    )
    return without_blank_rows(result, plan)


def _require_a_rest(plan: Plan) -> None:
    """The rows that are left out must make one figure."""
    rows = plan.row_groupings
    if any(len({each in source.groupings for each in rows}) > 1 for source in plan.sources):
        raise Refusal(
            "--top cannot pool these rows, since only some of their dimensions split the denominator. "
            "Put one of them in --columns, or use --sort.",
            "Essas linhas não se juntam em Demais, pois só parte delas divide o denominador. Ponha uma na coluna.",
        )
    if plan.has_stock and any(each.part in ("ano", "mes") for each in rows):
        raise Refusal(
            "--top cannot pool the periods of a stock, which does not add up over time. Use --sort.",
            "Os períodos de um retrato não se juntam em Demais, pois ele não se soma no tempo.",
        )


def _rows(lake: LakeReader, plan: Plan, kept: dict[str, str]) -> list[Cell]:
    # A table by municipality may be known to be too large before any record is read.
    if len(plan.groupings) > 2 and any(each.dimension.place == "municipio" for each in plan.groupings):
        (least,) = lake.macros.scalars(plan_sql(lake.macros, plan, "least_cells", kept))
        if least > MAX_CELLS:
            raise Refusal(*_TOO_LARGE)
    try:
        rows = lake.rows(plan_sql(lake.macros, plan, kept=kept))
    except duckdb.InvalidInputException as error:
        if "too many cells" not in str(error):
            raise
        raise Refusal(*_TOO_LARGE) from None
    exact = [name for name, kind, *_ in lake.connection.description if str(kind).startswith("DECIMAL")]
    for key in set(exact) - {each.dimension.name for each in plan.groupings}:
        for row in rows:
            row[key] = float(row[key]) if isinstance(row[key], Decimal) else None
    return rows


def _shown_dimension(grouping: Grouping) -> ShownDimension:
    own = grouping.dimension
    short = grouping.typed if grouping.typed != own.name else None
    topic = own.place or ("tempo" if own.clock else own.topic)
    period = None if grouping.cuts else "year" if own.is_year else own.period
    is_short_list = bool(own.options or own.coded) and not (own.label or own.open or own.place)
    is_ordered = is_short_list or topic in ("idade", "ano", "tempo") or own.type in ("number", "decimal", "date")
    label = f"{own.name}_rotulo"
    return ShownDimension(own.name, own.title, label, topic, own.shows_code, short, own.apart, period, is_ordered)


def _shown_measure(plan: Plan, measure: Measure) -> ShownMeasure:
    terms = [each for each in plan.terms if each.measure is measure]
    first = terms[0]
    is_amount = first.numerator is not None and not first.calculation.denominator and not first.basis.related
    return ShownMeasure(
        measure.name,
        measure.title,
        measure.decimals,
        plan.unit_of(measure),
        has_interval=first.has_interval,
        adds_up=is_amount,
        totals_are_sums=not (first.basis.is_stock and any(each.part in ("ano", "mes") for each in plan.groupings))
        and all(each.kind != "distinct" for each in first.parts),
        breaks=tuple(sorted({each.year for each in plan.breaks_of(measure)})),
        rests_on="óbitos de 80 anos e mais" if measure.by_age == "life_table" else "eventos",
        kind=_kind(first),
        is_stock=first.basis.is_stock,
        is_money=is_money(plan.subject, measure),
        per=first.calculation.per,
    )


def _kind(term: Term) -> Kind:
    def is_events(part: Part | None) -> bool:
        return bool(part and (part.aggregate.kind, part.aggregate.over_time) == ("count", "adds"))

    if by_age := term.measure.by_age:
        return "direct" if by_age == "direct" else "indirect" if by_age == "indirect" else "other"
    if term.calculation.is_rate:
        return "rate"
    if term.calculation.denominator:
        return "share" if is_events(term.numerator) and is_events(term.denominator) else "other"
    if not term.numerator or term.basis.related or term.numerator.aggregate.kind == "distinct":
        return "other"
    return "count" if is_events(term.numerator) else "sum"
