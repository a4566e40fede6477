"""Plans which cells a table has even when they are empty, and how each cell finds the scopes that it stands on."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from loaders.semantic.plan import ExtentKey, Factor, Grouping, Need, Options, Source
from loaders.semantic.subject import Dimension, Subject


def factors(
    subject: Subject, groupings: Sequence[Grouping], sources: Sequence[Source], options: Options
) -> tuple[Factor, ...]:
    """Dimensions of one topic stay together, since few of their combinations exist.

    So do all the rows, when one of them is a long list and no denominator needs the empty ones.
    """
    rows = [each.dimension for each in groupings if not each.is_column]
    is_sparse = len(rows) > 1 and not sources and any(each.long and not subject.is_home(each) for each in rows)
    together: dict[tuple[bool, str], list[Grouping]] = defaultdict(list)
    for grouping in groupings:
        dimension = grouping.dimension
        is_alone = dimension.part or dimension.every or dimension.topic in ("", "tempo")
        group = "home" if subject.is_home(dimension) else grouping.key if is_alone else dimension.topic
        together[grouping.is_column, "" if is_sparse and not grouping.is_column else group].append(grouping)
    is_crossed = len({each.is_column for each in groupings}) > 1
    return tuple(
        Factor(
            f"values_{members[0].key.removeprefix('by_')}",
            tuple(members),
            listed := _listed(subject, [each.dimension for each in members], options),
            takes_seen=is_crossed or not listed or bool(members[0].dimension.every and sources),
            sources=tuple(each.name for each in sources if all(member in each.groupings for member in members)),
        )
        for members in together.values()
    )


def _listed(
    subject: Subject, members: list[Dimension], options: Options
) -> Literal["places", "scopes", "numbers", "query"] | None:
    """Places and periods have all their values. Any other dimension has those that occur."""
    if options.listed_by and members[0].topic == "causa":
        return "query"
    if all(map(subject.is_home, members)):
        return "places"
    return None if members[1:] else "scopes" if members[0].part else "numbers" if members[0].every else None


def extent_keys(
    subject: Subject,
    groupings: Sequence[Grouping],
    needs: Callable[[Iterable[str | None]], tuple[Need, ...]],
    *,
    by_detail: bool,
) -> tuple[ExtentKey, ...]:
    """A cell finds its scopes by state, period and disease, and by having a value in a field that some files lack."""
    keys = []
    for grouping in groupings:
        dimension, cell, needed = grouping.dimension, grouping.key, needs([grouping.dimension.needs])
        part = dimension.part or grouping.cut_part
        if by_detail and (column := detail_column(subject, dimension)):
            scope = grouping.code(column)
        elif subject.is_home(dimension):
            cell, scope = (
                (cell, str(dimension.place)) if dimension.place in ("uf", "regiao") else (f"left({cell}, 2)", "codigo")
            )
        elif part or dimension.period == "year":
            scope = grouping.code(part) if part else "ano"
            keys += [_field_key(grouping, each, "has") for each in needed]
        else:
            keys += [_field_key(grouping, each, "key") for each in needed]
            continue
        keys.append(ExtentKey(f"key_{grouping.key}", cell, scope, is_period=part in ("ano", "mes")))
    return tuple(keys)


def _field_key(grouping: Grouping, need: Need, prefix: str) -> ExtentKey:
    """A cell that has a value stands only on the scopes whose files have the field."""
    return ExtentKey(
        f"{prefix}_{grouping.key}", f"nullif({grouping.key} is not null, false)", f"nullif({need.flag}, false)"
    )


def detail_column(subject: Subject, dimension: Dimension) -> str | None:
    """Where the scopes of an own file, which are by municipality and day, have a dimension's values."""
    if subject.is_home(dimension):
        return None if dimension.place in ("uf", "regiao") else f"town_{dimension.place}"
    return (
        None
        if dimension.part
        else "week"
        if dimension.period == "week"
        else "month"
        if dimension.name == "mes" and dimension.every
        else None
    )
