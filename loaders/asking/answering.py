"""One question, from its words to its table with its notes."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextlib import suppress as suppress_errors
from dataclasses import replace

import duckdb

from loaders.asking.by_def import answer_by_def
from loaders.core.errors import Refusal, SuslakeError
from loaders.core.memory import Memory
from loaders.lake.attach import lake_exists
from loaders.lake.location import Location
from loaders.lake.pins import reader_at
from loaders.lake.reader import LakeReader
from loaders.marts.opening import provide_states, with_marts
from loaders.presenting.caveats import caveat_note, with_caveats
from loaders.presenting.credit import credit
from loaders.presenting.extent_notes import extent_notes
from loaders.presenting.heading import with_heading
from loaders.presenting.method_notes import break_notes, case_notes, method_notes
from loaders.presenting.new_towns import new_town_notes
from loaders.presenting.own_file_notes import own_file_notes
from loaders.presenting.table import Table
from loaders.query.personal import personal_columns_read, refuse_personal
from loaders.registry import REGISTRY, normal_name
from loaders.registry.subject_files import own_subject_files
from loaders.semantic.checking import check_own_subject
from loaders.semantic.lists import unnamed_lists
from loaders.semantic.plan import Options, Plan
from loaders.semantic.planning import plan_words
from loaders.semantic.question import Question
from loaders.semantic.reading import reading_of
from loaders.semantic.rendering import plan_sql, render
from loaders.semantic.words import Words, read_words
from loaders.statistics.applying import Analysis, shaped_words
from loaders.tabulating.extent import Extent
from loaders.tabulating.note import for_a_bundle
from loaders.tabulating.result import Result
from loaders.tabulating.running import run_plan


def ask(question: Question, location: Location, at: str | int | None) -> Table:
    with _open(question, location, at) as lake:
        result = result_of(lake, question)
    if at is not None and not str(at).strip().isdecimal():
        result = replace(result, source=f'{result.source}, fixado como "{at}"')
    again = asking_again(question, lambda other: ask(other, location, at))
    return Table(result, location.places.lake, lambda: _open(question, location, at), again)


def asking_again(question: Question, table_of: Callable[[Question], Table]) -> Callable[..., Table]:
    """How a table gets one more statistic, which must see the figures from before their suppression."""
    return lambda **more: table_of(replace(question, statistics=replace(question.statistics, **more)))


def sql_of(question: Question, location: Location, at: str | int | None) -> str:
    """The query of the cells alone, as a dbt model gets it."""
    with _open(question, location, at) as lake:
        if question.def_file:
            return answer_by_def(lake, question).sql
        return plan_sql(lake.macros, plan_words(lake.macros, _allowed_words(lake, question), Options()))


def result_of(lake: LakeReader, question: Question) -> Result:
    with _at_one_snapshot(lake):
        words = None if question.def_file else _allowed_words(lake, question)
        answered: list[tuple[Plan, Extent]] = []

        def answer(own: Words | None, options: Options) -> Result:
            if not own:
                return answer_by_def(lake, question)
            plan = plan_words(lake.macros, own, Options())
            result = _answer(lake, own, plan, options, question.filters.ufs if question.is_of_place else ())
            answered.append((plan, result.extent))
            return result

        result = Analysis(lake, question, words, answer).result()
        if answered:
            source, citation, datasets = credit(lake, answered)
            result = replace(result, source=source, citation=citation, datasets=datasets)
    if lake.places.bundle:
        result = replace(result, notes=tuple(map(for_a_bundle, result.notes)))
    return replace(result, caveat=caveat_note(result))


@contextmanager
def _at_one_snapshot(lake: LakeReader) -> Iterator[None]:
    """For the figures, their notes and their citation. Handles that share a memory are attached at one already."""
    if lake.macros.shares_memory:
        yield
        return
    lake.connection.execute("begin")
    remembered = lake.macros.memory
    lake.macros.memory = remembered or Memory()
    try:
        yield
    finally:
        lake.macros.memory = remembered
        with suppress_errors(duckdb.Error):  # a statement that failed may have ended it
            lake.connection.execute("rollback")


def _answer(lake: LakeReader, words: Words, plan: Plan, options: Options, report_ufs: tuple[str, ...]) -> Result:
    macros = lake.macros
    result = run_plan(lake, plan, options)
    extent, lacks_names = result.extent, bool(unnamed_lists(macros, words))
    notes = [
        *break_notes(plan, extent),
        *case_notes(plan, extent),
        *extent_notes(macros, plan, extent),
        *new_town_notes(macros, plan, result),
        *own_file_notes(lake, plan),
        *method_notes(macros, plan, extent, lacks_names=lacks_names),
    ]
    return replace(
        with_heading(with_caveats(result, plan, report_ufs), plan),
        notes=tuple(dict.fromkeys(notes)),
        has_gaps=lacks_names or extent.has_gaps(plan),
        has_gaps_in_its_states=lacks_names or extent.has_gaps(plan, within=extent.ufs),
    )


def _allowed_words(lake: LakeReader, question: Question) -> Words:
    """A column that no dictionary explains is judged by its contents."""
    words = shaped_words(lake.macros, question)
    used = list(words.columns)
    if words.subject.name in own_subject_files() and not question.include_personal:
        _refuse_personal_inputs(lake, words)
    if not words.subject.is_declared:
        used = [f"{words.subject.name}.{name}" for name in used]
    for dataset in () if question.include_personal else {name.partition(".")[0] for name in used if "." in name}:
        refuse_personal(lake, dataset, {name.partition(".")[2] for name in used if name.startswith(f"{dataset}.")})
    return words


def _refuse_personal_inputs(lake: LakeReader, words: Words) -> None:
    """A user's own subject may show any column under any name. Counting a personal one's values shows none of them."""
    macros, subject = lake.macros, words.subject
    check_own_subject(macros, subject)
    shown = {name for each in words.dimensions for name in each.columns if "." not in name}
    shown.update(*(each.columns for measure in words.measures for each in measure.own_sums))
    sql = render("records", reading=reading_of(macros, subject, subject.relation, shown))
    if shown and (personal := personal_columns_read(lake, sql)):
        raise Refusal(
            f"{subject.name}: this table is made from {', '.join(personal)}, which may identify people. "
            "Add --include-personal to use it.",
            "Esta tabela usa colunas que podem identificar pessoas. Escolha outras.",
        )


def _open(question: Question, location: Location, at: str | int | None) -> LakeReader:
    """A question on a dataset needs no marts, and a mistyped one builds none."""
    if not lake_exists(location):
        if not (question.def_file or normal_name(question.subject) in REGISTRY):
            with LakeReader(location, missing_ok=True) as lake:
                read_words(lake.macros, question)
        raise SuslakeError(f"There is no lake at {location}. Add --fetch to bring what the question needs.")
    with ExitStack() as closing:
        lake = closing.enter_context(reader_at(at, location)[0])
        read = [] if question.def_file else shaped_words(lake.macros, question).subjects
        closing.pop_all()
    if subjects := [each.name for each in read if each.is_declared]:
        return with_marts(lake, subjects, may_store=at is None)
    provide_states(lake)
    return lake
