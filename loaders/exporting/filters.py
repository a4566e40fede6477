"""An export's filters. Each flag is a spelling of `--where`, and one that has no column is refused, never ignored."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from loaders.core.errors import UsageError
from loaders.core.filters import Filters, Typed, split_words
from loaders.core.sql import identifier
from loaders.lake.reader import LakeReader
from loaders.marts.opening import provide_states
from loaders.query.exportable import VIEW, Exportable
from loaders.query.personal import personal_columns_read
from loaders.semantic.conditions import Condition
from loaders.semantic.feeders import feeders_of
from loaders.semantic.loading import subjects
from loaders.semantic.question import Where, scope_conditions, typed_conditions
from loaders.semantic.relations import USUAL_ROLES, relation_subject, with_usual
from loaders.semantic.subject import Subject
from loaders.semantic.values import resolve_all
from loaders.semantic.words import NameFinder


class Flag(NamedTuple):
    """The dimension that it filters, the option that names another column, and its columns in marts and queries."""

    dimension: str
    option: str
    columns: tuple[str, ...]


FLAGS = {
    "ufs": Flag("uf", "--uf-column", ("_uf", "uf")),
    "year": Flag("ano", "--year-column", ("_ano", "ano")),
    "months": Flag("mes", "--month-column", ("_mes", "mes", "data_obito", "data_notificacao", "data_nascimento")),
    "municipio": Flag("municipio", "--municipio-column", ("municipio_residencia", "municipio")),
    "cid": Flag("cid", "--cid-column", ("cid10_todos", "cid10")),
}


@dataclass(frozen=True)
class Wanted:
    """`columns` has the user's own choice of column, by flag."""

    scopes: Filters = Filters()
    municipio: Typed = None
    cid: Typed = None
    columns: Mapping[str, str] = field(default_factory=dict)
    where: Where = None

    def flags(self) -> dict[str, object]:
        """The values of each flag that is given."""
        values = scope_conditions(self.scopes)
        values |= {"_municipio": _values(self.municipio, "municipality"), "_cid": _values(self.cid, "ICD")}
        return {name: value for name, flag in FLAGS.items() if (value := values.get(f"_{flag.dimension}"))}


def _values(typed: Typed, what: str) -> list[str]:
    """Codes may also be parted by spaces, and names only by commas."""
    codes = split_words(typed, what)
    if all(any(map(str.isdecimal, code)) or len(code) == 1 for code in codes):
        return codes
    return (
        ",".join([typed] if isinstance(typed, str) else map(str, typed)).split(",")
        if isinstance(typed, Iterable)
        else codes
    )


class Applied(NamedTuple):
    """`flag` is one of FLAGS, or `where`."""

    flag: str
    column: str
    condition: Condition


def applied_filters(lake: LakeReader, exported: Exportable, wanted: Wanted, include_personal: bool) -> list[Applied]:
    flags = wanted.flags()
    if idle := [name for name in wanted.columns if name not in flags]:
        raise UsageError(f"{FLAGS[idle[0]].option} says where --{idle[0]} looks. Add --{idle[0]}.")
    if not (flags or wanted.where):
        return []
    provide_states(lake)
    subject, declared = _as_subject(lake, exported)
    entries = [entry for dataset in exported.datasets for entry in exported.dictionary(dataset)]
    asked, labels = [], []
    for name, values in flags.items():
        usual, column = FLAGS[name].dimension, _column(exported, subject, name, wanted.columns.get(name))
        read = with_usual(lake.macros, subject, usual, column, exported.columns, entries)
        dimension, own = read.dimensions[read.aliases[f"_{usual}"]], subject.dimensions.get(column)
        # The year of a date tells in which files its records may be.
        dimension = replace(dimension, clock=own.clock, period="year") if own and usual == "ano" else dimension
        asked.append((typed_conditions({usual: values})[0], dimension))
        labels.append((name, column))
    finder = NameFinder(lake.macros, subject, include_personal)
    for typed in typed_conditions(wanted.where):
        asked.append((typed, finder.dimension(typed.name)))
        labels.append(("where", asked[-1][1].name))
    # A filter that finds nothing is answered with the column's nearest values.
    used = sorted({name for _, each in asked for name in each.columns if name in exported.columns})
    if used and not include_personal:
        for name in personal_columns_read(lake, f"select {', '.join(map(identifier, used))} from {VIEW}"):
            raise UsageError(f"{name} may identify people. Add --include-personal to filter by it.")
    feeders = feeders_of(lake.macros, declared, whole=True) if declared else []
    conditions = resolve_all(lake.macros, exported.title, asked, feeders, lambda _: VIEW)
    return [Applied(*label, condition) for label, condition in zip(labels, conditions, strict=True)]


def _as_subject(lake: LakeReader, exported: Exportable) -> tuple[Subject, Subject | None]:
    """What is exported, by its columns, and the subject whose mart it is, if any.

    A column of another mart or of a query is read as the subjects read their column of that name.
    """
    title = exported.title.removeprefix("typed.")
    if exported.is_dataset:
        (dataset,) = exported.datasets
        definition = exported.definitions[dataset] | {"columns": exported.dictionary(dataset)}
        return relation_subject(lake.macros, title, VIEW, exported.columns, definition), None
    plain = relation_subject(lake.macros, title, VIEW, exported.columns, None)
    own = next((each for each in subjects() if title == f"marts.{each.name}"), None)
    dimensions, aliases = dict(plain.dimensions), dict[str, str]()
    for subject in [own] if own else reversed(subjects()):
        aliases |= subject.aliases
        offered = {**subject.dimensions, **subject.filters}
        for name in offered.keys() & plain.dimensions.keys():
            each = offered[name]
            is_alike = (each.type == "number") == (plain.dimensions[name].type == "number")
            if own or (is_alike and not (each.coded or each.any_of or each.chooses_datasets or name == "mes")):
                dimensions[name] = each
    return replace(plain, dimensions=dimensions, aliases=aliases), own


def _column(exported: Exportable, subject: Subject, name: str, chosen: str | None) -> str:
    by_lower, flag = {column.lower(): column for column in exported.columns}, FLAGS[name]
    if chosen is not None:
        return by_lower.get(chosen.strip().lower(), chosen)
    # A dataset's table has all three scope columns, and those that its files lack are NULL.
    rows = [exported.definitions[dataset]["row"] for dataset in exported.datasets]
    is_filled = {
        "_uf": any(row.get("geography", "uf") == "uf" for row in rows),
        "_ano": any(row.get("cadence") != "static" for row in rows),
        "_mes": any(row.get("cadence") == "monthly" for row in rows),
    }
    candidates = [
        each for each in flag.columns if is_filled.get(each, not exported.is_dataset) or each[1:] in subject.scope
    ]
    if not exported.is_dataset and name == "municipio":
        candidates.append(subject.aliases.get(name, name))
    for dataset in exported.datasets:
        candidates += [
            each["name"] for each in exported.dictionary(dataset) if each.get("role") == USUAL_ROLES[flag.dimension]
        ]
    if found := next((by_lower[each] for each in candidates if each in by_lower), None):
        return found
    raise UsageError(
        f"--{name} does not apply to {exported.title}, which has no column known to hold it. "
        f"Name one with {flag.option} COLUMN, or leave the filter out."
    )
