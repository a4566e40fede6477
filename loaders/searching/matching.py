"""The documents of one language's index that match a question, by its words or by its meaning."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import duckdb

from loaders.core.sql import identifier, literal
from loaders.searching.embeddings import Vectors
from loaders.searching.words import plain_text, singular, stopwords, word_list

# A word of the same stem counts for less than the word itself, and so does one that is still being typed.
_SAME_STEM = 0.75
_RARITY_OF_A_START = 4
_LEAST_SIMILARITY = 0.55
_PAGE = 10


@dataclass(frozen=True)
class Word:
    typed: str
    singular: str
    stem: str

    @property
    def is_spelled(self) -> str:
        """SQL for whether a posting is of this very word."""
        return f"rtrim(spelling, 's') = {literal(self.singular.rstrip('s'))}"


@dataclass(frozen=True)
class Match:
    id: int
    words: int
    score: float


@dataclass(frozen=True)
class Part:
    """One language of an index, attached to `connection`."""

    connection: duckdb.DuckDBPyConnection
    language: str
    stemmer: str

    @property
    def name(self) -> str:
        return identifier(f"index_{self.language}")

    def rows(self, sql: str) -> list[Any]:
        with self.connection.cursor() as cursor:  # threads may share a part
            return cursor.execute(sql).fetchall()

    def words(self, text: str) -> list[Word]:
        """One for each stem."""
        found = self.rows(f"""
            select typed, {singular("typed", self.language)} as word, stem(word, {literal(self.stemmer)})
            from unnest({word_list(literal(text), self.language)}) as _ (typed)
        """)
        return list({row[2]: Word(*row) for row in found}.values())

    def by_words(self, words: list[Word], limit: int, kind: str | None) -> list[Match]:
        only = f"kind = {literal(kind)}" if kind else "true"
        return self._ranked([self._whole(word, only) for word in words], limit)

    def by_starts(self, text: str, limit: int, codelists: Iterable[str]) -> list[Match]:
        """Among these lists' codes, where any word may be unfinished. Only those with the most words."""
        typed = self.rows(f"select {plain_text(literal(text))}")[0][0].split()
        # A stopword alone starts another word: "de" of dengue.
        words = self.words(text) or [Word(each, each, each) for each in typed[-1:]]
        only = f"codelist in ({', '.join(map(literal, codelists))})"
        # The "d" of "rio d" may become a stopword, so it rules nothing out.
        is_open = bool(words) and any(each.startswith(words[-1].typed) for each in stopwords(self.language))
        first = "" if is_open else "words desc,"
        found = self._ranked([self._started(word, only) for word in words], limit, first)
        found = found or self._ranked([self._whole(word, only) for word in words], limit, first)
        return [each for each in found if is_open or each.words == found[0].words]

    def by_meaning(self, vector: Vectors, limit: int, kind: str | None) -> list[Match]:
        found = self.rows(f"""
            select id, similarity * (1 + ln(weight) / 5) as score
            from (
                select meaning, array_inner_product(vector, {vector.tolist()}::float[{len(vector)}]) as similarity
                from {self.name}.vectors
            )
            join {self.name}.documents using (meaning)
            where similarity >= {_LEAST_SIMILARITY} and {f"kind = {literal(kind)}" if kind else "true"}
            order by score desc, id limit {limit:d}
        """)
        return [Match(id_, 0, score) for id_, score in found]

    def documents(self, matches: list[Match]) -> list[tuple[str, str, str | None, list[str], dict[str, Any] | None]]:
        """The kind, name, label, found_in and field of each."""
        found: dict[int, Any] = {}
        for start in range(0, len(matches), _PAGE):
            # One lookup each: `id in (...)` would read every block between the first and the last.
            lookups = (
                f"select id, kind, name, label, found_in, field from {self.name}.documents where id = {each.id:d}"
                for each in matches[start : start + _PAGE]
            )
            found |= {row[0]: row[1:] for row in self.rows(" union all ".join(lookups))}
        return [found[each.id] for each in matches]

    def _whole(self, word: Word, only: str, guess: bool = True) -> str:
        """A query of the id, score and share of the documents with the word."""
        likeness = f"if({word.is_spelled}, 1, {_SAME_STEM})"
        return f"""
            select id, score * {likeness} as score, share * {likeness} as share from {self.name}.postings
            where termid = {self._term(word.stem, guess):d} and {only}
        """

    def _started(self, word: Word, only: str) -> str:
        """The same, with the words that start so. A few letters have the stem of too many others."""
        whole = self._whole(word, only if len(word.typed) > 4 else f"{only} and {word.is_spelled}", guess=False)
        return f"""
            select id, max(score) as score, max(share) as share from (
                {whole}
                union all
                select id, strength * {_RARITY_OF_A_START}, share * {_SAME_STEM} from {self.name}.postings
                where {only} and starts_with(spelling, {literal(word.typed)})
            ) group by id
        """

    def _term(self, stem: str, guess: bool) -> int:
        """The word itself, or the shortest that starts so, or one that is a slip of the finger away. -1 is none."""
        last = stem + "\uffff" if guess and len(stem) > 3 else stem
        tests = [f"term between {literal(stem)} and {literal(last)}"]
        if guess and len(stem) > 5 and stem.isalpha():
            near = f"damerau_levenshtein(term, {literal(stem)}) = 1"
            tests.append(f"starts_with(term, {literal(stem[0])}) and abs(len(term) - {len(stem)}) < 2 and {near}")
        for test in tests:
            if found := self.rows(
                f"select termid from {self.name}.terms where {test} order by len(term), term limit 1"
            ):
                return int(found[0][0])
        return -1

    def _ranked(self, postings: list[str], limit: int, first: str = "") -> list[Match]:
        """BM25, raised by the part of the question that a document has, and the part of its name that was asked."""
        if not postings:
            return []
        found = self.rows(f"""
            select
                id, count(*) as words,
                sum(score) * words / {len(postings)} * (1 + least(sum(share), 1) ** 3) as total
            from ({" union all ".join(f"({each})" for each in postings)})
            group by id order by {first} round(total, 4) desc, id limit {limit:d}
        """)
        return [Match(*row) for row in found]
