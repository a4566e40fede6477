"""Finds the codes that a condition's words name: in the dimension's list, or else in the records themselves."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from loaders.core.errors import LackRefusal, Refusal
from loaders.core.nearest import nearest
from loaders.core.scope import UF_CODES
from loaders.core.sql import identifier, literal, literals
from loaders.core.text import folded
from loaders.lake.macros import Macros, shipped_models
from loaders.registry.declared import code_lists
from loaders.semantic.conditions import Condition
from loaders.semantic.feeders import Feeder
from loaders.semantic.lists import listed_codes
from loaders.semantic.question import TypedCondition, plain_name, quoted
from loaders.semantic.ranges import refuse_ambiguous_numbers, shown_range, typed_range
from loaders.semantic.rendering import render
from loaders.semantic.subject import Dimension

# A label holds at most five commas, and a longer list than this is taken to be of codes.
_MOST_PIECES_JOINED, _MOST_WORDS_JOINED = 6, 200
_UNKNOWN = ("ignorado", "ignorada", "ign", "null")
_HOW_TO_WRITE = {
    "number": (
        " Write a number or a range, as 30-69 or 80-.",
        " Escreva um número ou um intervalo, como 30-69 ou 80-.",
    ),
    "date": (
        " Write a day or a range, as 01/01/2019-31/03/2019.",
        " Escreva um dia ou um intervalo, como 01/01/2019-31/03/2019.",
    ),
}

Match = dict[str, Any]
Asked = tuple[TypedCondition, Dimension]


def resolve_all(
    macros: Macros,
    subject: str,
    asked: Sequence[Asked],
    feeders: Collection[Feeder],
    records: Callable[[Dimension], str],
) -> list[Condition]:
    """`records` gives a relation with a dimension's columns. States go first: they say which Rio Branco is meant."""
    resolved: dict[int, Condition] = {}
    for number, (typed, dimension) in sorted(enumerate(asked), key=lambda each: each[1][1].place != "uf"):
        named = [each for each in resolved.values() if each.dimension.place == "uf" and not each.is_negated]
        states = {code for each in named for code in each.codes}
        if not any(other.name == dimension.unit_column for _, other in asked):
            _refuse_what_is_elsewhere(subject, typed, dimension)
        found = resolved[number] = _Resolver(macros, subject, dimension, feeders, records, states).resolve(typed)
        if dimension.topic == "causa":  # it may have been named by its label
            singles = (first for first, last in found.ranges if first and first == last)
            _refuse_what_is_elsewhere(subject, replace(typed, pieces=(*found.codes, *singles)), dimension)
    return [resolved[number] for number in sorted(resolved)]


def _refuse_what_is_elsewhere(subject: str, typed: TypedCondition, dimension: Dimension) -> None:
    for other, piece in product(dimension.elsewhere, typed.pieces):
        ends = [end for end in typed_range(dimension, piece) or re.split(r"\s*[-–—+]\s*|\.\.", piece.upper()) if end]
        if ends and other.values.fullmatch(ends[0]):
            raise Refusal(
                f"{subject}: {typed.name}={piece}: {other.english}", f"{dimension.title}, {piece}: {other.portuguese}"
            )


class _Resolver:
    def __init__(
        self,
        macros: Macros,
        subject: str,
        dimension: Dimension,
        feeders: Collection[Feeder],
        records: Callable[[Dimension], str],
        states: Collection[str],
    ) -> None:
        self._macros, self._subject, self._dimension, self._records, self._states = (
            macros,
            subject,
            dimension,
            records,
            states,
        )
        self._listed = listed_codes(macros, dimension, feeders)
        self._searched = [self._listed] if self._listed else []
        # A code of such a list starts with its parent's, and a filter by a parent takes all its children.
        self._nested_since: int | None = code_lists().get(dimension.code_list or "", {}).get("nested_since")
        several = dimension.any_of and macros.codes_in(identifier(dimension.any_of), code_lists()["cid10"]["pattern"])
        self._labelled: list[str] = []
        self._found = Condition(dimension, False, all_codes=several or None, since=dimension.since)

    def resolve(self, typed: TypedCondition) -> Condition:
        refuse_ambiguous_numbers(self._dimension, typed)
        words = []
        for piece in typed.pieces:
            if span := typed_range(self._dimension, piece):
                self._take(shown_range(self._dimension, span), ranges=[span])
            else:
                words.append(self._dimension.synonyms.get(piece.upper(), piece))
        if words:
            self._take_words(words, may_join=typed.text is not None and len(words) <= _MOST_WORDS_JOINED)
        if self._nested_since and self._is_of_todays_list():
            self._found = replace(self._found, since=max(str(self._nested_since), self._dimension.since or ""))
        self._keep_to_era()
        if self._dimension.type == "icd":
            self._require_known_diagnoses()
        if self._dimension.place == "municipio" and self._dimension.open and self._found.codes:
            self._take_districts()
        return replace(self._found, is_negated=typed.is_negated)

    def _keep_to_era(self) -> None:
        found = self._found
        codes = [*found.codes, *self._labelled, *(end or "" for span in found.ranges for end in span)]
        for era in self._dimension.eras if codes and not found.unknown else ():
            if all(map(era.values.fullmatch, codes)):
                self._found = replace(found, since=max(found.since or "", era.since or "") or None, until=era.until)

    def _take(self, shown: str, **values: Iterable[Any]) -> None:
        added: dict[str, Any] = {key: (*getattr(self._found, key), *more) for key, more in values.items()}
        self._found = replace(self._found, shown=(*self._found.shown, shown), **added)

    def _take_words(self, words: list[str], *, may_join: bool) -> None:
        """The longest run of pieces that is one label wins."""
        runs = [
            [
                (comma.join(words[start:end]), end)
                for end in range(min(start + (_MOST_PIECES_JOINED if may_join else 1), len(words)), start, -1)
                for comma in (", ", ",")
            ]
            for start in range(len(words))
        ]
        spellings = {text for each in runs for text, _ in each}
        matches = self._matches(spellings, self._listed) if self._listed else {}
        if (self._dimension.open or not self._listed) and set(words) - matches.keys():
            label = identifier(self._dimension.label) if self._dimension.label else "null::varchar"
            seen = f"select distinct ({self._dimension.sql})::varchar as codigo, {label} as rotulo"
            self._searched.append(f"{seen} from {self._records(self._dimension)}")
            matches |= self._matches(spellings - matches.keys(), self._searched[-1])
        start = 0
        while start < len(words):
            text, start = next((run for run in runs[start] if run[0] in matches), (words[start], start + 1))
            if text in matches:
                self._take_matches(text, matches[text])
            elif not self._take_unlisted(text):
                raise self._refusal(text)

    def _matches(self, spellings: Collection[str], codes: str) -> dict[str, list[Match]]:
        name = self._dimension.code_list
        is_place = code_lists().get(name or "", {}).get("is_place", False)
        query = render(
            "matching", macros=self._macros, codes=codes, typed=sorted(spellings), name=name, is_place=is_place
        )
        found = defaultdict(list)
        for row in self._macros.remembered(query, lambda: self._macros.rows(query)):
            found[row["typed"]].append(row)
        return found

    def _take_matches(self, typed: str, matches: list[Match]) -> None:
        dimension = self._dimension
        matches = [each for each in matches if each["is_code"]] or matches
        matches = [each for each in matches if each["uf"] in self._states] or matches
        codes = list(dict.fromkeys(each["codigo"] for each in matches))
        labels = list(dict.fromkeys(each["rotulo"] for each in matches if each["rotulo"]))
        shown = ", ".join(codes) if dimension.chooses_datasets else labels[0] if len(labels) == 1 else typed
        if dimension.place and len(codes) > 1:
            places = [f"{each['codigo']} {each['rotulo']}/{each['uf']}" for each in matches]
            raise Refusal(
                f"{dimension.name}: {quoted(typed)} names {len(places)} places: {'; '.join(places)}. "
                f"Give the code, or add the state, as {places[0].partition(' ')[2]}.",
                f"Há {len(places)} lugares com o nome {quoted(typed)}: {'; '.join(places)}. Escolha um na lista.",
            )
        if self._nested_since and not matches[0]["is_code"]:
            self._refuse_partial_name(typed, codes)
        if dimension.label and not (matches[0]["is_code"] or self._nested_since):
            self._take(shown, labels=labels)  # one label may have another code in each disease or era
            self._labelled += codes
        elif self._nested_since or dimension.type == "icd":
            self._take(shown, ranges=[(code, code) for code in codes])
        else:
            self._take(shown, codes=codes)

    def _refuse_partial_name(self, typed: str, codes: list[str]) -> None:
        """Parto is the name of the group of caesareans, and whoever types it may mean every delivery."""
        others = self._macros.scalars(
            f"select codigo || ' ' || rotulo from ({self._listed}) "
            f"where starts_with(lower(strip_accents(rotulo)) || ' ', {literal(folded(typed) + ' ')}) "
            f"and length(codigo) = {len(codes[0])}"
        )
        is_group = len(codes[0]) in code_lists()[str(self._dimension.code_list)].get("levels", ())
        if is_group and len(others) > len(codes):
            choices = "; ".join(others[:8])
            raise Refusal(
                f"{self._dimension.name}: {quoted(typed)} may mean {choices}. Give the codes that you want.",
                f"{self._dimension.title}: {quoted(typed)} pode ser {choices}. Escolha os códigos na lista.",
            )

    def _take_unlisted(self, word: str) -> bool:
        """Takes the word for the unknown, a place's code in a lake that has no names, or a range of codes."""
        dimension = self._dimension
        first, *last = re.split(r"\s*(?:[-–—]|\.\.)\s*", word)
        is_range = len(last) == 1 and dimension.type == "text"
        if plain_name(word) in (*_UNKNOWN, plain_name(dimension.unknown)):
            self._found = replace(self._found, unknown=True, shown=(*self._found.shown, word))
        elif dimension.code_list == "municipio" and re.fullmatch(r"[1-5][0-9]{5}(-?[0-9])?", word):
            return self._take_unnamed_town(word.replace("-", ""))
        elif self._nested_since and word.isalnum() and self._is_parent(word):
            self._take(word, ranges=[(word, word)])
        elif is_range and dimension.open and re.fullmatch(r"([A-Z]{0,3}[0-9]{1,15}-?){1,2}", f"{first}-{last[0]}"):
            self._take(word, ranges=[(first, last[0] or None)])
        elif is_range and (between := self._between(first, last[0])):
            self._take(word, codes=between)
        else:
            return False
        return True

    def _is_of_todays_list(self) -> bool:
        """Earlier files have another table's codes, which may also be asked for. Its codes have other lengths."""
        listed = code_lists()[str(self._dimension.code_list)]
        ends = [end for span in self._found.ranges for end in span if end]
        return bool(ends) and all(len(end) != listed["older_width"] for end in ends)

    def _is_parent(self, code: str) -> bool:
        starts = f"starts_with(codigo, {literal(code)})"
        return any(self._macros.scalars(f"select 1 from ({query}) where {starts} limit 1") for query in self._searched)

    def _take_unnamed_town(self, typed: str) -> bool:
        macros, six = self._macros, literal(typed[:6])
        query = f"select {macros.municipality_code(six)} as code, {macros.with_check_digit(six)} as seven"
        (row,) = macros.rows(query)
        if len(typed) == 7 and row["seven"] not in (None, typed):
            raise Refusal(
                f"{typed} is no municipality: its check digit is wrong. Did you mean {row['seven']}?",
                f"{typed} não é um município, pois o seu dígito verificador seria {row['seven'][-1]}.",
            )
        if typed[:2] in UF_CODES.values() and self._lacks_names():
            self._take(typed, codes=[row["code"]])
            return True
        return False

    def _take_districts(self) -> None:
        """Old files name a large city by its districts' codes, which a subject's mart resolves and a dataset keeps."""
        towns, codes = self._macros.render_model(shipped_models()["municipios"]), self._found.codes
        districts = self._macros.scalars(f"select codigo from ({towns}) where municipio in ({literals(codes)})")
        self._found = replace(self._found, codes=tuple(dict.fromkeys([*codes, *districts])))

    def _between(self, first: str, last: str) -> list[str]:
        """The list's codes from one to another, in its own order."""
        if not (self._listed and (first or last)):
            return []
        codes = [row["codigo"] for row in self._macros.rows(self._listed, "ordem, codigo")]
        upper = [code.upper() for code in codes]
        if any(end and end.upper() not in upper for end in (first, last)):
            return []
        return codes[upper.index(first.upper()) if first else 0 : upper.index(last.upper()) + 1 if last else None]

    def _require_known_diagnoses(self) -> None:
        """A well-formed code that no table names and no record has is a slip, such as I29."""
        singles = [first for first, last in self._found.ranges if first == last]
        if not (singles and self._listed):
            return
        for code in self._macros.recalled(
            f"with listed as ({self._listed}) select typed from unnest([{literals(singles)}]) as given (typed) "
            "where exists (from listed) "
            "and typed not in (select unnest([codigo[:1], codigo[:2], codigo[:3], codigo]) from listed)"
        ):
            test = Condition(self._dimension, False, ranges=((code, code),), all_codes=self._found.all_codes).sql()
            if not self._macros.scalars(f"select 1 from {self._records(self._dimension)} where {test} limit 1"):
                raise self._refusal(code)

    def _lacks_names(self) -> bool:
        is_official = self._dimension.code_list in code_lists()
        return is_official and not self._macros.scalars(f"select 1 from ({self._listed}) limit 1")

    def _refusal(self, typed: str) -> Refusal:
        dimension, shown = self._dimension, dict[str, str]()
        for row in (row for query in self._searched for row in self._macros.rows(f"from ({query}) limit 50000")):
            spellings = list(dict.fromkeys(filter(None, (row["codigo"], row["rotulo"]))))
            shown |= dict.fromkeys(spellings, " ".join(spellings[: 1 if dimension.chooses_datasets else 2]))
        near = "; ".join(dict.fromkeys(shown[each] for each in nearest(typed, shown, most=5, cutoff=0.3)))
        english, portuguese = _HOW_TO_WRITE.get(dimension.type, ("", ""))
        if lacks_names := self._lacks_names():
            portuguese += " Falta baixar a tabela oficial desses nomes."
            english += " The lake lacks the table of these names. Add --fetch, or run: suslake import --labels"
        return (LackRefusal if lacks_names else Refusal)(
            f"{self._subject}: {quoted(typed)} names no {dimension.name}.{near and f' The nearest: {near}.'}{english}",
            f"{dimension.title} não tem o valor {quoted(typed)}.{near and f' Os mais parecidos: {near}.'}{portuguese}",
        )
