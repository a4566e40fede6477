"""Answering a question from an index."""

import hashlib
import json
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import duckdb

from loaders import __version__
from loaders.core.errors import SuslakeError, UsageError
from loaders.core.files import replacing
from loaders.core.places import user_cache
from loaders.core.sql import identifier, literal
from loaders.lake.extensions import load_extensions
from loaders.lake.reader import LakeReader
from loaders.registry.dictionary import shipped_files
from loaders.searching.databases import META_NAME, attach_file, connect
from loaders.searching.index import INDEX_VERSION, index_files, index_info, write_index
from loaders.searching.meta import lake_state, write_meta
from loaders.searching.words import plain_words, stopwords

KINDS = ("dataset", "column", "code")
MAX_QUESTION = 500
MAX_LIMIT = 1000
_CACHED_INDEXES = 4
_PAGE = 10


@dataclass(frozen=True)
class Hit:
    """`found_in` lists the datasets of a column, or the code lists of a code."""

    kind: str
    name: str
    label: str
    found_in: tuple[str, ...]
    language: str
    words_matched: int
    score: float


class Searcher:
    """The index in a folder. `lacking` lists the lookup datasets that were not imported when it was built."""

    def __init__(self, folder: Path) -> None:
        self._connection = connect()
        self._stemmers: dict[str, str] = {}
        load_extensions(self._connection, "fts")
        try:
            for language, file in index_files(folder).items():
                info = index_info(self._connection, file)
                if info["version"] != INDEX_VERSION:
                    raise duckdb.Error(f"it has version {info['version']}, and this suslake reads {INDEX_VERSION}")
                attach_file(self._connection, file, identifier(f"index_{language}"))
                self._stemmers[language] = info["stemmer"]
                self.lacking: list[str] = info["lacking"] or []
                self.lake_state: str = info["lake_state"]
        except duckdb.Error as error:
            self.close()
            raise SuslakeError(
                f'Cannot read the index of {folder}: {error}. Run: suslake bundle index "{folder}"'
            ) from None

    def close(self) -> None:
        self._connection.close()

    def search(self, text: str, *, limit: int = 10, kind: str | None = None, language: str | None = None) -> list[Hit]:
        if not text.strip() or len(text) > MAX_QUESTION:
            raise UsageError(f"Give the words to look for, in at most {MAX_QUESTION} characters.")
        if not 1 <= limit <= MAX_LIMIT:
            raise UsageError(f"The limit must be from 1 to {MAX_LIMIT:,}.")
        for name, value, known in (("kind", kind, KINDS), ("language", language, self._stemmers)):
            if value is not None and value not in known:
                raise UsageError(f"The index has no {name} {value!r}. Use {', '.join(known)}.")
        text = text.encode(errors="replace").decode()
        hits = [
            hit for each in ([language] if language else self._stemmers) for hit in self._ask(each, text, limit, kind)
        ]
        # A code may be found by its label, by a synonym, and in each language.
        best: dict[object, Hit] = {}
        for hit in sorted(hits, key=lambda hit: (-hit.words_matched, -hit.score)):
            best.setdefault((hit.kind, hit.name, hit.found_in), hit)
        return list(best.values())[:limit]

    def _ask(self, language: str, text: str, limit: int, kind: str | None) -> list[Hit]:
        index = identifier(f"index_{language}")
        terms = [self._term(index, stem) for stem in self._stems(language, text)]
        if not any(terms):
            return []
        only = f"and kind = {literal(kind)}" if kind else ""
        postings = " union all ".join(
            f"select id, score from {index}.postings where termid = {term:d} {only}" for (term,) in filter(None, terms)
        )
        scored = self._connection.execute(f"""
            select id, count(*) as words, sum(score) as total from ({postings})
            group by id order by words desc, total desc, id limit {3 * limit:d}
        """).fetchall()
        hits: list[Hit] = []
        for start in range(0, len(scored), _PAGE):
            page = scored[start : start + _PAGE]
            # One lookup each: `id in (...)` would read every block between the first and the last.
            lookups = " union all ".join(f"(from {index}.documents where id = {row[0]:d})" for row in page)
            found = {row[0]: row[1:] for row in self._connection.execute(lookups).fetchall()}
            for id_, words, total in page:
                what, name, label, places = found[id_]
                hits.append(Hit(what, name, label or "", tuple(places), language, words, round(total, 3)))
            if len({(hit.kind, hit.name, hit.found_in) for hit in hits}) >= limit:
                break
        return hits

    def _stems(self, language: str, text: str) -> list[str]:
        words = f"unnest(string_split({plain_words(literal(text), language)}, ' ')) as words (word)"
        found = self._connection.execute(f"""
            select distinct stem(word, {literal(self._stemmers[language])}) from {words}
            where not list_contains({["", *stopwords(language)]}, word)
        """)
        return [row[0] for row in found.fetchall()]

    def _term(self, index: str, stem: str) -> tuple[int] | None:
        """The word itself, or else the shortest one that starts so: people stop typing early."""
        last = stem + "\uffff" if len(stem) > 3 else stem
        return self._connection.execute(f"""
            select termid from {index}.terms where term between {literal(stem)} and {literal(last)}
            order by len(term), term limit 1
        """).fetchone()


def open_searcher(lake: LakeReader, folder: Path | None) -> Searcher:
    """The bundle's own index, or else one in the user's cache, so that searching never writes in the lake."""
    if folder and index_files(folder):
        return Searcher(folder)
    meta = [folder / META_NAME] if folder and (folder / META_NAME).is_file() else []
    files = [(str(file), file.stat().st_mtime_ns) for file in (*meta, *shipped_files().values())]
    filled = lake.macros.scalars("select distinct dataset from manifest.publications where active")
    key = json.dumps([__version__, INDEX_VERSION, files, filled, lake_state(lake)])
    cached = user_cache() / "search" / hashlib.sha256(key.encode()).hexdigest()[:16]
    if not index_files(cached):
        with replacing(cached) as draft:
            draft.mkdir()
            write_meta(lake, draft, folder)
            write_index(draft)
            (draft / META_NAME).unlink()
        with suppress(OSError):  # another process is pruning too
            by_age = sorted(cached.parent.glob("[0-9a-f]*"), key=lambda each: each.stat().st_mtime)
            for old in by_age[:-_CACHED_INDEXES]:
                shutil.rmtree(old)
    return Searcher(cached)
