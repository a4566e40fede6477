"""search/: one DuckDB file per language, made from meta.duckdb."""

import warnings
from pathlib import Path
from typing import Any

import duckdb

from loaders.core.files import replacing
from loaders.core.sql import literal
from loaders.lake.extensions import load_extensions
from loaders.searching.databases import META_NAME, SEARCH_NAME, attached, connect
from loaders.searching.documents import LANGUAGES, documents
from loaders.searching.embeddings import ModelChoice
from loaders.searching.everyday import load_everyday
from loaders.searching.overlays import SEARCH_ANNOTATION_TYPES
from loaders.searching.postings import store_postings
from loaders.searching.vectors import VectorWriter, stored_model
from loaders.searching.words import stemmer

INDEX_VERSION = 2


class StaleIndexWarning(UserWarning):
    """The index was built from other annotations than the bundle now has."""


def write_index(folder: Path, embedding_model: ModelChoice = None) -> dict[str, Any]:
    """Index the folder's meta.duckdb, and return the index's declaration."""
    with connect() as connection:
        load_extensions(connection, "fts")
        vectors = VectorWriter(connection, embedding_model, index_files(folder))
        load_everyday(connection)
        with attached(connection, folder / META_NAME, "meta"), replacing(folder / SEARCH_NAME) as draft:
            draft.mkdir()
            for (language,) in connection.execute(LANGUAGES).fetchall():
                with attached(connection, draft / f"{language}.duckdb", "part", write=True):
                    _index_language(connection, language)
                    vectors.write(language)
        return describe_index(connection, folder) or {}


def _index_language(connection: duckdb.DuckDBPyConnection, language: str) -> None:
    connection.execute(f"""
        create or replace table documents as
        select (row_number() over (order by kind, name, found_in[1], text, aside, label))::integer as id, *
        from ({documents(language)});
        create table part.documents as
        select id, kind, name, label, found_in, field, codelist, meaning, weight::float as weight
        from documents order by id;
        {store_postings(language)};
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
        info = dict(zip([column[0] for column in found.description], found.fetchall()[0], strict=True))
        if model := stored_model(connection, "part"):
            vectors = connection.execute("select count(*) from part.vectors").fetchall()[0][0]
            info |= {"embedding_model": model[0], "vectors": vectors, "dimensions": len(model[1])}
        return info


def describe_index(connection: duckdb.DuckDBPyConnection, folder: Path) -> dict[str, Any] | None:
    """The index as the manifest declares it."""
    parts = {language: index_info(connection, file) for language, file in index_files(folder).items()}
    if not parts:
        return None
    first = next(iter(parts.values()))
    return {
        "index_version": first["version"],
        "embedding_model": first.get("embedding_model"),
        "languages": {
            name: {key: part[key] for key in ("rows", "stemmer", "vectors", "dimensions") if key in part}
            for name, part in parts.items()
        },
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
