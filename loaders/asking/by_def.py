"""`--def`: a question in the words of a TabWin DEF, with the same extent and notes as any other."""

from dataclasses import replace

from loaders.core.errors import UsageError
from loaders.core.filters import Filters
from loaders.lake.names import name_among
from loaders.lake.reader import LakeReader
from loaders.presenting.caveats import with_caveats
from loaders.presenting.credit import credit
from loaders.presenting.extent_notes import extent_notes
from loaders.presenting.heading import coverage_lines, period_of
from loaders.registry import normal_name
from loaders.registry.subject_files import subject_files
from loaders.semantic.plan import Options, Plan
from loaders.semantic.planning import plan_words
from loaders.semantic.question import Question, typed_conditions
from loaders.semantic.relations import dataset_subject
from loaders.semantic.subject import Aggregate, Calculation, Measure
from loaders.semantic.words import read_words
from loaders.tabulating.extent import kept_steps, read_extents
from loaders.tabulating.result import Result
from loaders.tabulating.running import MAX_CELLS
from loaders.tabwin.tabulating import selected_files, tabulate_def


def answer_by_def(lake: LakeReader, question: Question) -> Result:
    if len(question.columns) > 1:
        raise UsageError("A table has one option in its columns.")
    dataset = dataset_of(lake, question)
    where = [(each.name, each.is_negated, each.text or each.pieces) for each in typed_conditions(question.where)]
    plan = _plan_of_files(
        lake, dataset, selected_files(lake, dataset, question.def_file or "", where, question.filters)
    )
    result = tabulate_def(
        lake,
        dataset,
        question.def_file or "",
        rows=question.rows,
        column=next(iter(question.columns), None),
        measures=question.measures,
        where=where,
        filters=question.filters,
        unclassified=question.unclassified,
        include_personal=question.include_personal,
        max_cells=MAX_CELLS,
        suppress=question.suppress,
    )
    extent, _ = read_extents(lake, plan, kept_steps(lake.macros, plan))
    blank = {} if extent.loaded else dict.fromkeys([*result.counts, *(measure.name for measure in result.measures)])
    for cell in result.all_cells:
        cell.update(blank, _extent=extent)
    source, citation, _ = credit(lake, [(plan, extent)])
    states = [f"UF do arquivo: {', '.join(question.filters.ufs)}"] if question.filters.ufs else []
    return replace(
        with_caveats(result, plan),
        filters=(*states, *result.filters),
        coverage=tuple(coverage_lines(plan, extent)),
        period=period_of(plan, extent),
        notes=(*extent_notes(lake.macros, plan, extent), *result.notes),
        source=source,
        citation=citation,
        extent=extent,
        has_gaps=extent.has_gaps(plan),
        has_gaps_in_its_states=extent.has_gaps(plan, within=extent.ufs),
    )


def dataset_of(lake: LakeReader, question: Question) -> str:
    if normal_name(question.subject) in subject_files():
        raise UsageError("A DEF reads a file's own fields, so its subject is a dataset, as sim_obitos.")
    return name_among(question.subject, lake.macros.scalars("select dataset from manifest.datasets"))


def _plan_of_files(lake: LakeReader, dataset: str, asked: Filters) -> Plan:
    """That of counting the same files, which says which of them are loaded."""
    parts = dataset_subject(lake.macros, dataset).scope
    filters = Filters(asked.years * ("ano" in parts), asked.ufs * ("uf" in parts), asked.months * ("mes" in parts))
    words = read_words(lake.macros, Question(dataset, filters=filters))
    # TabWin adds up all the months that it is given, a register's too.
    records = Measure("registros", "Registros", (Calculation((Aggregate("count", "adds"),)),))
    return plan_words(lake.macros, replace(words, measures=(records,)), Options(is_for_python=True))
