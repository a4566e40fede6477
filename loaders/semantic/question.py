"""A question in its asker's own words, which are split here and not yet checked."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from loaders.core.errors import Refusal, UsageError
from loaders.core.filters import Filters, spans
from loaders.core.numbers import as_whole
from loaders.core.text import folded
from loaders.semantic.statistics import Statistics

Names = str | Iterable[str] | None
Where = str | Mapping[str, object] | Iterable[str | Mapping[str, object]] | None

_MOST_VALUES, _LONGEST_VALUE = 6000, 300
# A group is its start, or is written out as 15-59 or 60+. Those after `idade:0` are its groups, and not further names.
_WHOLE = r"(?:[1-9][0-9]{0,2}(?:\.[0-9]{3}){1,2}|[0-9]{1,9})"
GROUP = rf"([-<]?{_WHOLE})(?:\s*(?:[-–]|\sa\s)\s*({_WHOLE})|\s*[+-])?"
_NAME = re.compile(rf"[^,;:]+(?::\s*{GROUP}(?:\s*[,;:]\s*{GROUP})*\s*(?=[,;]|$)|:[^,;]*)?")


@dataclass(frozen=True)
class TypedCondition:
    """`text` is what the values were cut from at its commas, so that neighbouring pieces may be one label."""

    name: str
    is_negated: bool
    pieces: tuple[str, ...]
    text: str | None = None


@dataclass(frozen=True)
class Question:
    subject: str
    rows: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    measures: tuple[str, ...] = ()
    where: Where = None
    filters: Filters = Filters()
    suppress: int = 0
    include_personal: bool = False
    def_file: str | Path | None = None
    unclassified: bool = False
    statistics: Statistics = Statistics()
    # A report chose the states' files by its place, so its reader does not know that the others are left out.
    is_of_place: bool = False

    def __post_init__(self) -> None:
        if isinstance(self.suppress, bool) or not isinstance(self.suppress, int) or self.suppress < 0:
            raise UsageError("--suppress takes a whole number: 5 hides the counts from 1 to 4.")
        if self.unclassified and not self.def_file:
            raise UsageError("--unclassified goes with --def. Other tables always have a row for the unknown.")
        if self.def_file and (others := self.statistics.asked - {"percent", "sort"}):
            raise UsageError(f"A table of a DEF takes --percent and --sort, and not --{min(others)}. Ask a subject.")

    @property
    def conditions(self) -> list[TypedCondition]:
        return typed_conditions(scope_conditions(self.filters)) + typed_conditions(self.where)


def scope_conditions(filters: Filters) -> dict[str, object]:
    """`--ufs`, `--year` and `--months` as the conditions that they stand for."""
    scopes = {"_uf": list(filters.ufs), "_ano": spans(filters.years), "_mes": spans(filters.months)}
    return {part: values for part, values in scopes.items() if values}


def names(typed: Names) -> tuple[str, ...]:
    return () if typed is None else (typed,) if isinstance(typed, str) else tuple(map(str, typed))


def split_names(typed: Iterable[str]) -> list[str]:
    return [name for found in _NAME.finditer(_text(",".join(typed))) if (name := found[0].strip())]


def plain_name(typed: str) -> str:
    """A name as it is declared: `Região de saúde` and `regiao-saude` are both `regiao_saude`."""
    return re.sub(r"[\s-]+", "_", folded(typed))


def quoted(typed: str) -> str:
    return f"'{typed[:80]}'"


def typed_conditions(where: Where) -> list[TypedCondition]:
    """From `{"cid": "I20-I25", "sexo!": ["M"]}`, or `["cid=I20-I25", "sexo!=M"]`, or a list of both."""
    pairs: list[tuple[str, object]] = []
    for each in [] if where is None else [where] if isinstance(where, str | Mapping) else where:
        if isinstance(each, Mapping):
            pairs += each.items()
        elif "=" in (text := _text(each).replace("<>", "!=", 1)):
            pairs.append((text.partition("=")[0], text.partition("=")[2]))
        else:
            raise UsageError(f"{quoted(text)} is no condition. Write it as sexo=Feminino, cid!=R00-R99 or idade=60-.")
    return [_condition(_text(name).strip(), value) for name, value in pairs]


def _condition(name: str, value: object) -> TypedCondition:
    if name.endswith(("<", ">")):
        raise UsageError("A condition has no < or >. Write a range, as idade=60- or idade=0-4.")
    text = None
    if isinstance(value, range) and value.step == 1 and value:
        items = [f"{value[0]}-{value[-1]}"]
    elif isinstance(value, Iterable) and not isinstance(value, str):
        items = list(map(_item, value))
    else:
        items = (text := _item(value)).split(",")
    pieces = tuple(filter(None, map(str.strip, items)))
    if not pieces:
        raise UsageError(f"The condition on {quoted(name)} has no value: it is empty. Leave it out to take everything.")
    if len(pieces) > _MOST_VALUES or max(map(len, pieces)) > _LONGEST_VALUE:
        raise Refusal(
            f"The condition on {quoted(name)} passes the limit of "
            f"{_MOST_VALUES:,} values of {_LONGEST_VALUE} characters.",
            "Um dos filtros tem valores demais, ou longos demais. Encurte-o.",
        )
    return TypedCondition(name.rstrip("!= "), name.rstrip("= ").endswith("!"), pieces, text)


def _item(value: object) -> str:
    """NaN is how pandas and R hold an unknown number."""
    is_unknown = value is None or (isinstance(value, float) and math.isnan(value))
    return "ignorado" if is_unknown else _text(as_whole(value))


def _text(value: object) -> str:
    """A terminal's undecodable bytes arrive as lone surrogates, which DuckDB refuses."""
    return str(value).encode(errors="replace").decode()
