"""Text that people saved, and text for people to read."""

import codecs
import re
import unicodedata
from collections.abc import Sequence

AS_LATIN_1 = "suslake-latin-1"


def decode(raw: bytes, legacy: str = "cp1252") -> str:
    """A text file as Windows programs save it: UTF-8, UTF-16 with its mark, or else the `legacy` code page."""
    try:
        return raw.decode("utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode(legacy, AS_LATIN_1)


def _as_latin_1(error: UnicodeError) -> tuple[str, int]:
    """A byte that the code page lacks is kept as the character of that number, so that none is lost."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("latin-1"), error.end


codecs.register_error(AS_LATIN_1, _as_latin_1)


def folded(text: str) -> str:
    """Without case, accents and extra spaces, for comparing what people type."""
    if not text.isascii():
        text = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return ",".join(" ".join(piece.split()) for piece in text.casefold().split(","))


def human_size(size: float) -> str:
    if size < 1000:
        return f"{size:.0f} B"
    for unit in ("kB", "MB", "GB", "TB"):  # noqa: B007
        size /= 1000
        if size < 1000:
            break
    return f"{size:.1f} {unit}"


def printable(text: str) -> str:
    """A file's contents must not steer the terminal, nor start a line."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)


def table_lines(rows: Sequence[Sequence[str]], to_the_right: Sequence[bool], *, has_total: bool = False) -> list[str]:
    """Aligned columns, with a rule under the first row and another over a total."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    ruled = [rows[0], rule := ["-" * width for width in widths], *rows[1:]]
    if has_total and rows[2:]:
        ruled.insert(-1, rule)
    return [
        "  ".join(
            printable(cell).rjust(width) if is_right else printable(cell).ljust(width)
            for cell, width, is_right in zip(row, widths, to_the_right, strict=True)
        ).rstrip()
        for row in ruled
    ]
