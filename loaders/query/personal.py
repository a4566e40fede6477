"""Keeps the columns that identify people out of an export."""

from collections.abc import Collection, Iterable

from loaders.core.errors import UsageError
from loaders.core.sql import identifier
from loaders.lake.reader import LakeReader
from loaders.query.exportable import VIEW, Exportable, scans
from loaders.query.suspects import suspects
from loaders.registry.columns import Column


def impersonal_columns(lake: LakeReader, exported: Exportable, where: str) -> tuple[list[str], dict[str, str]]:
    """The exported's columns without the personal ones, and why each of those that are not marked is suspected.

    Refuses the exported if the columns that are kept are made from a personal one.
    """
    if exported.is_dataset:
        (dataset,) = exported.datasets
        held = _undocumented(lake, exported, dataset, {name.lower() for name in exported.columns})
        suspected = suspects(lake, f"from {VIEW} where {where}", held)
        return _without(
            exported, _marked(exported, [dataset]) | _with_derived(exported, [dataset], suspected)
        ), suspected

    # Another table, or a Parquet file, may be a copy of any dataset.
    scanned = scans(lake, f"from {VIEW}")
    origins = {table: [table] if table in exported.definitions else list(exported.definitions) for table, _ in scanned}
    only_counts = exported.schema == "audit"  # each column's blanks
    suspected = {}
    for dataset in () if only_counts else sorted(set().union(*origins.values())):
        names = {name.lower() for table, names in scanned if dataset in origins[table] for name in names}
        suspected |= suspects(
            lake, f"from lake.main.{identifier(dataset)}", _undocumented(lake, exported, dataset, names)
        )
    personal = {
        table: _marked(exported, datasets) | _with_derived(exported, datasets, suspected)
        for table, datasets in origins.items()
    }
    kept = _without(exported, set().union(*personal.values()))
    read = [] if only_counts else scans(lake, f"select {', '.join(map(identifier, kept))} from {VIEW}")
    if used := {name.lower() for table, names in read for name in names if name.lower() in personal.get(table, ())}:
        reasons = (f"{name}, {_why(suspected.get(name))}" for name in sorted(used))
        raise UsageError(
            f"Nothing was written: {exported.title} uses {'; '.join(reasons)}. "
            "Select only other columns, or add --include-personal."
        )
    return kept, {name: suspected[name.lower()] for name in exported.columns if name.lower() in suspected}


def suspected_columns(lake: LakeReader, dataset: str, among: Collection[str]) -> dict[str, str]:
    """Those of a dataset's columns that no dictionary explains and that look personal, each with the reason."""
    if not (definition := lake.macros.recorded_definition(dataset)):
        return {}
    exported = Exportable(dataset, "main", {}, {dataset: definition}, (dataset,))
    return suspects(lake, f"from lake.main.{identifier(dataset)}", _undocumented(lake, exported, dataset, set(among)))


def personal_columns_read(lake: LakeReader, sql: str) -> list[str]:
    """The datasets' columns that a query reads and that are marked as personal, or look so."""
    found = set()
    for table, names in scans(lake, sql):
        if definition := lake.macros.recorded_definition(table):
            read = {name.lower() for name in names}
            marked = _marked(Exportable(table, "main", {}, {table: definition}, (table,)), [table])
            found |= {f"{table}.{name}" for name in (*read & marked, *suspected_columns(lake, table, read))}
    return sorted(found)


def _why(suspicion: str | None) -> str:
    return f"which is undocumented ({suspicion})" if suspicion else "marked as identifying people"


def _marked(exported: Exportable, datasets: Collection[str]) -> set[str]:
    names = {column["name"] for each in datasets for column in exported.dictionary(each) if column.get("personal")}
    return _with_derived(exported, datasets, names)


def _with_derived(exported: Exportable, datasets: Iterable[str], names: Collection[str]) -> set[str]:
    """The names, and the columns that a typed view makes from them."""
    columns = (column for each in datasets for column in exported.dictionary(each)) if names else ()
    found = {*names, *(column["name"] for column in columns if column.get("same_as") in names)}
    return found | {f"{name}_rotulo" for name in found}


def _undocumented(lake: LakeReader, exported: Exportable, dataset: str, among: set[str]) -> list[str]:
    """The table's columns that no dictionary explains, nor says to be personal or not."""
    settled = {
        column["name"]
        for column in exported.dictionary(dataset)
        if "personal" in column or Column(column["name"], column.get("description") or "").explained
    }
    wanted = among - settled
    return [name for name in lake.macros.table_columns(dataset) if name in wanted and not name.startswith("_")]


def _without(exported: Exportable, marked: set[str]) -> list[str]:
    if kept := [name for name in exported.columns if name.lower() not in marked]:
        return kept
    raise UsageError(
        f"Nothing was written: every column of {exported.title} identifies people. Add --include-personal."
    )
