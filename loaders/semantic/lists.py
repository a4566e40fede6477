"""The codes that a dimension may have."""

from collections.abc import Collection, Iterable

from loaders.core.sql import literal, literals
from loaders.lake.macros import Macros
from loaders.registry.declared import code_lists
from loaders.semantic.feeders import Feeder
from loaders.semantic.loading import CHAPTER_SEEDS
from loaders.semantic.ranges import typed_range
from loaders.semantic.subject import Dimension
from loaders.semantic.words import Words


def listed_codes(macros: Macros, dimension: Dimension, feeders: Collection[Feeder]) -> str | None:
    """A query of `codigo`, `rotulo` and `ordem`. It is None for a dimension whose codes only its records tell."""
    query = _query(macros, dimension, feeders)
    return f"from ({query}) where length(codigo) = {dimension.width}" if query and dimension.width else query


def unnamed_lists(macros: Macros, words: Words) -> list[str]:
    """The official lists that a question reads and of which the lake has no table. A range of codes needs none."""
    worded = [each for typed, each in words.conditions if not all(typed_range(each, piece) for piece in typed.pieces)]
    wanted = {each.code_list for each in (*(axis.dimension for axis in words.axes), *worded)}
    held = set(macros.published())
    return [name for name in code_lists() if name in wanted and not held.intersection(macros.list_providers([name]))]


def _query(macros: Macros, dimension: Dimension, feeders: Collection[Feeder]) -> str | None:
    name = dimension.code_list
    if name == "uf":
        states = f"select uf as codigo, nome as rotulo, codigo::integer as ordem from {macros.ref('ufs')}"
        return f"{states} union all select 'IG', 'UF ignorada', 99"
    if name in CHAPTER_SEEDS:
        return f"select capitulo as codigo, nome as rotulo, numero as ordem from {macros.ref(CHAPTER_SEEDS[name])}"
    if name in code_lists():
        official = f"from {macros.codes_of(name)}"
        named = f"from ({macros.with_padded_categories(official)})" if name == "cid10" else official
        return f"select codigo, rotulo, null::integer as ordem {named}"
    if name:
        items = f"{macros.ref('cid10_listas')} where lista = {literal(name)}"
        return f"select coalesce(codigo, rotulo) as codigo, rotulo, ordem from {items}"
    if dimension.options:
        return _values((code, label, place) for place, (code, label) in enumerate(dimension.options.items()))
    if dimension.chooses_datasets:
        # A disease also answers to its datasets' names, with or without their system's.
        return _values(
            (each.value_of(dimension), spelling, 0)
            for each in feeders
            for spelling in (each.value_of(dimension), each.dataset, each.dataset.partition("_")[2] or each.dataset)
        )
    return _of_dictionaries(macros, dimension, feeders) if dimension.coded else None


def _of_dictionaries(macros: Macros, dimension: Dimension, feeders: Collection[Feeder]) -> str:
    """What the datasets' dictionaries call the codes of the column that they give."""
    pairs = {pair for each in feeders for pair in each.codes_of(str(dimension.needs).partition("|")[0])}
    code = (
        "try_cast(codigo as integer)::varchar"
        if dimension.type == "number"
        else "codigo"
        if dimension.label
        else "rotulo"
    )
    return (
        f"select {code} as codigo, {'rotulo' if dimension.label else 'min(rotulo) as rotulo'}, "
        f"min(try_cast(codigo as integer)) as ordem from ({_values((*pair, 0) for pair in sorted(pairs))}) "
        f"where {macros.known('rotulo')} is not null group by all"
    )


def _values(rows: Iterable[tuple[str, str, int]]) -> str:
    listed = ", ".join(f"({literals([code, label])}, {place})" for code, label, place in dict.fromkeys(rows))
    query = f"from (values {listed or '(null::varchar, null::varchar, 0)'}) as listed (codigo, rotulo, ordem)"
    return query if listed else f"{query} where false"
