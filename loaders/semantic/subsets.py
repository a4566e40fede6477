"""The national files that repeat some of the states' records, as those of infant deaths do, and what they answer."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from loaders.core.sql import literals
from loaders.lake.macros import Macros
from loaders.registry import REGISTRY
from loaders.semantic.conditions import Condition
from loaders.semantic.feeders import Feeder
from loaders.semantic.subject import Aggregate, Calculation, Measure, Subject


def subset_feeders(macros: Macros, subject: Subject, *, whole: bool) -> Iterator[Feeder]:
    """Those that the lake holds, and with `whole` the others. Each is read as the dataset that it includes."""
    names = {dataset: name for name, subset in subject.subsets.items() for dataset in subset.datasets}
    held = (
        macros.recalled(f"select dataset from manifest.datasets where dataset in ({literals(names)})") if names else ()
    )
    for dataset in names if whole else held:
        definition = REGISTRY[dataset].definition()
        (parent,) = definition["row"]["includes"]
        given = REGISTRY[parent].definition()["row"]["event"]["columns"]
        yield Feeder(dataset, False, dataset in held, given, {}, definition, names[dataset])


def subsets_of(
    subject: Subject, measures: Collection[Measure], conditions: Collection[Condition], chosen: Collection[Feeder]
) -> dict[str, str | None]:
    """By measure, the subset that has all the records that it counts under these conditions.

    A question that names one subset's files, and no others, also gets their plain count.
    """
    held = {each.subset for each in chosen if each.is_held}
    implied = sorted(
        (name for name in subject.subsets if any(_implies(subject, name, each) for each in conditions)),
        key=lambda name: name not in held,
    )
    named = {each.subset for each in chosen}
    only = named.pop() if len(named) == 1 else None
    count = (Calculation((Aggregate("count", subject.over_time),)),)

    def subset_of(measure: Measure) -> str | None:
        fitting = [*filter(None, [measure.within]), *implied]
        fitting += [only] if only and replace(measure.calculations[0], unit="") in count else []
        return next((name for name in fitting if name in held), next(iter(fitting), None))

    return {each.name: subset_of(each) for each in measures}


def _implies(subject: Subject, name: str, condition: Condition) -> bool:
    pattern = subject.subsets[name].filters.get(condition.dimension.name)
    values = [*condition.codes, *(end for span in condition.ranges for end in span)]
    return bool(pattern and condition.names_values and all(each and pattern.fullmatch(each) for each in values))
