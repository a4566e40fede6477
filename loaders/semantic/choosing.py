"""Reads a question's conditions, and with them chooses the datasets that it reads."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from loaders.core.errors import UsageError
from loaders.lake.macros import Macros
from loaders.semantic.conditions import Condition
from loaders.semantic.feeders import Feeder, feeders_of
from loaders.semantic.plan import Options
from loaders.semantic.reading import lasting_source_of, reading_of, source_of
from loaders.semantic.rendering import render
from loaders.semantic.subject import Subject
from loaders.semantic.subsets import subset_feeders, subsets_of
from loaders.semantic.values import resolve_all
from loaders.semantic.words import Words


@dataclass(frozen=True)
class Choice:
    """`source` is where the records of the `feeders` are read. The other fields are those of `Plan` and `Files`."""

    conditions: tuple[Condition, ...]
    source: str
    datasets: tuple[str, ...] | None
    feeders: tuple[Feeder, ...] = ()
    left_out: tuple[str, ...] = ()
    series: tuple[str, ...] = ()
    named_series: tuple[str, ...] = ()
    within: Mapping[str, str | None] = field(default_factory=dict)

    @property
    def own_files(self) -> list[Feeder]:
        return [each for each in self.feeders if each.is_own_file]


def choose_datasets(macros: Macros, words: Words, options: Options) -> Choice:
    """A user's own dataset may repeat the official rows, so it counts only where the question names it or `dataset`."""
    subject = words.subject
    if not subject.is_declared:
        conditions = resolve_all(macros, subject.name, words.conditions, (), lambda _: subject.relation)
        return Choice(tuple(conditions), subject.relation, (subject.name,))
    borrowed = {name: words.borrowed[name] for name in sorted(words.columns) if "." in name}
    choosing = [each for each in words.conditions if each[1].chooses_datasets]
    feeders = feeders_of(macros, subject, whole=options.is_lasting or bool(choosing or borrowed or subject.one_of))
    # Halves that are shown alone would have rows for every state.
    if not options.either_side:
        feeders += subset_feeders(macros, subject, whole=options.is_lasting or bool(choosing or words.only))
    naming = resolve_all(macros, subject.name, choosing, feeders, lambda _: subject.relation)
    lenders = {name.partition(".")[0] for name in borrowed}
    passing = [each for each in feeders if words.only in (None, each.dataset) and _passes(each, naming)]
    if subject.series and lenders:
        # A column of one disease's form says nothing of the other diseases.
        passing = [each for each in passing if each.series in {own.series for own in feeders if own.dataset in lenders}]
    by_dataset = any(axis.dimension.part == "dataset" for axis in words.axes)
    names_dataset = any(each.dimension.part == "dataset" and not each.is_negated for each in naming)
    takes_own = words.only or by_dataset or names_dataset or subject.is_population
    chosen = [each for each in passing if takes_own or not each.is_own]
    if unread := lenders - {each.dataset for each in chosen}:
        raise UsageError(
            f"This question does not read {min(unread)}, so it cannot use that dataset's columns. "
            f"Add --where dataset={min(unread)}, or drop the filter that leaves it out."
        )
    is_named = words.only or any(not each.is_negated for each in naming)
    chosen = [each for each in chosen if is_named or not (each.subset and by_dataset)]
    source = source_of(macros, subject, [each for each in chosen if is_named or borrowed or not each.subset], borrowed)

    def records(columns: Collection[str]) -> str:
        return f"({render('records', reading=reading_of(macros, subject, source, columns))})"

    others = [each for each in words.conditions if each not in choosing]
    # A value of a field that only other datasets have is a fair question, whose answer is blank with the reason.
    fields = {each.needs for _, each in others if each.coded and not each.label and each.needs}
    is_absent = any(not any(dict(each.codes_of(field.partition("|")[0])) for each in chosen) for field in fields)
    listing = [*feeders, *feeders_of(macros, subject, whole=True)] if is_absent else chosen
    resolved = iter(resolve_all(macros, subject.name, others, listing, lambda each: records(each.columns)))
    named = iter(naming)
    conditions = [next(named if each in choosing else resolved) for each in words.conditions]
    if diagnoses := _diagnoses(subject, conditions):
        # Each disease has files of its own, so a filter on the diagnosis says whose files count as loaded.
        rows = records({str(subject.series)}.union(*(each.dimension.columns for each in diagnoses)))
        found = macros.scalars(
            f"select distinct {subject.series} from {rows} where {' and '.join(each.sql() for each in diagnoses)}"
        )
        chosen = [each for each in chosen if each.series in found]
    within = subsets_of(subject, words.measures, conditions, chosen)
    # A view pays for a subset in every query, so it reads only one that can answer all of it.
    used = set() if options.is_lasting and len(set(within.values())) > 1 else set(within.values())
    chosen = [each for each in chosen if not each.subset or is_named or each.subset in used]
    source, datasets = _records(macros, subject, chosen, borrowed, is_lasting=options.is_lasting)
    return Choice(
        tuple(conditions),
        source,
        None if subject.is_population else datasets,
        tuple(chosen),
        left_out=() if takes_own else tuple(each.dataset for each in passing if each.is_own),
        series=("series",) * bool(subject.series) + ("dataset",) * by_dataset,
        named_series=tuple(dict.fromkeys(each.series for each in chosen))
        if subject.series and (is_named or lenders)
        else (),
        within=within,
    )


def _records(
    macros: Macros, subject: Subject, chosen: Sequence[Feeder], borrowed: Mapping[str, str], *, is_lasting: bool
) -> tuple[str, tuple[str, ...]]:
    """Where the records are read, and the datasets whose publications then count."""
    names = tuple(each.dataset for each in chosen)
    if not is_lasting:
        return source_of(macros, subject, chosen, borrowed), names
    if not (borrowed or any(each.is_own_file for each in chosen)):
        return lasting_source_of(macros, subject, [each for each in chosen if each.subset]), names
    # This view has the columns that the tables have now, so a dataset that is first imported later stays blank.
    published = macros.published()
    return source_of(macros, subject, chosen, borrowed), tuple(name for name in names if name in published)


def _passes(feeder: Feeder, naming: Collection[Condition]) -> bool:
    return all((feeder.value_of(each.dimension) in each.codes) != each.is_negated for each in naming)


def _diagnoses(subject: Subject, conditions: Collection[Condition]) -> list[Condition]:
    return [each for each in conditions if subject.series and each.dimension.needs == "cid10" and not each.is_negated]
