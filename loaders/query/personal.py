"""Keeps the columns that identify people out of an export."""

from collections.abc import Iterable

from loaders.core.errors import UsageError
from loaders.core.sql import identifier
from loaders.lake.reader import LakeReader
from loaders.query.subject import VIEW, Subject, scans


def impersonal_columns(lake: LakeReader, subject: Subject) -> list[str]:
    """The subject's columns without the personal ones. Refuses it if the others are made from one."""
    if subject.is_dataset:
        return _without(subject, _marked(subject, subject.datasets))

    def marked_in(table: str) -> set[str]:
        # Another table, or a Parquet file, may be a copy of any dataset.
        return _marked(subject, [table] if table in subject.definitions else subject.definitions)

    tables = {table for table, _ in scans(lake, f"from {VIEW}")}
    marked = {table: marked_in(table) for table in tables}
    kept = _without(subject, set().union(*marked.values()))
    if subject.schema == "audit":  # it only counts each column's blanks
        return kept
    read = scans(lake, f"select {', '.join(map(identifier, kept))} from {VIEW}")
    if used := {name for table, names in read for name in names if name.lower() in marked.get(table, ())}:
        raise UsageError(
            f"Nothing was written: {subject.title} uses {', '.join(sorted(used))}, marked as identifying people. "
            "Select only other columns, or add --include-personal."
        )
    return kept


def _marked(subject: Subject, datasets: Iterable[str]) -> set[str]:
    names = {column["name"] for each in datasets for column in subject.dictionary(each) if column.get("personal")}
    return names | {f"{name}_rotulo" for name in names}


def _without(subject: Subject, marked: set[str]) -> list[str]:
    if kept := [name for name in subject.columns if name.lower() not in marked]:
        return kept
    raise UsageError(f"Nothing was written: every column of {subject.title} identifies people. Add --include-personal.")
