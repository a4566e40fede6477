"""How dbt gets a dataset's definition: from the same reader as every command."""

import json
from pathlib import Path

import duckdb
from duckdb.sqltypes import VARCHAR

from loaders.core.errors import UsageError
from loaders.registry.dictionary import read_dictionaries


def register_definitions(connection: duckdb.DuckDBPyConnection) -> None:
    connection.create_function("suslake_definition", _definition, [VARCHAR, VARCHAR], VARCHAR, side_effects=True)


def _definition(name: str, path: str) -> str:
    """Unlike a `--dataset-file`, a model's YAML never replaces the catalogue's: it may be in a copy of the package."""
    try:
        entries = [entry for entry in read_dictionaries(Path(path).resolve()) if entry.name == name]
    except UsageError as error:
        return json.dumps({"error": str(error)})
    if len(entries) != 1:
        return json.dumps({"error": f"{path} must describe {name} exactly once."})
    [entry] = entries
    columns = [{"name": column.name, "description": column.description, **column.meta} for column in entry.columns]
    return json.dumps({"name": name, "description": entry.description, "row": entry.row, "columns": columns})
