"""`status`."""

import argparse
from collections import Counter
from datetime import UTC, datetime

from loaders.api.reports import DatasetStatus, LakeStatus, status
from loaders.cli.grid import LEGEND, MARKS, grid_lines
from loaders.cli.options import (
    add_datasets,
    add_filters,
    add_json,
    add_source,
    dataset_names,
    filters_of,
    own_datasets,
    typed_filters,
)
from loaders.cli.printing import print_json
from loaders.core.text import printable

_HEADINGS = {
    "outdated": "Outdated. To update: suslake import {dataset} --outdated --policy replace",
    "withdrawn": "Withdrawn from the source. The rows stay, since a listing can arrive cut short",
    "failure": "Refused or failed",
    "waiting": "Staged and waiting. To publish: suslake dbt build",
    "published_twice": "Published more than once",
    "unmanaged_rows": "Unmanaged rows. To delete only those: suslake lake delete-scope {dataset} --unmanaged",
    "rows_gone": "Published rows that are gone",
}
_MOST_SHOWN = 20


def add_status(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "The source is listed only when --source, SUSLAKE_SOURCE or --refresh names it.\n"
        "Otherwise the listings that earlier commands kept are used."
    )
    add_datasets(parser, "all that the lake or staging has")
    add_filters(parser)
    add_source(parser)
    listing = parser.add_mutually_exclusive_group()
    listing.add_argument("--refresh", action="store_true", help="list the source now, even if it is DATASUS")
    listing.add_argument("--offline", action="store_true", help="never ask the source")
    parser.add_argument("--check", action="store_true", help="exit 1 when something needs attention")
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    found = status(
        dataset_names(arguments),
        own=own_datasets(arguments),
        source=arguments.source,
        refresh=arguments.refresh,
        offline=arguments.offline,
        **typed_filters(arguments),
    )
    if arguments.json:
        print_json(found)
    else:
        _print(found, arguments)
    return int(arguments.check and found.needs_attention)


def _print(found: LakeStatus, arguments: argparse.Namespace) -> None:
    for each in found.datasets:
        _print_dataset(each)
    if any(each.scopes for each in found.datasets):
        print(LEGEND)
    elif not arguments.datasets:
        ending = " for these filters." if filters_of(arguments) else ". Start with: suslake import DATASET"
        print(f"Nothing is published or staged{ending}")
    print(f"Lake: {found.lake}{'' if found.lake_exists else ' (there is no lake yet)'}")
    if found.source:
        print(f"Source: {found.source}")
    if found.source_problem:
        print(printable(f"The source could not be listed: {found.source_problem}"))
    print(f"Decoder: {found.decoder}")


def _print_dataset(status: DatasetStatus) -> None:
    states = Counter(cell.state for cell in status.scopes)
    counts = [f"{states[state]:,} {state}" for state in MARKS if states[state]]
    rows = sum(cell.rows for cell in status.scopes)
    print(printable(f"{status.dataset}: {rows:,} rows; {', '.join(counts) or 'no scopes'}"))
    for line in (*grid_lines(status.scopes), *_listing_note(status)):
        print(line)
    for kind, heading in _HEADINGS.items():
        if findings := [finding for finding in status.findings if finding.kind == kind]:
            print(printable(heading.format(dataset=status.dataset)))
            for finding in findings[:_MOST_SHOWN]:
                print(printable(f"  {finding.scope}: {finding.detail}"))
            if len(findings) > _MOST_SHOWN:
                print(f"  ... and {len(findings) - _MOST_SHOWN:,} more, which --json lists.")
    print()


def _listing_note(status: DatasetStatus) -> list[str]:
    if status.listed_at:
        minutes = max(0, int((datetime.now(UTC) - status.listed_at).total_seconds() // 60))
        age = f"{minutes // 1440} days" if minutes >= 2880 else f"{minutes // 60} h {minutes % 60} min"
        return [f"Compared with a kept listing, {age} old ({status.listed_at:%Y-%m-%d %H:%M} UTC)."]
    remedy = {
        "none": "there is no listing yet. Add --refresh.",
        "own_file": "it is a file of your own.",
        "unknown_dataset": "pass its YAML with --dataset-file.",
    }
    return [f"Not compared with the source: {remedy[status.listing]}"] if status.listing in remedy else []
