"""Municipalities and ICD-10 codes as people type them."""

import re

from loaders.core.errors import UsageError
from loaders.core.filters import Typed, split_words
from loaders.core.scope import UF_CODES

IcdRange = tuple[str, str]


def parse_municipalities(typed: Typed) -> tuple[str, ...]:
    """Of 6 or 7 digits. IBGE also prints the check digit after a hyphen."""
    codes = []
    for word in split_words(typed, "municipality"):
        if not re.fullmatch(r"[0-9]{6}(-?[0-9])?", word) or word[:2] not in UF_CODES.values():
            raise UsageError(
                f"{word!r} is not a municipality's IBGE code. Write its 6 or 7 digits, as 120040 or 1200401. "
                "marts.municipios lists the codes by name."
            )
        codes.append(word.replace("-", ""))
    return tuple(dict.fromkeys(codes))


def parse_icd(typed: Typed) -> tuple[IcdRange, ...]:
    """Each as its first and last prefix: `I21` takes I21.0 to I21.9, and so does the end of `I20-I21`."""
    ranges = []
    for word in split_words(typed, "ICD"):
        # X pads a three-character code in some systems.
        ends = [re.sub(r"(?<=\d\d)X$", "", end) for end in word.upper().replace(".", "").rstrip("*").split("-")]
        if len(ends) > 2 or not all(re.fullmatch(r"[A-Z][0-9]{0,3}", end) for end in ends):
            raise UsageError(f"{word!r} is not an ICD-10 code, prefix or range. Write it as I21.9, I21, I or I20-I25.")
        first, last = ends[0], ends[-1]
        if first[: len(last)] > last:
            raise UsageError(f"The range {word} runs backwards. Write {last}-{first}.")
        ranges.append((first, last))
    return tuple(dict.fromkeys(ranges))
