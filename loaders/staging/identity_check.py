"""Check that a file's columns and rows are those of the dataset and scope that its name claims."""

import re
import threading
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import pyarrow as pa
import pyarrow.compute as pc

from loaders.core.errors import ScopeError
from loaders.core.scope import UF_CODES, ScopeKey
from loaders.registry.identity import Identity

_PIECE = re.compile(r"\{(?:UF|YYYY|YY|MM|M)\}|.", re.DOTALL)
_WILDCARDS = {"*": ".*", "?": ".", "|": "|"}
_ANY_SCOPE = {
    "{UF}": "|".join([*UF_CODES, *UF_CODES.values()]),
    "{YYYY}": r"(?:19|20)\d\d",
    "{YY}": r"\d\d",
    "{MM}": r"\d\d",
    "{M}": r"\d\d?",
}
_UF_BY_CODE = {code: uf for uf, code in UF_CODES.items()}
# Enough distinct values to say what most rows name, in bounded memory.
_VALUES_KEPT = 2_000
_LONGEST_EXPLAINED = 40


@dataclass
class _Rule:
    column: str
    pattern: str
    regex: str
    strays: int = 0
    values: Counter[str] = field(default_factory=Counter)


class IdentityCheck:
    """Give `count` each batch of rows, from any thread, then call `verify`."""

    def __init__(self, identity: Identity, scope: ScopeKey, names: Sequence[str]) -> None:
        self.missing = [column for column in identity.columns if column.lower() not in names]
        self.rows = 0
        self.stray_rows = 0
        self._names, self._scope = names, scope
        self._lock = threading.Lock()
        tokens = _tokens(scope)
        self._rules = [
            # A period of zeros is a filler, which names no other scope. The state must still be this one.
            _Rule(column.lower(), pattern, regex + "|^0+$" * ("{UF}" not in pattern and "{" in pattern))
            for column, pattern in identity.rows
            if column.lower() in names and (regex := _regex(pattern, tokens))
        ]

    def count(self, batch: pa.Table) -> None:
        any_stray = None
        for rule in self._rules:
            column = batch[rule.column].combine_chunks()
            if not pa.types.is_dictionary(column.type):
                column = column.dictionary_encode()
            misfits = pc.invert(pc.match_substring_regex(column.dictionary, rule.regex))
            if misfits.true_count:
                stray = misfits.take(column.indices)
                any_stray = stray if any_stray is None else pc.or_kleene(any_stray, stray)
                self._remember(rule, column.filter(stray).cast(pa.string()))
        with self._lock:
            self.rows += batch.num_rows
            self.stray_rows += 0 if any_stray is None else any_stray.true_count

    def verify(self) -> None:
        if self.missing:
            shown = ", ".join(self._names[:6]) + (", ..." if len(self._names) > 6 else "")
            raise ScopeError(
                "wrong_dataset",
                f"is not a file of this dataset: it lacks {', '.join(self.missing)} "
                f"(its columns are {shown}). Check that the right file is under this name at the source.",
            )
        if 2 * self.stray_rows > self.rows:
            rule = max(self._rules, key=lambda rule: rule.strays)
            named: Counter[str] = Counter()
            for value, rows in rule.values.items():
                named[_what_it_names(value, rule.pattern)] += rows
            name, rows = named.most_common(1)[0]
            said = f"{rows:,} of {self.rows:,} rows name {name} in {rule.column}"
            if rows != self.stray_rows:
                said += f", and {self.stray_rows:,} in all do not fit"
            raise ScopeError(
                "wrong_scope",
                f"is not the file of {self._scope}: {said}. "
                "Check that the right file is under this name at the source.",
            )

    def _remember(self, rule: _Rule, strays: pa.Array) -> None:
        counts = strays.value_counts().sort("descending", by="counts")[:_VALUES_KEPT]
        values = dict(zip(counts.field("values").to_pylist(), counts.field("counts").to_pylist(), strict=True))
        with self._lock:
            rule.strays += len(strays)
            rule.values.update(values)


def _tokens(scope: ScopeKey) -> dict[str, str]:
    tokens = {}
    if scope.uf in UF_CODES:
        tokens["{UF}"] = f"{scope.uf}|{UF_CODES[scope.uf]}"
    if scope.ano is not None:
        tokens |= {"{YYYY}": str(scope.ano), "{YY}": f"{scope.ano % 100:02}"}
    if scope.mes is not None:
        tokens |= {"{MM}": f"{scope.mes:02}", "{M}": str(scope.mes)}
    return tokens


def _regex(pattern: str, tokens: Mapping[str, str]) -> str | None:
    """A regex for both RE2 and `re`, with a group per token. None if the scope lacks one of the tokens."""
    parts = []
    for piece in _PIECE.findall(pattern):
        if piece in _ANY_SCOPE:
            if piece not in tokens:
                return None
            parts.append(f"({tokens[piece]})")
        else:
            parts.append(_WILDCARDS.get(piece) or (f"\\x{ord(piece):02x}" if piece.isascii() else piece))
    return f"(?is)^(?:{''.join(parts)})$"


def _what_it_names(value: str, pattern: str) -> str:
    """The state or period that `value` would fit, or else the value itself."""
    tokens = [piece for piece in _PIECE.findall(pattern) if piece in _ANY_SCOPE]
    match = len(value) <= _LONGEST_EXPLAINED and re.match(_regex(pattern, _ANY_SCOPE) or "", value)
    parts = [
        _UF_BY_CODE.get(part, part.upper()) if token == "{UF}" else part
        for token, part in zip(tokens, match.groups() if match else (), strict=False)
        if part
    ]
    return "-".join(parts) or repr(value[:_LONGEST_EXPLAINED])
