"""Decides which columns identify people. Every way out of the lake asks here."""

from collections.abc import Collection, Container

from loaders.core.errors import Refusal, UsageError
from loaders.core.places import PROJECT_DIR
from loaders.core.sql import identifier
from loaders.lake.reader import LakeReader, Row
from loaders.query.exportable import VIEW, Exportable, scans
from loaders.query.suspects import Origin, suspects
from loaders.registry import REGISTRY
from loaders.registry.columns import Column

MARKED = "marked as identifying people"


def personal_columns(
    lake: LakeReader, dataset: str, among: Collection[str] | None = None, rows: str | None = None
) -> dict[str, str]:
    """A dataset's columns that identify people, and those that its views make from them, each with the reason.

    A dictionary marks them, or does not explain them and they look personal. Only those `among` the names are
    judged by their contents, in `rows` or else in the whole table.
    """
    if not (definition := lake.macros.recorded_definition(dataset)):
        return {}
    # A lake or a pin may be older than a mark in today's catalogue.
    model = REGISTRY.get(definition["row"].get("like", dataset))
    described = [*definition["columns"], *(model.definition()["columns"] if model else ())]
    unknown = [name for name in _undocumented(lake, dataset, described) if among is None or name in among]
    origin: Origin = "official" if dataset in REGISTRY else "export" if model else "described"
    found = suspects(lake, rows or f"from lake.main.{identifier(dataset)}", unknown, origin)
    found |= {column["name"]: MARKED for column in described if column.get("personal")}
    found |= {column["name"]: found[column["same_as"]] for column in described if column.get("same_as") in found}
    return found | {f"{name}_rotulo": reason for name, reason in found.items()}


def refuse_personal(lake: LakeReader, dataset: str, used: Collection[str]) -> None:
    found = personal_columns(lake, dataset, used)
    for name in sorted(found.keys() & set(used)):
        raise Refusal(
            f"{dataset}: {name} is {_why(found[name])}. Add --include-personal to use it.",
            f"A coluna {name} pode identificar pessoas. Escolha outra.",
        )


def impersonal_columns(lake: LakeReader, exported: Exportable, where: str) -> tuple[list[str], dict[str, str]]:
    """The exported's columns without the personal ones, and why each of those that are not marked is suspected.

    Refuses the exported if the columns that are kept are made from a personal one.
    """
    if exported.is_dataset:
        (dataset,) = exported.datasets
        names = {name.lower() for name in exported.columns}
        # A filter must not make a column of a user's file look harmless.
        found = personal_columns(lake, dataset, names, f"from {VIEW} where {where}" if dataset in REGISTRY else None)
        return _without(exported, found), _suspected(exported, found)

    # Another table, or a Parquet file, may be a copy of any dataset.
    scanned = scans(lake, f"from {VIEW}")
    origins = {table: [table] if table in exported.definitions else list(exported.definitions) for table, _ in scanned}
    origins |= {table: [] for table in _own_seeds(lake) & origins.keys()}
    only_counts = exported.schema == "audit"  # each column's blanks
    by_dataset = {}
    for dataset in sorted(set().union(*origins.values())):
        names = {name.lower() for table, names in scanned if dataset in origins[table] for name in names}
        by_dataset[dataset] = personal_columns(lake, dataset, () if only_counts else names)
    by_table = {
        table: {name: why for each in datasets for name, why in by_dataset[each].items()}
        for table, datasets in origins.items()
    }
    found = {name: why for each in by_table.values() for name, why in each.items()}
    kept = _without(exported, found)
    read = [] if only_counts else scans(lake, f"select {', '.join(map(identifier, kept))} from {VIEW}")
    if used := {name.lower() for table, names in read for name in names if name.lower() in by_table.get(table, ())}:
        reasons = (f"{name}, which is {_why(found[name])}" for name in sorted(used))
        raise UsageError(
            f"Nothing was written: {exported.title} uses {'; '.join(reasons)}. "
            "Select only other columns, or add --include-personal."
        )
    return kept, _suspected(exported, found)


def personal_columns_read(lake: LakeReader, sql: str) -> list[str]:
    """The datasets' columns that a query reads and that identify people."""
    found = set()
    for table, names in scans(lake, sql):
        read = {name.lower() for name in names}
        found |= {f"{table}.{name}" for name in read.intersection(personal_columns(lake, table, read))}
    return sorted(found)


def _own_seeds(lake: LakeReader) -> set[str]:
    """They hold nobody's name. A plan names no schema, so one whose name another table has does not count."""
    alone = "select table_name from duckdb_tables() group by all having bool_and(schema_name = 'reference')"
    return {path.stem for path in (PROJECT_DIR / "seeds").glob("*.csv")}.intersection(lake.macros.scalars(alone))


def _why(reason: str) -> str:
    return reason if reason == MARKED else f"undocumented and may identify people ({reason})"


def _suspected(exported: Exportable, found: dict[str, str]) -> dict[str, str]:
    return {name: found[name.lower()] for name in exported.columns if found.get(name.lower(), MARKED) != MARKED}


def _undocumented(lake: LakeReader, dataset: str, described: list[Row]) -> list[str]:
    """The table's columns that no dictionary explains, nor says to be personal or not."""
    settled = {
        column["name"]
        for column in described
        if "personal" in column or Column(column["name"], column.get("description") or "").explained
    }
    own = lake.macros.own_columns()
    return [name for name in lake.macros.table_columns(dataset) if name not in settled and name not in own]


def _without(exported: Exportable, personal: Container[str]) -> list[str]:
    if kept := [name for name in exported.columns if name.lower() not in personal]:
        return kept
    raise UsageError(
        f"Nothing was written: every column of {exported.title} identifies people. Add --include-personal."
    )
