"""An indicator's card, which says what it is to a reader."""

import re
from dataclasses import dataclass

from loaders.core.errors import UsageError
from loaders.core.text import folded
from loaders.semantic.indicators import BASES, VALUE, Indicator, indicators, plain_id
from loaders.semantic.question import quoted

_BETTER = {"lower": "Menor", "higher": "Maior", "neither": "Nem maior nem menor"}


@dataclass(frozen=True)
class Card:
    """`also` has its ids in other sets, and `usage` is a command that gives it."""

    id: str
    set: str
    code: str
    title: str
    also: tuple[str, ...]
    theme: str
    subject: str
    numerator: str
    denominator: str | None
    codes: str | None
    unit: str
    year: str
    place: str
    better: str
    target: str | None
    source: str
    basis: str
    differs: str
    note: str | None
    usage: str

    @property
    def fields(self) -> dict[str, str]:
        """By their Portuguese names."""
        return {
            "Também é": ", ".join(self.also),
            "Tema": self.theme,
            "Numerador": self.numerator,
            "Denominador": self.denominator or "Não tem",
            "Códigos": self.codes or "",
            "Unidade": self.unit,
            "Ano": self.year,
            "Lugar": self.place,
            "Melhor se": _BETTER[self.better],
            "Meta": self.target or "Nenhuma conhecida",
            "Fonte": self.source,
            "Base da definição": BASES[self.basis].capitalize(),
            "Diferença do publicado": self.differs,
            "Observação": self.note or "",
        }

    def __str__(self) -> str:
        lines = (f"{name}: {text}" for name, text in self.fields.items() if text)
        return "\n".join([f"{self.id} · {self.title}", "", *lines, "", self.usage])


def cards(words: str = "", group: str | None = None) -> list[Card]:
    """Those of a set that have the words: an id or a code, or else the starts of words of the title or the theme."""
    found = list(indicators().values())
    groups = dict.fromkeys(each.id.partition(":")[0] for each in found)
    if group is not None:
        if plain_id(group) not in groups:
            raise UsageError(f"There is no set {quoted(group)}. Use {', '.join(groups)}.")
        found = [each for each in found if each.id.startswith(f"{plain_id(group)}:")]
    typed = {plain_id(words), plain_id(re.sub(r"\s+", ":", words.strip(), count=1))}
    named = [each for each in found if typed & {plain_id(each.id), plain_id(each.id).partition(":")[2]}]
    wanted = [word for word in _words(words) if word not in ("de", "da", "do", "por", "em", "e")]
    titled = [each for each in found if _has(f"{each.id} {each.keys.title}", wanted)]
    themed = [each for each in found if _has(f"{each.id} {each.keys.title} {each.keys.theme}", wanted)]
    return [card_of(each) for each in named or [*titled, *(each for each in themed if each not in titled)]]


def once_each(found: list[Card]) -> list[Card]:
    """A definition that several sets share stays under the first of its ids."""
    first: dict[frozenset[str], Card] = {}
    for card in found:
        first.setdefault(frozenset((card.id, *card.also)), card)
    return list(first.values())


def card_of(indicator: Indicator) -> Card:
    keys, subject = indicator.keys, indicator.subject
    measure = subject.measures[VALUE]
    year = subject.dimensions[keys.year or "ano"]
    group, _, code = indicator.id.partition(":")
    return Card(
        indicator.id,
        group,
        code,
        also=tuple(each for each in indicator.ids if each != indicator.id),
        unit=measure.unit or "número absoluto",
        year=year.description,
        place=_place(indicator),
        note=subject.method,
        differs=keys.differs or "Nenhuma conhecida, mas o número não foi comparado com o publicado",
        usage=f"suslake tabulate {indicator.id} --rows ano",
        **keys.model_dump(include=_COPIED),
    )


_COPIED = {"title", "theme", "subject", "numerator", "denominator", "codes", "better", "target", "source", "basis"}


def _place(indicator: Indicator) -> str:
    subject = indicator.subject
    measure, home = subject.measures[VALUE], str(subject.home)
    towns = {role: subject.dimensions[f"municipio_{role}"] for role in subject.places}
    fitting = (role for role, each in towns.items() if subject.fits(measure, each, as_filter=False))
    role = indicator.keys.place or next(fitting, home)
    is_mixed = role != home and not (indicator.keys.place or measure.calculations[0].related)
    return f"Local de {subject.places[role]}" + f", mas a UF é a de {subject.places[home]}" * is_mixed


def _has(text: str, wanted: list[str]) -> bool:
    own = _words(text)
    return all(any(each.startswith(word.removesuffix("s") or word) for each in own) for word in wanted)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+(?:\.\w+)*", folded(text))
