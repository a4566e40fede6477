"""Numbers, dates and ICD-10 codes as people type them, alone or as a range."""

import re
from datetime import date

from loaders.core.errors import Refusal
from loaders.semantic.conditions import Span
from loaders.semantic.question import TypedCondition
from loaders.semantic.subject import Dimension

_SHAPES = {
    "number": r"[1-9][0-9]{0,2}(?:\.[0-9]{3}){1,4}|[0-9]{1,15}",
    "decimal": r"[0-9]{1,15}(?:\.[0-9]{1,9})?",
    "icd": r"[A-Z](?:[0-9][0-9]?(?:\.?[0-9X])?)?\*?",
    "date": r"[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{2}/[0-9]{2}/[0-9]{4}",
}
_TO = r"\s*(?:[-–—:]|\.\.|\sA\s)\s*|\+$"


def typed_range(dimension: Dimension, piece: str) -> Span | None:
    """It is None for a piece that is neither a value nor a range of the dimension's type."""
    shape = _SHAPES.get("decimal" if dimension.has_decimals else dimension.type)
    found = re.fullmatch(f"({shape})?({_TO})?({shape})?", piece.upper()) if shape else None
    if not found or not (found[1] or found[3]) or (found[1] and found[3] and not found[2]):
        return None
    first, last = (end and _normal(dimension, end) for end in (found[1], found[3] if found[2] else found[1]))
    _check(dimension, piece, first, last)
    return first, last


def refuse_ambiguous_numbers(dimension: Dimension, typed: TypedCondition) -> None:
    """A comma parts two values, and may also be a number's own. A point may mark thousands or decimals."""
    if dimension.type != "number" or dimension.bounds:
        return
    comma = r"[0-9],[0-9]" if dimension.has_decimals else r"(?<![0-9.])[0-9]{1,3},[0-9]{3}(?![0-9])"
    has_point = dimension.has_decimals and re.search(
        r"(?<![0-9])[1-9][0-9]{0,2}\.[0-9]{3}(?![0-9])", " ".join(typed.pieces)
    )
    if has_point or re.search(comma, typed.text or ""):
        example, text = "1000.50" if dimension.has_decimals else "2500", typed.text or ", ".join(typed.pieces)
        raise Refusal(
            f"{dimension.name}={text[:80]} can be read in two ways. Write a number as {example}, "
            "and put a space after the comma between two.",
            f"{dimension.title}: {text[:80]} tem duas leituras. Escreva um número como {example}, "
            "e ponha um espaço depois da vírgula entre dois.",
        )


def shown_range(dimension: Dimension, span: Span) -> str:
    first, last = (dimension.options.get(end, end) if end else "" for end in span)
    return (
        first if first == last else f"até {last}" if not first else f"{first} a {last}" if last else f"{first} e mais"
    )


def _normal(dimension: Dimension, end: str) -> str:
    if dimension.type == "icd":
        return re.sub(r"(?<=\d\d)X$", "", end.replace(".", "").replace("*", ""))  # X pads a code in some systems
    if dimension.type == "number" and not dimension.has_decimals:
        return end.replace(".", "")  # tables print 2.500
    return "-".join(reversed(end.split("/")))


def _check(dimension: Dimension, piece: str, first: str | None, last: str | None) -> None:
    def refuse(english: str, portuguese: str) -> Refusal:
        return Refusal(f"{dimension.name}={piece}: {english}", f"{dimension.title}, {piece}: {portuguese}")

    given = [end for end in (first, last) if end]
    if first and last and (float(first) > float(last) if dimension.type == "number" else first[: len(last)] > last):
        raise refuse(f"the range runs backwards. Write {last}-{first}.", "o intervalo está invertido.")
    if dimension.bounds:
        low, high = dimension.bounds
        if not all(end.isdecimal() and low <= int(end) <= high for end in given):
            raise refuse(f"it takes whole numbers from {low} to {high}.", f"use números inteiros de {low} a {high}.")
    if dimension.width and max(map(len, given)) > dimension.width:
        raise refuse(
            "a category has three characters. For a whole code, use cid10.", "uma categoria tem três caracteres."
        )
    for day in given if dimension.type == "date" else ():
        try:
            date.fromisoformat(day)
        except ValueError:
            raise refuse("there is no such day.", "esse dia não existe.") from None
