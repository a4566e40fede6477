"""Checking a published bundle. Nothing is written, so it works on a read-only mount."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import duckdb

from loaders.bundle.data_path import read_layout
from loaders.bundle.folder import find_bundle
from loaders.bundle.lakes import BundleReader
from loaders.bundle.manifest import Manifest, describe_files, list_files, read_manifest, stays_inside
from loaders.bundle.publish import table_counts
from loaders.core.errors import SuslakeError
from loaders.core.places import CATALOG_NAME, MANIFEST_NAME, PARQUET_NAME
from loaders.core.sql import literal
from loaders.lake.layout import own_stamp
from loaders.searching.databases import META_NAME, SEARCH_NAME, attached, connect
from loaders.searching.index import describe_index, index_files, is_stale
from loaders.searching.meta import lake_definitions
from loaders.searching.vectors import vector_problems

_UNREADABLE = (SuslakeError, duckdb.Error, OSError, ValueError, LookupError, TypeError)

_DANGLING = {
    "column of an unknown dataset": """
        select dataset || '.' || name from meta.columns anti join meta.datasets using (dataset)
    """,
    "code list of an unknown dataset": """
        select codelist from meta.codelists anti join meta.datasets using (dataset) where dataset is not null
    """,
    "unknown code list": """
        from (select unnest(codelists) as codelist from meta.columns union select codelist from meta.codes)
        anti join meta.codelists using (codelist)
    """,
    "unknown parent code": """
        select codelist || ' ' || code from (select codelist, parent as code from meta.codes where parent is not null)
        anti join meta.codes using (codelist, code)
    """,
    "annotation of an unknown code": """
        select codelist || ' ' || code from meta.annotations anti join meta.codes using (codelist, code)
    """,
}


@dataclass(frozen=True)
class Finding:
    """`check` is manifest, files, lake, rows, meta, references or search. `path` is the file concerned."""

    check: str
    path: str
    message: str

    def __str__(self) -> str:
        return f"{self.path}: {self.message}"


@dataclass(frozen=True)
class CheckReport:
    bundle: Path
    token: str | None
    files: int
    findings: tuple[Finding, ...]

    @property
    def ok(self) -> bool:
        return not self.findings


def check_bundle(source: str | Path | None = None, *, references: bool = True) -> CheckReport:
    """Compare a bundle with its manifest. `references=False` skips the search for dangling names."""
    folder = find_bundle(source)
    try:
        manifest, is_intact = read_manifest(folder)
    except SuslakeError as error:
        return CheckReport(folder, None, 0, (Finding("manifest", MANIFEST_NAME, str(error)),))
    findings = [] if is_intact else [Finding("manifest", MANIFEST_NAME, "changed since it was published")]
    findings += _files(folder, manifest)
    published: list[str] = []
    for check, path, found in (
        ("lake", CATALOG_NAME, _lake(folder, manifest, published)),
        ("meta", META_NAME, _meta(folder, manifest, published, references)),
        ("search", f"{SEARCH_NAME}/", _search(folder, manifest)),
    ):
        try:
            if stays_inside(folder, path.rstrip("/")):
                for finding in found:
                    findings.append(finding)
        except _UNREADABLE as error:
            findings.append(Finding(check, path, f"cannot be read: {str(error).splitlines()[0]}"))
    return CheckReport(folder, manifest["token"], len(manifest["files"]), tuple(findings))


def _files(folder: Path, manifest: Manifest) -> Iterator[Finding]:
    declared, present = manifest["files"], list_files(folder)
    hashable = []
    for name in declared:
        if not stays_inside(folder, name):
            yield Finding("manifest", name, f"refused: this path of {MANIFEST_NAME} leaves the bundle")
        elif not (folder / name).is_file():
            yield Finding("files", name, "missing")
        else:
            hashable.append(name)
    for name in present:
        if name not in declared:
            yield Finding("files", name, "extra: the manifest does not list it")
    for name, found in describe_files(folder, hashable).items():
        if found["sha256"] != declared[name]["sha256"]:
            cause = " (an import, maintenance or a new stamp does that: publish again)" * (name == CATALOG_NAME)
            yield Finding("files", name, f"changed since it was published{cause}")


def _lake(folder: Path, manifest: Manifest, published: list[str]) -> Iterator[Finding]:
    """Adds the names of the lake's datasets to `published`."""
    layout, files = read_layout(folder)
    if manifest["suslake"].get("data") == "split":
        layout.require_data()
        data_path = layout.path
    else:  # the files that were checksummed, wherever the stamp points
        data_path = own_stamp(folder)
        if unlisted := [file for file in files if f"{PARQUET_NAME}/{file}" not in manifest["files"]]:
            for file in unlisted:
                yield Finding("lake", f"{PARQUET_NAME}/{file}", "the lake reads it, and the manifest lacks it")
            return
    with BundleReader(folder, data_path) as lake:
        declared, counted = manifest["suslake"]["tables"], table_counts(lake)
        published += sorted({*counted, *lake_definitions(lake)})
        for name in sorted({*declared, *published}):
            if declared.get(name) != counted.get(name):
                sides = [json.dumps(side.get(name, "nothing")) for side in (declared, counted)]
                yield Finding("rows", CATALOG_NAME, f"{name}: declared as {sides[0]}, and published as {sides[1]}")
            for message in lake.macros.describe_findings(lake.macros.broken_invariants(name)):
                yield Finding("rows", CATALOG_NAME, message)


def _meta(folder: Path, manifest: Manifest, published: list[str], references: bool) -> Iterator[Finding]:
    with connect() as connection, attached(connection, folder / META_NAME, "meta"):
        described = connection.execute("select count(*) from meta.datasets").fetchall()[0][0]
        if described != (declared := manifest["suslake"]["datasets"]):
            yield Finding("meta", META_NAME, f"describes {described} datasets, and {declared} are declared")
        if index_files(folder) and _index_is_stale(connection, folder):
            yield Finding(
                "search",
                f"{SEARCH_NAME}/",
                "stale: annotations changed after it was built. Publish with --index.",
            )
        if references:
            yield from _references(connection, published)


def _references(connection: duckdb.DuckDBPyConnection, published: list[str]) -> Iterator[Finding]:
    listed = ", ".join(map(literal, published))
    undescribed = f"select unnest([{listed}]::varchar[]) except select dataset from meta.datasets"
    for what, query in ({"publication of an unknown dataset": undescribed} | _DANGLING).items():
        count, names = connection.execute(
            f"select count(*), min(name, 5) from (select distinct * from ({query})) as found (name)"
        ).fetchall()[0]
        if count:
            more = f" and {count - len(names):,} more" * (count > len(names))
            yield Finding("references", META_NAME, f"{what}: {', '.join(names)}{more}")


def _index_is_stale(connection: duckdb.DuckDBPyConnection, folder: Path) -> bool:
    try:
        return is_stale(connection, folder)
    except duckdb.Error:  # reported with the index
        return False


def _search(folder: Path, manifest: Manifest) -> Iterator[Finding]:
    declared = manifest["suslake"]["search"]
    with connect() as connection:
        found = describe_index(connection, folder)
        for file in index_files(folder).values():
            for problem in vector_problems(connection, file):
                yield Finding("search", f"{SEARCH_NAME}/{file.name}", f"{problem}. Publish with --index.")
    if not (declared and found):
        if declared or (folder / SEARCH_NAME).exists():
            yield Finding(
                "search",
                f"{SEARCH_NAME}/",
                "declared, and absent" if declared else "present, and not declared",
            )
        return
    sides = [
        {f"{SEARCH_NAME}/{language}.duckdb": part for language, part in side["languages"].items()}
        | {f"{SEARCH_NAME}/": {key: value for key, value in side.items() if key != "languages"}}
        for side in (declared, found)
    ]
    for path in sorted({*sides[0], *sides[1]}):
        if sides[0].get(path) != sides[1].get(path):
            was, now = (json.dumps(side.get(path, "absent")) for side in sides)
            yield Finding("search", path, f"declared as {was}, and found as {now}")
