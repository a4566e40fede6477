"""Which category a code falls in. Overlaps are settled here, so that SQL has only sorted bounds to search."""

import heapq
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from loaders.core.sql import literal

Kind = Literal["short", "literal", "bands", "key"]
SHORT_WIDTH = 4
_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)")


@dataclass
class Codes:
    """`kind` is how codes compare: the three ways of a CNV, or as a DBF's key."""

    kind: Kind
    width: int
    _ranges: list[tuple[str, str, int]] = field(default_factory=list)
    _bands: dict[float, int] = field(default_factory=dict)

    def add(self, low: str, high: str | None, category: int) -> bool:
        """Whether it could be read. What is added later wins."""
        if self.kind == "bands":
            if readable := high is None and bool(_NUMBER.fullmatch(low.strip() or "0")):
                self._bands[float(low.strip() or "0")] = category
            return readable
        # The parser takes 5-14 for one code if it fits the width, and a short code has no dash.
        if self.kind == "short" and high is None and re.fullmatch(r" *\w+-\w+ *", low):
            low, high = low.strip().split("-")
        first, last = self._key(low), self._key(low if high is None else high)
        if first <= last:
            self._ranges.append((first, last, category))
        return first <= last

    def lookup_sql(self, codes: str) -> str:
        """A query that gives a `category` to each `code` of the query `codes` that has one."""
        is_number = self.kind == "bands"
        bounds: Mapping[Any, int | None] = self._bands if is_number else _stretches(self._ranges)
        return (
            f"select code, category\n    from (select code, {self._key_sql()} as compared from ({codes}))\n"
            f"    asof join (\n        select {_unnested(bounds, 'double' if is_number else 'varchar')} as bound,\n"
            f"            {_unnested(bounds.values(), 'integer')} as category\n"
            f"    ) on compared {'<=' if is_number else '>='} bound"
        )

    def _key(self, code: str) -> str:
        code = code[: self.width]
        if self.kind != "short":
            return code.ljust(self.width)
        # A number that was written without padding is that number, as 5 for 05.
        code = code.zfill(self.width) if code.isdigit() else code.ljust(self.width)
        return re.sub("[^0-9A-Za-z]", "0", code[0]).upper() + re.sub("[^0-9]", "0", code[1:])

    def _key_sql(self) -> str:
        if self.kind == "bands":
            return "try_cast(if(trim(code) = '', '0', trim(code)) as double)"
        if self.kind == "short":
            return "upper(regexp_replace(code[1], '[^0-9A-Za-z]', '0')) || regexp_replace(code[2:], '[^0-9]', '0', 'g')"
        # A number wider than the key is none of its codes, and must not be cut to one.
        return (
            "code"
            if self.kind == "literal"
            else f"if(length(code) <= {self.width}, rpad(code, {self.width}, ' '), null)"
        )


def _stretches(ranges: list[tuple[str, str, int]]) -> dict[str, int | None]:
    """Each bound at which the category changes. Keys have one width, so a key and a space comes right after it."""
    waiting = sorted(((low, order) for order, (low, _, _) in enumerate(ranges)), reverse=True)
    begun: list[int] = []
    bounds: dict[str, int | None] = {}
    current = None
    for bound in sorted({end for low, high, _ in ranges for end in (low, high + " ")}):
        while waiting and waiting[-1][0] <= bound:
            heapq.heappush(begun, -waiting.pop()[1])
        while begun and ranges[-begun[0]][1] < bound:
            heapq.heappop(begun)
        category = ranges[-begun[0]][2] if begun else None
        if category != current:
            bounds[bound] = category
        current = category
    return bounds


def _unnested(values: Iterable[object], kind: str) -> str:
    """DuckDB parses one text of thousands of values far sooner than thousands of literals."""
    text = json.dumps(list(values), separators=(",", ":"))
    return f"""unnest(from_json({literal(text)}, '["{kind}"]'))"""
