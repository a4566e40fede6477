"""Checks the SQL of a user's own subject against its YAML. A slip there would give false zeros."""

import re
from collections.abc import Collection

from loaders.core.errors import UsageError
from loaders.core.scope import UF_CODES
from loaders.lake.macros import Macros
from loaders.registry.subject_files import own_subject_files
from loaders.semantic.feeders import Feeder, feeders_of
from loaders.semantic.relations import described_columns
from loaders.semantic.subject import Subject

_SAMPLE = 20_000


def check_own_subject(macros: Macros, subject: Subject) -> None:
    if not (path := own_subject_files().get(subject.name)):
        return
    if problem := _wrong_input(subject, feeders_of(macros, subject, whole=True)):
        raise UsageError(f"{path}: {problem}")
    model = path.with_name(f"int_{subject.name}.sql")
    if error := macros.unbuilt.get(model.stem):
        raise UsageError(error)
    if problem := _wrong_column(macros, subject) or _wrong_states(macros, subject):
        raise UsageError(f"{model}: {problem}")
    if error := macros.unbuilt.get(subject.name):
        raise UsageError(error)


def _wrong_input(subject: Subject, feeders: Collection[Feeder]) -> str | None:
    for name, declared in subject.inputs.items():
        if feeders and not declared.rule and not any(name in each.given for each in feeders):
            return f"no dataset gives the input {name!r}. Add it under 'datasets', or remove it."
        for feeder in feeders:
            types = [
                each.get("type") for each in feeder.definition["columns"] if each["name"] == feeder.given.get(name)
            ]
            if "decimal" in types and "int" in declared.type.lower():
                return f"{feeder.dataset} gives {name!r} with decimals, which {declared.type} would round. Use double."
    return None


def _wrong_column(macros: Macros, subject: Subject) -> str | None:
    given = described_columns(macros, subject.relation)
    wanted = [*(name for name, each in subject.columns.items() if not each.lookup), *subject.places]
    if lacking := [name for name in wanted if name not in given]:
        return f"it gives no column {lacking[0]!r}, which the subject's YAML has. Select it."
    for name in {"ano", "mes"} & subject.columns.keys():
        if "INT" not in given[name]:
            return f"{name} is {given[name]}, and must be a whole number, as coded._{name} is."
    for name in ("uf", *subject.places):
        if given[name] != "VARCHAR":
            return f"{name} is {given[name]}, and must be text."
    for name in {str(each) for measure in subject.measures.values() for each in measure.own_sums}:
        if given.get(name) == "VARCHAR":
            return f"a measure adds up {name}, which is text. Give its input a 'type', as bigint or double."
    return None


def _wrong_states(macros: Macros, subject: Subject) -> str | None:
    """The first records show a slip that all of them share."""
    for name in ("uf", *subject.places):
        seen = macros.scalars(f"select distinct {name} from (select {name} from {subject.relation} limit {_SAMPLE})")
        if name == "uf" and (seen == [None] or set(seen) - {*UF_CODES, "IG", None}):
            return (
                "uf must have a state's two letters. It is coded._uf where the files are by state, and "
                "docs/subjects.md shows it for national ones."
            )
        if name != "uf" and (wrong := [code for code in seen if code and not re.fullmatch("[0-9]{6}", code)]):
            return f"{name} has {wrong[0]!r}, which is no code of six digits. Use suslake.municipality_code."
    return None
