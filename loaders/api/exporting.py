"""`export`."""

import logging
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from loaders.bundle.reading import location_of
from loaders.core.errors import UsageError
from loaders.core.filters import Filters, Typed
from loaders.exporting import run
from loaders.exporting.filters import FLAGS, Wanted
from loaders.exporting.run import FORMATS, Exported
from loaders.lake.damage import DamagedLakeError
from loaders.lake.local_catalog import attach_without
from loaders.lake.location import Target
from loaders.lake.pins import reader_at
from loaders.lake.relations import has_relation
from loaders.marts.opening import MartsInMemory, with_marts
from loaders.registry import Dataset
from loaders.semantic.question import Where

__all__ = ["FLAGS", "FORMATS", "export"]

_log = logging.getLogger("suslake")
_TIME_TRAVEL = re.compile(r"\bat\s*\(\s*(version|timestamp)\s*=>", re.I)


def export(
    name: str | Dataset | None = None,
    output: str | Path | None = None,
    *,
    sql: str | None = None,
    format: str | None = None,
    years: Typed = None,
    ufs: Typed = None,
    months: Typed = None,
    municipio: Typed = None,
    cid: Typed = None,
    filter_columns: Mapping[str, str] | None = None,
    raw: bool = False,
    include_personal: bool = False,
    force: bool = False,
    at: str | int | None = None,
    target: Target = None,
    tell: Callable[[str], None] = _log.info,
    where: Where = None,
    bundle: str | Path | None = None,
) -> Exported:
    """Write a dataset, a mart or the result of `sql` to `output`, with its citation beside it.

    `filter_columns` names another column for a filter to look at, as {"cid": "linhaa"}. `tell` gets each note.
    `where` and `bundle` are those of `tabulate`.
    """
    if (name is None) == (sql is None):
        raise UsageError("Give either a NAME, as sim_obitos or marts.obitos, or --sql.")
    if output is None:
        raise UsageError('Name the file to write, as output="obitos.parquet".')
    if raw and sql is not None:
        raise UsageError("--raw goes with a dataset's name. In SQL, the bare name is already the stored text.")
    if sql and _TIME_TRAVEL.search(sql):
        raise UsageError(
            "The citation would name today's files, and not those of AT (...). Leave it out, and add --at."
        )
    if format not in (None, *FORMATS):
        raise UsageError(f"{format!r} is not a format. Use {', '.join(FORMATS)}.")
    columns = dict(filter_columns or {})
    if unknown := columns.keys() - FLAGS:
        raise UsageError(f"filter_columns has no key {min(unknown)!r}. Use {', '.join(FLAGS)}.")
    wanted = Wanted(Filters.parse(years, ufs, months), municipio, cid, columns, where)
    table = name.name if isinstance(name, Dataset) else name
    request = run.Request(Path(output).expanduser(), table, sql, format, wanted, raw, include_personal, force)
    lake, pin = reader_at(at, location_of(target, bundle))
    # A pin keeps the views that it had.
    if request.mart and (at is None or not has_relation(lake, "marts", request.mart)):
        lake = with_marts(lake, [request.mart], may_store=at is None)
    try:
        with lake:
            return run.export(lake, replace(request, pin=pin), tell)
    except DamagedLakeError as damage:
        if lake.location.shared or isinstance(lake, MartsInMemory) or not request.spares(damage.scopes):
            raise
        # DuckLake opens every file whose bounds allow a match, even one that holds only other scopes.
        lake, pin = reader_at(at, lake.location)
        with lake:
            attach_without(lake.connection, lake.places, damage.file_ids)
            return run.export(lake, replace(request, pin=pin), tell)
