"""A question as its URL has it, in the form's own words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlencode

from starlette.datastructures import QueryParams

from loaders.asking.choices import FormOptions
from loaders.core.errors import Refusal
from loaders.core.filters import Filters
from loaders.semantic.loading import subjects
from loaders.semantic.question import GROUP, Question

# These change how a table is shown, and not its figures.
VIEW = ("ver", "medida", "pct", "ordem", "pagina")


@dataclass
class Picked:
    """`chosen` were picked from a list, and `typed` may hold ranges and commas."""

    chosen: list[str] = field(default_factory=list)
    typed: str = ""
    is_negated: bool = False


class Address:
    """`f.<dimension>` is a picked value, `t.<dimension>` a typed one, and `x.<dimension>` makes them exclusions."""

    def __init__(self, parameters: QueryParams) -> None:
        self.pairs = [(key, value.strip()) for key, value in parameters.multi_items() if value.strip()]
        self.subject = self.one("assunto") or subjects()[0].name
        self.selections: dict[str, Picked] = {}
        for key, value in self.pairs:
            kind, dot, name = key.partition(".")
            if dot and kind in ("f", "t", "x"):
                selection = self.selections.setdefault(name, Picked())
                selection.chosen += [value] if kind == "f" else []
                selection.typed = value if kind == "t" else selection.typed
                selection.is_negated |= kind == "x"

    def one(self, key: str) -> str:
        return next(iter(self.many(key)), "")

    def many(self, key: str) -> list[str]:
        return [value for name, value in self.pairs if name == key]

    def number(self, key: str, default: int = 0) -> int:
        return int(text) if re.fullmatch(r"-?[0-9]{1,6}", text := self.one(key)) else default

    def query(self, **changes: object) -> str:
        """With these parameters changed, and those that are None left out."""
        kept = [(key, value) for key, value in self.pairs if key not in changes]
        return urlencode([*kept, *((key, value) for key, value in changes.items() if value is not None)])

    def question(self, offers: FormOptions, defs: Mapping[str, str | Path]) -> Question:
        """Only what the form offers can be asked, whatever the URL says."""
        roles = {"linha": "row", "coluna": "column", "conteudo": "measure"}
        named = [(name, role) for key, role in roles.items() for name in self.many(key)]
        for name, role in (*named, *((name, "selection") for name in self.selections)):
            plain = name if self.one("def") else name.partition(":")[0]
            if not {plain, offers.short.get(plain)} & {each.name for each in offers.having(role)}:
                raise Refusal(
                    f"No {name}.", f"Este assunto não oferece “{name[:80]}” nesse campo. Escolha outra opção."
                )
        where: list[Mapping[str, object]] = []
        for name, each in self.selections.items():
            pieces = [*each.chosen, *filter(None, map(str.strip, re.split("[,;]", each.typed)))]
            # A comma between digits may be a number's own, which only the text shows.
            is_text = not each.chosen and re.search("[0-9],[0-9]", each.typed)
            where += (
                [{name + "!" * each.is_negated: each.typed.replace(";", ", ") if is_text else pieces}] if pieces else []
            )
        return Question(
            self.subject,
            rows=tuple(self._with_cuts(name, offers) for name in self.many("linha")),
            columns=tuple(self._with_cuts(name, offers) for name in self.many("coluna")),
            measures=tuple(self.many("conteudo")),
            where=where,
            filters=self._filters(offers),
            suppress=max(self.number("suprimir"), 0),
            def_file=defs[self.one("def")] if self.one("def") else None,
            unclassified=bool(self.one("def") and self.one("resto")),
        )

    def _with_cuts(self, name: str, offers: FormOptions) -> str:
        """`cortes` groups the first dimension of ages."""
        cuts = ",".join(each[0].replace(" ", "").replace("a", "-") for each in re.finditer(GROUP, self.one("cortes")))
        ages = {each.name for each in offers.words if (each.topic, each.type) == ("idade", "number")}
        return f"{name}:{cuts}" if cuts and ages & {name, offers.short.get(name)} else name

    def _filters(self, offers: FormOptions) -> Filters:
        """One end of the period alone is that year."""
        ends = sorted(filter(None, (self.number("de"), self.number("ate")))) if "ano" in offers.parts else []
        ufs = self.many("uf") if "uf" in offers.parts else []
        try:
            return Filters.parse(f"{ends[0]}-{ends[-1]}" if ends else None, ufs or None)
        except ValueError as error:
            raise Refusal(str(error), "O período ou a UF do endereço não existe. Escolha-os no formulário.") from None
