"""What the form offers for a subject, and the search in its long lists."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from loaders.api.exploring import pick_codes
from loaders.asking.choices import FormOption, FormOptions, form_options, values_of
from loaders.asking.session import Session
from loaders.core.errors import Refusal, SuslakeError
from loaders.core.text import folded
from loaders.web.address import Address, Picked

# A longer list is searched, and not shown.
_MOST_SHOWN = 24
_MOST_FOUND = 12
_PATIENCE_SECONDS = 0.5
_PICKING = ThreadPoolExecutor(1)
_GROUPS = {
    "estado": "Lugar",
    "residencia": "Lugar",
    "ocorrencia": "Lugar de ocorrência",
    "notificacao": "Lugar de notificação",
    "ano": "Tempo",
    "tempo": "Tempo",
    "idade": "Idade e sexo",
    "sexo": "Idade e sexo",
    "agravo": "Causa ou condição",
    "causa": "Causa ou condição",
}
_EXAMPLES = {"number": "30-69 ou 80-", "icd": "I20-I25 ou C50", "date": "01/01/2019-31/03/2019"}


@dataclass(frozen=True)
class Filter:
    """`boxes` are the values on show, by code: all of a short list, or those chosen from a long one."""

    offer: FormOption
    selection: Picked
    boxes: dict[str, str]
    is_searched: bool
    example: str | None


class Form:
    def __init__(self, session: Session, address: Address, own_defs: Sequence[Path]) -> None:
        self._session, self._address = session, address
        subject, name = address.subject, address.one("def")
        plain = session.remembered(("offers", subject), lambda lake: form_options(lake, subject, None), ready=False)
        self.defs: Mapping[str, str | Path] = {each: each for each in plain.defs} | {
            each.name: each for each in own_defs if not plain.subject.is_declared
        }
        if name and name not in self.defs:
            raise Refusal("No such DEF.", "Esse arquivo DEF não está entre os deste conjunto.")
        self._def = self.defs.get(name)
        self.offers: FormOptions = (
            plain
            if not name
            else session.remembered(
                ("offers", subject, name),
                lambda lake: form_options(lake, subject, self._def),
                ready=False,
                keep=name in plain.defs,
            )
        )

    @property
    def state_title(self) -> str:
        state = self.offers.subject.dimensions.get("uf")
        return state.title.replace("UF", "Estado") if state and state.place else "Estado"

    def grouped(self, role: str) -> dict[str, list[FormOption]]:
        groups: dict[str, list[FormOption]] = {name: [] for name in (*_GROUPS.values(), "Outras")}
        for each in self.offers.having(role):
            groups[_GROUPS.get(each.topic, "Outras")].append(each)
        return {name: members for name, members in groups.items() if members}

    def asked(self, key: str) -> list[str]:
        """Under the names that the form's options have."""
        return [
            self.offers.short.get(name, name) if name not in self._names else name for name in self._address.many(key)
        ]

    def filters(self) -> list[Filter]:
        found = (self.filter(name, each) for name, each in self._address.selections.items())
        return [each for each in found if each]

    def filter(self, name: str, selection: Picked) -> Filter | None:
        offer = next(
            (each for each in self.offers.having("selection") if each.name in (name, self.offers.short.get(name))), None
        )
        if offer is None:
            return None
        values = self._values(offer)
        is_searched = len(values) > _MOST_SHOWN
        boxes = {} if is_searched else dict(values)
        boxes |= {code: _shown(code, values.get(code)) for code in selection.chosen if code not in boxes}
        needs_typing = not values or (is_searched and offer.type != "text") or selection.typed
        return Filter(
            offer,
            selection,
            boxes,
            is_searched,
            _EXAMPLES.get(offer.type, "um ou mais códigos") if needs_typing else None,
        )

    def search(self, name: str, text: str) -> list[dict[str, str]]:
        """Places of the chosen state come first."""
        offer = next((each for each in self.offers.having("selection") if each.name == name), None)
        values, words = self._values(offer) if offer else {}, folded(text.replace(".", "")).split()
        names = self._session.remembered(
            ("folded", *self._key(name)), lambda _: {c: folded(f"{c} {v}") for c, v in values.items()}, ready=False
        )
        found = [code for code, plain in names.items() if words and all(word in plain for word in words)]
        found.sort(
            key=lambda code: (
                not names[code].startswith(words[0]),
                f" {words[0]}" not in names[code],
                len(code),
                len(names[code]),
            )
        )
        if offer and offer.listed_in and words:
            # The first search builds an index, which takes seconds. What is found by plain text need not wait for it.
            with suppress(TimeoutError, SuslakeError):
                picked = _PICKING.submit(self._pick, offer.listed_in, text).result(_PATIENCE_SECONDS if found else None)
                found = [code for code in picked if code in values] + found
        states = tuple(f"/{uf}" for uf in self._address.many("uf"))
        found = sorted(dict.fromkeys(found), key=lambda code: not values[code].endswith(states))
        return [{"code": code, "label": _shown(code, values[code])} for code in found[:_MOST_FOUND]]

    def _pick(self, list_name: str, text: str) -> list[str]:
        with self._session.lake(ready=False) as lake:
            return pick_codes(lake, list_name, text, 5 * _MOST_FOUND)

    @property
    def _names(self) -> set[str]:
        return {each.name for each in self.offers.words}

    def _key(self, name: str) -> tuple[object, ...]:
        return self._address.subject, self._def, name

    def _values(self, offer: FormOption) -> dict[str, str]:
        if not offer.is_listed:
            return {}
        try:
            return self._session.remembered(
                ("values", *self._key(offer.name)),
                lambda lake: values_of(lake, self._address.subject, self._def, offer.name),
            )
        except SuslakeError:  # the lake has no lists yet, so values are typed
            return {}


def _shown(code: str, label: str | None) -> str:
    return f"{code} {label}" if label and not label.startswith(code) else label or code
