"""A note under a table. A plain text will do for one that no page has to pick out or shorten."""

from collections.abc import Iterable
from typing import Literal, Self

Kind = Literal["contradiction", "no_population", "nothing_loaded", "no_files", "short_files", "break"]


class Note(str):
    """It reads as its `text`, and then what to do at a terminal: how to `fetch` what is missing, or other `advice`."""

    text: str
    kind: Kind | None
    fetch: str

    def __new__(cls, text: str, kind: Kind | None = None, *, fetch: str = "", advice: str = "") -> Self:
        note = super().__new__(cls, " ".join(filter(None, [text, fetch and f"Para trazer: {fetch}", advice])))
        note.text, note.kind, note.fetch = text, kind, fetch
        return note


def of_kinds(notes: Iterable[str], *kinds: Kind) -> list[Note]:
    """In the order of the `kinds`."""
    known = [each for each in notes if isinstance(each, Note)]
    return [each for kind in kinds for each in known if each.kind == kind]


def for_readers(note: str) -> str:
    """For those who use no terminal."""
    return Note(note.text, note.kind) if isinstance(note, Note) else note


def for_a_bundle(note: str) -> str:
    """An import would go to the user's own lake, and leave the bundle's answer as it is."""
    if isinstance(note, Note) and note.fetch:
        return Note(f"{note.text} Só quem publicou o pacote pode completá-lo.", note.kind)
    return note
