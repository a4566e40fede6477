"""A DEF on disk, with its tables beside it. It was most likely written on Windows."""

import re
import threading
from collections.abc import Iterator, Sequence
from itertools import repeat
from pathlib import Path, PureWindowsPath

from loaders.core.errors import ScopeError, UsageError
from loaders.core.text import folded
from loaders.formats import def_file
from loaders.formats.cnv import UnreadableError
from loaders.formats.def_file import DefLine
from loaders.formats.labels import MAX_CNV_BYTES, decode_guessing, read_pairs
from loaders.formats.tabwin_lines import MAX_DEF_BYTES, cnv_columns
from loaders.tabwin.def_source import TableLine, is_cnv, problem_of_table

_TABLE_ENDINGS = (".cnv", ".dbf", ".dbc")


class DefOnDisk:
    def __init__(self, path: Path) -> None:
        self.name = path.name
        self.archive: str | None = None
        self._folder = path.absolute().parent
        self._listings: dict[Path, dict[str, list[Path]]] = {}
        self._problems: dict[tuple[object, ...], str | None] = {}
        try:
            self.lines = list(def_file.parse(_read_text(path, MAX_DEF_BYTES)))
        except (UnreadableError, OSError) as error:
            raise UsageError(f"{path} cannot be used as a DEF. {_reason(error)}") from None
        if not any(line.function and not line.problem for line in self.lines):
            broken = next((f" Line {line.number}: {line.problem}" for line in self.lines if line.problem), "")
            raise UsageError(f"{path} has no option.{broken} A DEF needs lines such as XSexo,SEXO,1,SEXO.CNV")

    def table_name(self, line: DefLine) -> str | None:
        path = self._find(line)
        return path.name if path else None

    def table_problem(self, line: DefLine) -> str | None:
        key = (line.table,) if is_cnv(line) else (line.table, line.field, line.label_field)
        if key not in self._problems:
            self._problems[key] = self._problem(line)
        return self._problems[key]

    def table_lines(self, line: DefLine) -> Sequence[TableLine]:
        path = self._find(line)
        if path is None:
            return []
        if is_cnv(line):
            columns = cnv_columns(_read_text(path, MAX_CNV_BYTES))
            values = (columns[name] for name in TableLine._fields)
            lists = [each if isinstance(each, tuple) else repeat(each) for each in values]
            return [TableLine(*each) for each in zip(*lists, strict=False)]
        with path.open("rb") as stream:
            pairs = read_pairs(stream, path.stat().st_size, threading.Event(), line.field, line.label_field)
        return [
            TableLine(str(number), str(pairs.key.width), label, code or "")
            for number, (code, label) in enumerate(zip(*pairs.rows.to_pydict().values(), strict=True), 1)
        ]

    def _problem(self, line: DefLine) -> str | None:
        name = self.table_name(line) or ""
        try:
            lines = self.table_lines(line)
        except (UnreadableError, ScopeError, OSError) as error:
            return problem_of_table(name, None, _reason(error))
        if any(each.inicio is not None for each in lines):
            return None
        return problem_of_table(name, *next(((e.linha, e.problema) for e in lines if e.problema), (None, None)))

    def _find(self, line: DefLine) -> Path | None:
        for path in self._candidates(line.table or ""):
            try:
                # A link named like a table must lead to one.
                if path.is_file() and path.resolve().suffix.lower() in _TABLE_ENDINGS:
                    return path
            except OSError:
                continue
        return None

    def _candidates(self, table: str) -> Iterator[Path]:
        """The path as written. Then, since the folder may have moved, its ends, and its name one folder down."""
        parts = [part for part in re.sub("^[A-Za-z]:", "", table).split("/") if part not in ("", ".")]
        # Opening //server/share would reach the network.
        if not table.startswith("//") and Path(table).is_absolute():
            yield Path(table)
        if not PureWindowsPath(table).anchor:
            yield from self._walk(self._folder, parts)
        parts = [part for part in parts if part != ".."]
        for start in range(len(parts)):
            yield from self._walk(self._folder, parts[start:])
        for entries in self._listing(self._folder).values() if parts else ():
            for entry in entries:
                yield from self._walk(entry, parts[-1:])

    def _walk(self, path: Path, parts: list[str]) -> Iterator[Path]:
        for part in parts:
            entries = [path / part] if part == ".." else self._listing(path).get(folded(part))
            if not entries:
                return
            path = next((each for each in entries if each.name == part), entries[0])
        yield path

    def _listing(self, folder: Path) -> dict[str, list[Path]]:
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            try:
                for entry in sorted(folder.iterdir()):
                    listing.setdefault(folded(entry.name), []).append(entry)
            except OSError:
                pass  # not a folder, or not ours to read: either way, the table is not there
        return self._listings[folder]


def _read_text(path: Path, most_bytes: int) -> str:
    with path.open("rb") as stream:
        content = stream.read(most_bytes + 1)
    if len(content) > most_bytes:
        raise UnreadableError(f"has more than {most_bytes:,} bytes")
    return decode_guessing(content)


def _reason(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"The file cannot be read ({error.strerror})."
    return f"The file {str(error).partition('. ')[0].rstrip('.')}."
