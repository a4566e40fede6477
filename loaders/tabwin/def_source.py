"""A DEF and its tables, in one shape whether they come from the lake or from a folder."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from loaders.formats.def_file import DefLine


class TableLine(NamedTuple):
    """A code or range of a CNV's line, or a DBF's record, as the `_def` datasets hold it."""

    linha: str
    largura: str
    rotulo: str | None = None
    inicio: str | None = None
    fim: str | None = None
    categoria: str | None = None
    subtotal: str | None = None
    modo: str | None = None
    problema: str | None = None


class DefSource(Protocol):
    name: str
    # The dataset that holds it, or None for a file on disk.
    archive: str | None
    lines: list[DefLine]

    def table_name(self, line: DefLine) -> str | None:
        """The file that the line's table was found to be, or None if it is absent."""

    def table_problem(self, line: DefLine) -> str | None:
        """Why a table that is present cannot be used at all."""

    def table_lines(self, line: DefLine) -> Sequence[TableLine]:
        """In the file's order, for a table without a problem."""


def is_cnv(line: DefLine) -> bool:
    return (line.table or "").lower().endswith(".cnv")


def problem_of_table(name: str, first_broken: str | None, reason: str | None) -> str:
    """For a table that gives no code."""
    empty = "The file holds no codes" + (", which start at column 61." if name.lower().endswith(".cnv") else ".")
    return f"{name}{f', line {first_broken}' if first_broken else ''}: {reason or empty}"
