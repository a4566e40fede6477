"""Storing overlays in a bundle."""

import shutil
from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path

from loaders.bundle.data_path import read_layout
from loaders.bundle.folder import find_bundle, require_writable
from loaders.bundle.lakes import BundleReader
from loaders.core.errors import UsageError
from loaders.core.files import replacing
from loaders.core.nearest import did_you_mean
from loaders.lake.location import Location
from loaders.lake.locking import writing
from loaders.lake.reader import LakeReader
from loaders.searching.databases import META_NAME, attached
from loaders.searching.meta import bundled_name, write_meta
from loaders.searching.overlays import Annotation, Overlay, with_overlays

_SHAPE = dict.fromkeys(("codelist", "code", "type", "text", "language"), "varchar")


def fold_overlays(source: str | Path | None, overlays: Overlay | Iterable[Overlay]) -> int:
    """Store all of their entries, or none. Returns how many annotations the bundle then has.

    The index is not rebuilt: it is stale until `build_index()`.
    """
    folder = find_bundle(source)
    entries = [each for one in ([overlays] if isinstance(overlays, Overlay) else overlays) for each in one.entries]
    layout, _ = read_layout(folder)
    layout.require_data()
    require_writable(folder)
    with (
        writing(Location.of_bundle(folder)),
        BundleReader(folder, layout.path) as lake,
        replacing(folder / META_NAME) as draft,
    ):
        if (folder / META_NAME).is_file():
            shutil.copyfile(folder / META_NAME, draft)
        write_meta(lake, draft.parent)
        with attached(lake.connection, draft, "draft", write=True):
            stored = [Annotation(**row) for row in lake.rows("from draft.annotations")]
            folded = with_overlays(stored, [Overlay(_resolved(lake, entries, stored))])
            lake.load_temporary("folded", _SHAPE, map(asdict, folded))
            lake.connection.execute("delete from draft.annotations; insert into draft.annotations from temp.folded")
    return len(folded)


def _resolved(lake: LakeReader, entries: list[Annotation], stored: list[Annotation]) -> tuple[Annotation, ...]:
    """The entries with lists and codes as the bundle spells them: people write i21.0 for I210."""
    entries = [replace(entry, codelist=bundled_name(entry.codelist)) for entry in entries]
    lists = {row["codelist"].lower(): row for row in lake.rows("from draft.codelists")}
    lake.load_temporary("entries", {"codelist": "varchar", "code": "varchar"}, map(asdict, entries))
    spellings = lake.connection.execute("""
        select entries.codelist, entries.code, any_value(codes.codelist), arg_max(codes.code, codes.code = entries.code)
        from temp.entries
        join draft.codes
            on lower(codes.codelist) = lower(entries.codelist)
            and upper(replace(codes.code, '.', '')) = upper(replace(entries.code, '.', ''))
        group by all
    """).fetchall()
    known = {(each.codelist, each.code): (each.codelist, each.code) for each in stored}
    known |= {row[:2]: row[2:] for row in spellings}
    for entry in entries:
        if (entry.codelist, entry.code) not in known:
            if not (found := lists.get(entry.codelist.lower())):
                hint = did_you_mean(entry.codelist, (each["codelist"] for each in lists.values()), most=1)
                problem = f"there is no code list {entry.codelist!r}.{hint}"
            elif not found["is_loaded"]:
                problem = f"the lake lacks {found['codelist']}. Run: suslake import {found['dataset']}."
            else:
                problem = f"{found['codelist']} has no code {entry.code!r}."
            raise UsageError(f"{entry.origin or 'Overlay'}: {problem} Nothing was folded.")
    places = [known[entry.codelist, entry.code] for entry in entries]
    return tuple(replace(entry, codelist=at[0], code=at[1]) for entry, at in zip(entries, places, strict=True))
