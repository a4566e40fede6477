"""A subject whose datasets count the same thing in several ways, as vaccination's do. A question reads one of them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from loaders.core.errors import Refusal
from loaders.lake.macros import Macros
from loaders.registry import REGISTRY
from loaders.semantic.conditions import Condition
from loaders.semantic.feeders import Feeder, feeders_of, need_test
from loaders.semantic.plan import Grouping
from loaders.semantic.subject import Dimension, Measure, Subject
from loaders.semantic.values import resolve_all
from loaders.semantic.words import Words


def with_one_version(macros: Macros, words: Words) -> Words:
    """That which the question names, or else the first that can answer it, preferring one that the lake holds."""
    subject = words.subject
    if not subject.one_of:
        return words
    feeders = feeders_of(macros, subject, whole=True)
    of_scope = [each for each in words.conditions if each[1].part]
    conditions = resolve_all(macros, subject.name, of_scope, feeders, lambda _: subject.relation)
    naming = [each for each in conditions if each.dimension.part == "dataset"]
    passing = [each for each in feeders if all((each.dataset in own.codes) != own.is_negated for own in naming)]
    is_named = any(not each.is_negated for each in naming)
    if any(each.dimension.part == "dataset" for each in words.axes) or (is_named and len(passing) > 1):
        raise Refusal(
            f"The series of {subject.name} repeat each other, so a table has one of them. Choose it with "
            f"--where dataset=, as one of {', '.join(subject.one_of)}.",
            "As séries repetem umas às outras, e uma tabela tem só uma. Escolha-a no filtro Conjunto.",
        )
    if words.only or not passing:
        return words
    if not is_named:
        official = [each for name in subject.one_of for each in passing if each.dataset == name]
        passing = _by_preference(macros, words, official, [each for each in conditions if each not in naming])
    return replace(words, only=passing[0].dataset if passing else None)


def _by_preference(macros: Macros, words: Words, feeders: list[Feeder], scope: list[Condition]) -> list[Feeder]:
    needs = [*(need for each in words.measures for need in each.needs), *(each.needs for each in words.dimensions)]
    tests = "".join(f" and coalesce({each.sql(each.dimension.part)}, true)" for each in scope)
    held = macros.recalled(f"select distinct dataset from manifest.publications where active{tests}")
    of_years = [each for each in scope if each.dimension.part == "ano"]
    years = [year for year in range(1970, date.today().year + 1) if all(each.passes(year) for each in of_years)]

    is_bounded = bool(years) and years[0] > 1970 and any(not each.passes(2201) for each in of_years)

    def preference(feeder: Feeder) -> tuple[int, int, bool, int]:
        own = [year for year in years if REGISTRY[feeder.dataset].has_any_of([year])]
        finished = [year for year in own if year != words.subject.one_of[feeder.dataset].unfinished]
        lacking = sum(need_test([feeder], need) == "false" for need in needs if need)
        return lacking, -len(own) * is_bounded, not (own and feeder.dataset in held), -len(finished)

    return sorted(feeders, key=preference)


def unpooled(subject: Subject, feeders: Sequence[Feeder]) -> Dimension | None:
    """The dimension of which each cell must have one value, in the dataset that is read or that an own file is like."""
    names = (each.definition["row"].get("like", each.dataset) for each in feeders)
    columns = (subject.one_of[name].one_per_cell for name in names if name in subject.one_of)
    return next((subject.dimensions[column] for column in columns if column), None)


def kept_apart(
    dimension: Dimension, measures: Sequence[Measure], groupings: Sequence[Grouping], conditions: Sequence[Condition]
) -> Grouping | None:
    """The grouping whose totals are blank. It is None where a filter, or each measure itself, takes one value."""
    own = [each for each in conditions if each.dimension.name == dimension.name and each.names_values]
    if any(len(each.shown) == 1 and not each.ranges and (each.labels or len(each.codes) == 1) for each in own):
        return None
    if grouping := next((each for each in groupings if each.dimension.name == dimension.name), None):
        return grouping
    for measure in (each for each in measures if not each.chooses(dimension.name)):
        raise Refusal(
            f"In this series, {measure} is of one {dimension.name} at a time, since one dose counts under several. "
            f"Add --rows {dimension.name}, or choose one with --where {dimension.name}=.",
            f"Nesta série, {measure.title} é de uma {dimension.title.lower()} só. "
            f"Ponha {dimension.title} na linha, ou escolha uma nos filtros.",
        )
    return None
