"""Reads a run's outcomes back from the manifest, the only witness of what was committed."""

from dataclasses import replace

from loaders.core.scope import ScopeKey
from loaders.importing.planning import Job
from loaders.importing.report import ScopeOutcome, Status
from loaders.lake.reader import LakeReader, Row

_STATUS: dict[str, Status] = {"published": "published", "refused": "failed", "failed": "failed"}


def decisions_on(lake: LakeReader, package_ids: list[str]) -> dict[str, Row]:
    """The latest decision on each package that has one."""
    lake.load_temporary("asked", {"package_id": "varchar"}, ({"package_id": each} for each in package_ids))
    rows = lake.rows(
        "select * from manifest.packages semi join temp.asked using (package_id) "
        "qualify row_number() over (partition by package_id order by consumed desc, settled_at desc) = 1"
    )
    return {row["package_id"]: row for row in rows}


def settle(jobs: list[Job], before: dict[str, Row], after: dict[str, Row]) -> list[ScopeOutcome]:
    """Settles the jobs, and returns the outcomes of earlier runs' packages that the build also decided."""
    decided = {package_id: row for package_id, row in after.items() if row != before.get(package_id)}
    for job in jobs:
        row = decided.pop(job.label.package_id, None)
        if not row and before.get(job.label.package_id, {}).get("consumed"):
            row = before[job.label.package_id]  # another writer of a shared lake got to it first
        if row and job.outcome is None:
            job.outcome = replace(_outcome(row), position=job.position, source_bytes=job.listed.size)
    # Where this run has its own word on a scope, an earlier failure is history.
    own = {(job.dataset.name, job.listed.scope) for job in jobs}
    earlier = [_outcome(row) for row in decided.values()]
    return [
        each
        for each in earlier
        if each.status == "published" or (each.status == "failed" and (each.dataset, each.scope) not in own)
    ]


def _outcome(row: Row) -> ScopeOutcome:
    status = _STATUS.get(row["outcome"], "skipped")
    return ScopeOutcome(
        position=None,
        dataset=row["dataset"],
        scope=ScopeKey(row["uf"], row["ano"], row["mes"]),
        status=status,
        rows=row["rows"],
        code=row["code"],
        reason=row["reason"],
        new_columns=tuple(row["new_columns"] or ()),
    )
