"""Ranges of TabWin codes, such as 110000-119999 or A00 -B999, as sequences that are never built whole."""

import string
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Self

_DIGITS, _LETTERS = string.digits, string.ascii_uppercase
_ICD_CATEGORY_WIDTH = 3


@dataclass(frozen=True)
class CodeRange:
    """The codes numbered `start` up to `stop`, among all that take one character from each alphabet."""

    alphabets: tuple[str, ...]
    start: int
    stop: int

    @classmethod
    def between(cls, low: str, high: str, width: int) -> Self:
        """A position takes digits, letters or both, as its two ends do. Codes sort as text."""
        icd = low[:1].isalpha() and high[:1].isalpha() and low[1:3].isdigit() and high[1:3].isdigit()
        width = max(len(low), len(high), width if icd else 0)
        low, high = low.ljust(width), high.ljust(width)
        alphabets = []
        for position, ends in enumerate(zip(low, high, strict=True)):
            # An ICD code may stop after its category: A01 lies within A000-A099.
            characters = {*ends, *(" " + _DIGITS if icd and position >= _ICD_CATEGORY_WIDTH else "")}
            # From a blank, everything up to the other end is meant.
            if not low.strip() or any(end in _DIGITS for end in ends):
                characters.update(_DIGITS)
            if any(end in _LETTERS for end in ends):
                characters.update(_LETTERS)
            alphabets.append("".join(sorted(characters)))
        whole = cls(tuple(alphabets), 0, 0)
        return replace(whole, start=whole._count_below(low), stop=whole._count_below(high, inclusive=True))

    @property
    def size(self) -> int:
        return max(self.stop - self.start, 0)

    @property
    def first(self) -> str:
        return self._code(self.start)

    @property
    def last(self) -> str:
        return self._code(self.stop - 1)

    def below(self, code: str) -> Self:
        return replace(self, stop=min(self.stop, self._count_below(code)))

    def above(self, code: str) -> Self:
        return replace(self, start=max(self.start, self._count_below(code, inclusive=True)))

    def __iter__(self) -> Iterator[str]:
        # The last two positions are spelled once and reused, which is ten times faster.
        endings = ["".join(ending) for ending in product(*self.alphabets[-2:])]
        stems = replace(self, alphabets=self.alphabets[:-2])
        for number in range(self.start // len(endings), -(-self.stop // len(endings))):
            stem, base = stems._code(number).ljust(len(stems.alphabets)), number * len(endings)
            yield from [(stem + ending).rstrip() for ending in endings[max(self.start - base, 0) : self.stop - base]]

    def _code(self, number: int) -> str:
        characters = []
        for alphabet in reversed(self.alphabets):
            number, index = divmod(number, len(alphabet))
            characters.append(alphabet[index])
        return "".join(reversed(characters)).rstrip()

    def _count_below(self, code: str, *, inclusive: bool = False) -> int:
        count, tied = 0, True
        for alphabet, character in zip(self.alphabets, code.ljust(len(self.alphabets)), strict=False):
            count *= len(alphabet)
            if tied:
                count += bisect_left(alphabet, character)
                tied = character in alphabet
        # A code sorts after its own beginning.
        return count + (tied and (inclusive or len(code) > len(self.alphabets)))


class Coverage:
    """Stretches of codes that do not overlap, in order."""

    def __init__(self) -> None:
        self._firsts: list[str] = []
        self._lasts: list[str] = []

    def __contains__(self, code: str) -> bool:
        at = bisect_right(self._firsts, code)
        return at > 0 and code <= self._lasts[at - 1]

    def claim(self, codes: CodeRange) -> list[CodeRange]:
        """Cover `codes`, and return the parts of it that were not covered before."""
        first, last = codes.first, codes.last
        touched = slice(bisect_left(self._lasts, first), bisect_right(self._firsts, last))
        parts = []
        for its_first, its_last in zip(self._firsts[touched], self._lasts[touched], strict=True):
            parts.append(codes.below(its_first))
            codes = codes.above(its_last)
        self._firsts[touched] = [min([first, *self._firsts[touched]])]
        self._lasts[touched] = [max([last, *self._lasts[touched]])]
        return [part for part in (*parts, codes) if part.size]
