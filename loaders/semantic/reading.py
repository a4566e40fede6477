"""How a subject's records are read: the SQL of its inputs, of its mart, and of the columns that a question needs."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from loaders.core.errors import UsageError
from loaders.core.sql import identifier, literals
from loaders.lake.macros import Macros, shipped_models
from loaders.registry.subject_files import subject_files
from loaders.semantic.age_groups import age_columns
from loaders.semantic.declarations import Lookup
from loaders.semantic.feeders import Feeder
from loaders.semantic.plan import Reading
from loaders.semantic.rendering import render
from loaders.semantic.subject import Subject


def inputs_sql(macros: Macros, subject: Subject) -> str:
    """The rows of whichever datasets feed the subject when the query runs. A user's own files are not among them."""
    return render("inputs", macros=macros, subject=subject, borrowed={}, chosen=None, subsets={})


def mart_sql(macros: Macros, subject: Subject) -> str:
    reading = reading_of(macros, subject, subject.relation, subject.mart_columns)
    if subject.age_groups:
        # A group's first age would be taken for the age of all its people.
        at_last = age_columns(macros, f"coded.{subject.age_groups.last}")
        ages = {name: f"if(coded.{name} = {value}, coded.{name}, null)" for name, value in at_last.items()}
        reading = replace(reading, columns={**reading.columns, **ages})
    return render("records", reading=reading)


def reading_of(macros: Macros, subject: Subject, source: str, columns: Collection[str]) -> Reading:
    """DuckDB runs every join of a view, used or not. So a question joins only the lookups that it needs."""
    if not subject.is_declared:
        return Reading(source, {})
    own = {name: column for name, column in subject.columns.items() if name in columns}
    lookups = {column.lookup: subject.lookups[column.lookup] for column in own.values() if column.lookup}
    return Reading(
        macros.stand_ins.get(source, source),
        {name: column.value for name, column in own.items()}
        | {name: f"coded.{identifier(name)}" for name in sorted(columns) if "." in name},
        tuple((name, _table(macros, lookup), lookup.key) for name, lookup in lookups.items()),
    )


def days_of(
    macros: Macros, subject: Subject, source: str, datasets: Collection[str] | None, *, is_lasting: bool
) -> Reading | None:
    """How to read the dates that tell how far a preliminary file goes. It is None where there is no such file."""
    if not subject.day or subject.is_monthly or subject.is_own_file:
        return None
    held = f"from manifest.publications where active and release = 'prelim' and dataset in ({literals(datasets or ())})"
    if not (is_lasting or macros.recalled(f"select 1 {held} limit 1")):
        return None
    return reading_of(macros, subject, source, {subject.day, "uf", "ano", "preliminar", "_publication_id"})


def source_of(macros: Macros, subject: Subject, feeders: Collection[Feeder], borrowed: Mapping[str, str]) -> str:
    """The subject's view. It has no own files, subsets or `borrowed` columns, so for those its model runs in place."""
    if not (borrowed or any(each.is_own_file or each.subset for each in feeders)):
        return subject.relation
    chosen = [(each, _wanted(each, borrowed)) for each in feeders if each.is_held]
    subsets = [each.dataset for each in feeders if each.subset]
    inputs = render("inputs", macros=macros, subject=subject, borrowed=borrowed, chosen=chosen, subsets=subsets)
    return _in_place(macros, subject, inputs, borrowed)


def lasting_source_of(macros: Macros, subject: Subject, subsets: Collection[Feeder]) -> str:
    """The subject's records, and those of whichever of the `subsets` the lake holds when the query runs."""
    if not subsets:
        return subject.relation
    # A typed view has no month apart from its date.
    given = {each.dataset: {name: own for name, own in each.given.items() if name != "mes"} for each in subsets}
    inputs = render("inputs", macros=macros, subject=subject, borrowed={}, chosen=None, subsets=given)
    return _in_place(macros, subject, inputs, {})


def _in_place(macros: Macros, subject: Subject, inputs: str, borrowed: Collection[str]) -> str:
    passed_on: list[str] = []

    def origin_columns() -> str:
        passed_on.extend(borrowed)
        return ", ".join([macros.origin_columns(), *map(identifier, borrowed)])

    model = subject_files()[subject.name].with_name(f"int_{subject.name}.sql")
    sql = macros.render_model(model, subject_inputs=lambda name: inputs, origin_columns=origin_columns)
    if borrowed and not passed_on:
        raise UsageError(f"{model} must select {{{{ suslake.origin_columns() }}}} to pass on a dataset's own columns.")
    return f"(\n{sql}\n)"


def _wanted(feeder: Feeder, borrowed: Collection[str]) -> dict[str, str]:
    return {**feeder.given, **{name: own for name in borrowed if (own := feeder.own_column(name))}}


def _table(macros: Macros, lookup: Lookup) -> str:
    table = macros.ref(lookup.model) if lookup.model else macros.codes_of(str(lookup.code_list))
    table = f"(select {lookup.select} from {table})" if lookup.select else table
    if not lookup.model or lookup.model in shipped_models():
        return table
    # No test vouches for a user's table, and a code that it repeats would count each of its records twice.
    repeated = f"error('The lookup {lookup.model} has the codigo ' || codigo || ' twice. Keep one row for each.')"
    return f"(from {table} qualify if(count(codigo) over (partition by codigo) > 1, {repeated}, true))"
