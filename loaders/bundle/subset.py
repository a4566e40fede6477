"""A smaller, self-contained bundle of some datasets and scopes: the replication package of a paper."""

import re
import warnings
from collections.abc import Collection, Iterable
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import Any

import duckdb

from loaders.bundle.folder import find_bundle
from loaders.bundle.handle import open_bundle
from loaders.bundle.lakes import new_lake, require_empty
from loaders.bundle.manifest import Manifest, Producer
from loaders.bundle.privacy import Columns
from loaders.bundle.publish import publish_folder, table_counts
from loaders.core.errors import UsageError
from loaders.core.files import replacing
from loaders.core.filters import Filters, Typed
from loaders.core.sql import identifier, literal
from loaders.lake.reader import LakeReader
from loaders.query.personal import personal_columns
from loaders.registry import REGISTRY, unknown_dataset
from loaders.registry.naming import namings
from loaders.searching.databases import META_NAME
from loaders.searching.embeddings import ModelChoice
from loaders.searching.meta import MUNICIPALITIES, lake_definitions, write_meta

# Their rows are not made from the datasets, so they are true of any subset.
_SEED_SCHEMAS = ("reference",)

_View = tuple[str, str, str, str | None]  # schema, name, SQL and comment


def publish_subset(
    source: str | Path | LakeReader | None,
    to: str | Path,
    *,
    datasets: str | Iterable[str] = (),
    years: Typed = None,
    ufs: Typed = None,
    months: Typed = None,
    bundle_id: str | None = None,
    producer: Producer | None = None,
    index: bool = True,
    embedding_model: ModelChoice = None,
    include_personal: bool = False,
) -> Manifest:
    """Copy the chosen rows with their provenance into the new folder `to`, and publish it.

    `source` is a bundle, an open reader, or None for the working lake, which may be a shared one. The label
    tables that the datasets name come whole, and the views work on the chosen rows. Columns that identify people
    stay behind, but for `include_personal`.
    """
    filters = Filters.parse(years, ufs, months)
    names = [name.strip().lower() for name in ([datasets] if isinstance(datasets, str) else datasets)]
    folder = Path(to).expanduser().resolve()
    if source is None or isinstance(source, LakeReader):
        opened: Any = nullcontext(source) if source else LakeReader()
    else:
        opened = open_bundle(find_bundle(source), access_mode="read_only")
    with opened as lake:
        if folder.is_relative_to(lake.places.lake):
            raise UsageError(f"{folder} is inside the lake that it would copy. Name a folder elsewhere.")
        lake.connection.begin()  # one snapshot, whatever a writer does meanwhile
        try:
            chosen = _chosen(lake, names, filters)
            snapshot = lake.macros.scalars("select id from lake.current_snapshot()")[0]
            _warn_of_whole_datasets(lake, chosen, filters)
            require_empty(folder)
            # The folder appears only when it is whole: a killed copy must not look like a lake to publish.
            with replacing(folder) as draft:
                with new_lake(draft) as copy:
                    left_out = _copy(lake, copy, chosen, filters, include_personal)
                    if (lake.places.lake / META_NAME).is_file():
                        write_meta(copy, draft, annotated=lake.places.lake)
                origin = {"snapshot": snapshot, "datasets": chosen, **asdict(filters), "left_out": left_out}
                manifest = publish_folder(
                    draft, bundle_id, producer, index, origin, embedding_model, include_personal=True, bound_for=folder
                )
                for lock in draft.glob("*.lock"):
                    lock.unlink()
                require_empty(folder)
        finally:
            lake.connection.rollback()
    return manifest


def _warn_of_whole_datasets(lake: LakeReader, chosen: list[str], filters: Filters) -> None:
    """A lookup table, which has neither state nor year, is meant to come whole."""
    scopes = {row["dataset"]: row["scope"] for row in lake.publications() if row["active"]}
    for part, wanted, what in (("uf", filters.ufs, "state"), ("mes", filters.months, "month")):
        if whole := [name for name in chosen if wanted and scopes[name].ano and not getattr(scopes[name], part)]:
            warnings.warn(
                f"The bundle holds every {what} of {', '.join(whole)}: those files are not published by {what}.",
                stacklevel=3,
            )


def _chosen(lake: LakeReader, names: list[str], filters: Filters) -> list[str]:
    published = table_counts(lake)
    for name in names:
        if name not in published:
            if name not in REGISTRY:
                raise unknown_dataset(name, [*published, *REGISTRY])
            raise UsageError(f"The lake has no rows of {name}. Run: suslake import {name}")
    matching = lake.rows(f"""
        select dataset, bool_or(coalesce(ano::varchar, uf) is not null) as is_scoped
        from manifest.publications where active and {filters.sql()} group by all order by all
    """)
    found = [row["dataset"] for row in matching if not names or row["dataset"] in names]
    absent = [name for name in names if name not in found]
    if absent or not found or (filters and not any(row["is_scoped"] for row in matching)):
        raise UsageError(
            f"No published scope of {', '.join(absent) or 'any dataset'} passes the filters. "
            "`suslake status` shows what the lake holds."
        )
    return found


def _copy(lake: LakeReader, copy: LakeReader, chosen: list[str], filters: Filters, include_personal: bool) -> Columns:
    """Gives the personal columns that were left out."""
    definitions = lake_definitions(lake)
    views = _views(lake)
    labelled = {
        provider
        for name in chosen
        if name in definitions
        for each in namings(definitions[name])
        for provider in each.providers
    }
    lookups = {name for name, each in definitions.items() if each["row"].get("cadence") == "static"}
    filled = {*chosen, *(lookups & {*labelled, MUNICIPALITIES, "aux_mapas"})}
    # What else a view reads by name comes empty, as in a lake that imported only the chosen datasets.
    read = {word for _, name, sql, _ in views if name not in definitions for word in re.findall(r"\w+", sql)}
    datasets = sorted(filled | read.intersection(definitions))
    personal = Columns()
    for name in datasets:
        rows = filters.sql("_") if name in filled else "false"
        found = {} if include_personal or name not in filled else personal_columns(lake, name)
        if hidden := [each for each in lake.macros.table_columns(name) if each in found]:
            personal[name] = hidden
        _copy_table(lake, copy, f"main.{identifier(name)}", rows, definitions.get(name), hidden)

    scopes = f"dataset in ({', '.join(map(literal, filled))}) and {filters.sql()}"
    for table, condition in {
        **dict.fromkeys(("publications", "attempts", "packages"), scopes),
        "publication_files": f"publication_id in (select publication_id from manifest.publications where {scopes})",
        "datasets": f"dataset in ({', '.join(map(literal, datasets))})",
    }.items():
        _insert(lake, copy, f"manifest.{table}", condition)

    for schema, table in ((each["schema"], each["name"]) for each in lake.macros.lake_tables()):
        if schema in _SEED_SCHEMAS:
            copy.connection.execute(f"create schema if not exists {identifier(schema)}")
            _copy_table(lake, copy, f"{identifier(schema)}.{identifier(table)}", "true", None)
    copy.macros.ensure_dataset_list()
    copy.macros.ensure_formulas()
    left_out = definitions.keys() - set(datasets)
    # The views of a dataset that lost columns are made anew, and others may read them, or be read by them.
    waiting = _create_views(copy, [view for view in views if view[1] not in left_out])
    for name in personal:
        copy.macros.refresh_dataset(definitions[name])
    _create_views(copy, waiting)
    return personal


def _copy_table(
    lake: LakeReader,
    copy: LakeReader,
    table: str,
    condition: str,
    definition: dict[str, Any] | None,
    hidden: Collection[str] = (),
) -> None:
    columns = [each for each in lake.connection.execute(f"describe lake.{table}").fetchall() if each[0] not in hidden]
    copy.connection.execute(f"create table lake.{table} ({', '.join(f'{identifier(c[0])} {c[1]}' for c in columns)})")
    if definition and definition["row"].get("partition_by"):
        copy.connection.execute(copy.macros.partition(definition))
    _insert(lake, copy, table, condition, ", ".join(identifier(each[0]) for each in columns))


def _insert(lake: LakeReader, copy: LakeReader, table: str, condition: str, columns: str = "*") -> None:
    rows = lake.connection.execute(f"select {columns} from lake.{table} where {condition}")
    with rows.to_arrow_reader(100_000) as batches:
        copy.connection.register("copied", batches)
        copy.connection.execute(f"insert into lake.{table} by name from copied")
        copy.connection.unregister("copied")


def _views(lake: LakeReader) -> list[_View]:
    return lake.connection.execute(
        "select schema_name, view_name, sql, comment from duckdb_views() where database_name = 'lake' order by all"
    ).fetchall()


def _create_views(copy: LakeReader, waiting: list[_View]) -> list[_View]:
    """A view binds once all that it reads is there. One that never does reads a table that was not copied."""
    sql = copy.connection.execute
    sql("begin")  # After each commit, DuckLake would read all the views again.
    for schema in {schema for schema, *_ in waiting}:
        sql(f"create schema if not exists {identifier(schema)}")
    while True:
        left = []
        for view in waiting:
            try:
                # DuckLake keeps a view's text without its schema.
                sql(f"use lake.{identifier(view[0])}; {view[2]}")
                if view[3]:  # it says which files a mart was made from
                    sql(f"comment on view {identifier(view[1])} is {literal(view[3])}")
            except (duckdb.CatalogException, duckdb.BinderException):
                left.append(view)
        if len(left) == len(waiting):
            break
        waiting = left
    sql("commit; use lake.main")
    return waiting
