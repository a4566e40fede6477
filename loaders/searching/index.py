"""search/: one DuckDB file per language, made by DuckDB's full-text indexer from meta.duckdb."""

import warnings
from pathlib import Path
from typing import Any

import duckdb

from loaders.core.files import replacing
from loaders.core.sql import literal
from loaders.lake.extensions import load_extensions
from loaders.searching.databases import META_NAME, SEARCH_NAME, attached, connect
from loaders.searching.documents import LANGUAGES, documents
from loaders.searching.overlays import SEARCH_ANNOTATION_TYPES
from loaders.searching.words import plain_words, stemmer, stopwords

INDEX_VERSION = 1

# The extension's own `match_bm25` scans every posting for each question. These are its postings with the BM25
# score worked out, in order of term, so that a question reads only the blocks of its words.
_STORE = """
    create table part.documents as select id, kind, name, label, found_in from documents order by id;
    create table part.terms as select term, termid from fts_main_documents.dict order by term;
    create table part.postings as
    select
        termid::integer as termid, documents.id, documents.kind,
        (
            weight * ln(1 + (num_docs - df + 0.5) / (df + 0.5))
            * frequency * 2.2 / (frequency + 1.2 * (0.25 + 0.75 * len / avgdl))
        )::float as score
    from (select termid, docid, count(*) as frequency from fts_main_documents.terms group by all)
    join fts_main_documents.dict using (termid)
    join fts_main_documents.docs using (docid)
    join documents on documents.id = docs.name
    cross join fts_main_documents.stats
    order by termid, documents.id
"""


class StaleIndexWarning(UserWarning):
    """The index was built from other annotations than the bundle now has."""


def write_index(folder: Path) -> dict[str, Any]:
    """Index the folder's meta.duckdb, and return the index's declaration."""
    with connect() as connection:
        load_extensions(connection, "fts")
        with attached(connection, folder / META_NAME, "meta"), replacing(folder / SEARCH_NAME) as draft:
            draft.mkdir()
            for (language,) in connection.execute(LANGUAGES).fetchall():
                with attached(connection, draft / f"{language}.duckdb", "part", write=True):
                    _index_language(connection, language)
        return describe_index(connection, folder) or {}


def _index_language(connection: duckdb.DuckDBPyConnection, language: str) -> None:
    connection.execute(f"""
        create or replace table documents as
        select (row_number() over (order by kind, name, found_in[1], text))::integer as id,
            * replace ({plain_words("text", language)} as text)
        from ({documents(language)});
        create or replace table stopwords as select unnest({stopwords(language)}::varchar[]) as word
    """)
    connection.execute(f"""
        pragma create_fts_index(
            'documents', 'id', 'text', stemmer = '{stemmer(language)}', stopwords = 'stopwords',
            ignore = ' ', strip_accents = 0, lower = 0, overwrite = 1
        )
    """)
    connection.execute(f"""
        {_STORE};
        create table part.info as
        select
            {INDEX_VERSION} as version, '{stemmer(language)}' as stemmer,
            {literal(annotations_fingerprint(connection))} as fingerprint,
            (select lake_state from meta.format) as lake_state,
            (select list(distinct dataset order by dataset) from meta.codelists where not is_loaded
                and dataset not in (select dataset from meta.datasets where in_lake)) as lacking
    """)


def index_files(folder: Path) -> dict[str, Path]:
    return {file.stem: file for file in sorted((folder / SEARCH_NAME).glob("[a-z]*.duckdb"))}


def index_info(connection: duckdb.DuckDBPyConnection, file: Path) -> dict[str, Any]:
    with attached(connection, file, "part"):
        found = connection.execute("select *, (select count(*) from part.documents) as rows from part.info")
        return dict(zip([column[0] for column in found.description], found.fetchall()[0], strict=True))


def describe_index(connection: duckdb.DuckDBPyConnection, folder: Path) -> dict[str, Any] | None:
    """The index as the manifest declares it."""
    parts = {language: index_info(connection, file) for language, file in index_files(folder).items()}
    if not parts:
        return None
    first = next(iter(parts.values()))
    return {
        "index_version": first["version"],
        "embedding_model": None,
        "languages": {name: {"rows": part["rows"], "stemmer": part["stemmer"]} for name, part in parts.items()},
        "annotations": {"types": list(SEARCH_ANNOTATION_TYPES), "fingerprint": first["fingerprint"]},
    }


def annotations_fingerprint(connection: duckdb.DuckDBPyConnection) -> str:
    """Of the annotations in `meta` that the index reads."""
    types = ", ".join(map(literal, SEARCH_ANNOTATION_TYPES))
    return str(
        connection.execute(f"""
            select sha256(coalesce(string_agg(entry, chr(10) order by entry), ''))
            from (select to_json(annotations)::varchar as entry from meta.annotations where type in ({types}))
        """).fetchall()[0][0]
    )


def is_stale(connection: duckdb.DuckDBPyConnection, folder: Path) -> bool:
    """Needs the bundle's meta.duckdb attached as `meta`."""
    files = list(index_files(folder).values())
    return bool(files) and index_info(connection, files[0])["fingerprint"] != annotations_fingerprint(connection)


def warn_if_stale(connection: duckdb.DuckDBPyConnection, folder: Path) -> None:
    if (folder / META_NAME).is_file() and is_stale(connection, folder):
        warnings.warn(
            f"The search index of {folder} is stale: annotations changed after it was built. Run build_index() and "
            "publish again, or: suslake bundle publish --index",
            StaleIndexWarning,
            stacklevel=2,
        )
