"""Python's end of the macro `from_python`, through which a model gets the SQL that Python plans."""

import json
from contextlib import closing
from functools import partial
from typing import Any

import duckdb
from duckdb.sqltypes import VARCHAR

from loaders.core.errors import SuslakeError
from loaders.core.memory import Memory
from loaders.core.secrets import explained
from loaders.lake.attach import prepare_cursor
from loaders.lake.location import Location
from loaders.lake.macros import Macros
from loaders.marts.edition import edition


def answer_of(macros: Macros, request: str) -> dict[str, Any]:
    # Only a run that has such models waits for the planner to be imported.
    from loaders.semantic.for_dbt import FUNCTIONS

    asked = json.loads(request)
    return {"value": FUNCTIONS[asked["function"]](macros, **asked["arguments"])}


def answer_in_process(macros: Macros) -> Macros:
    """Outside dbt there is no plugin to go through, so the macros are given Python's end directly."""
    vars(macros).update(answer_of=partial(answer_of, macros), edition_of=edition)
    return macros


def register_from_python(connection: duckdb.DuckDBPyConnection, location: Location) -> None:
    """dbt's own cursor is busy with the call, so the planner reads the lake through a second one."""

    def answer(request: str) -> str:
        try:
            with closing(connection.cursor()) as cursor:
                prepare_cursor(cursor, location)
                macros = Macros(cursor)
                macros.memory = Memory()
                if not json.loads(request)["function"].startswith(
                    ("subject_", "indicator_")
                ):  # a question reads the manifest
                    macros.prepare_reader()
                return json.dumps(answer_of(macros, request))
        except (SuslakeError, duckdb.Error) as error:
            return json.dumps({"error": explained(str(error)).replace("--include-personal", "include_personal=true")})

    connection.create_function("suslake_python", answer, [VARCHAR], VARCHAR, side_effects=True)
    connection.create_function("suslake_edition", edition, [VARCHAR], VARCHAR, side_effects=True)
