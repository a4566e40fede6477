"""`lake`: its list of operations, and `delete-scope`, `optimize`, `expire-snapshots` and `cleanup-files`."""

import argparse
from dataclasses import asdict
from datetime import UTC, datetime

from loaders.api.lake import Lake, pins
from loaders.cli.options import add_filters, add_json, filters_of
from loaders.cli.printing import print_json, print_table, say
from loaders.cli.verify import add_verify
from loaders.core.text import printable

_EXAMPLES = """\
examples:
  suslake lake verify --repair
  suslake lake delete-scope sih_aih_reduzida --uf RR --year 2023
  suslake lake optimize --execute
  suslake lake expire-snapshots --before 2026-08-01T00:00:00-03:00 --execute
  suslake lake cleanup-files --before now --execute
"""
_TO_APPLY = "This was a dry run. Add --execute to apply it."


def add_lake(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EXAMPLES
    commands = parser.add_subparsers(title="operations", metavar="OPERATION", required=True)

    def add(name: str, summary: str, *, dry_run: bool) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        mode = command.add_mutually_exclusive_group()
        for flag, value, text in (("--dry-run", True, "only report"), ("--execute", False, "apply it")):
            text += " (default)" * (value == dry_run)
            mode.add_argument(flag, dest="mode", action="store_const", const=flag, help=text)
        command.set_defaults(mode="--dry-run" if dry_run else "--execute")
        add_json(command)
        return command

    summary = "read every data file, and name the scopes of those that are missing or changed"
    add_verify(commands.add_parser("verify", help=summary, description=f"{summary.capitalize()}."))

    delete = add("delete-scope", "delete the rows of scopes and retire their publications", dry_run=False)
    delete.add_argument("dataset", metavar="DATASET")
    add_filters(delete, "Name a state and a year, where the dataset has them. A year covers its months.")
    delete.add_argument("--all", action="store_true", help="let an omitted state or year mean all of them")
    delete.add_argument(
        "--unmanaged",
        action="store_true",
        help="delete only rows that no publication accounts for, those with no state or year too",
    )
    delete.set_defaults(run=_delete)

    optimize = add("optimize", "merge small files, keeping every snapshot", dry_run=True)
    optimize.add_argument("table", metavar="TABLE", nargs="?", help="as sim_obitos (default: every table)")
    optimize.set_defaults(run=_optimize)

    for name, summary, run in (
        ("expire-snapshots", "end time travel to old snapshots, except pinned ones", _expire),
        ("cleanup-files", "delete obsolete, orphan and temporary files", _clean),
    ):
        command = add(name, summary, dry_run=True)
        command.add_argument(
            "--before",
            "--older-than",
            metavar="TIME",
            type=_cutoff,
            required=True,
            help="a time with its zone, as 2026-08-01T00:00:00-03:00, or now",
        )
        command.set_defaults(run=run)


def _cutoff(typed: str) -> datetime:
    text = typed.strip().upper()
    try:
        moment = datetime.now(UTC) if text == "NOW" else datetime.fromisoformat(text)
    except ValueError:
        moment = None
    # Python reads 2026-08-01-03:00 as three in the morning, with no zone, so that is refused too.
    if moment is None or moment.tzinfo is None:
        raise argparse.ArgumentTypeError(
            f"{typed!r} is not a time with a time zone. Write it as 2026-08-01T00:00:00-03:00, or as now."
        )
    return moment


def _delete(arguments: argparse.Namespace) -> int:
    filters, dry_run = filters_of(arguments), arguments.mode == "--dry-run"
    with Lake(create=False) as lake:
        done = lake.delete_scope(
            arguments.dataset, filters, widely=arguments.all, unmanaged=arguments.unmanaged, dry_run=dry_run
        )
    if arguments.json:
        print_json({"dataset": arguments.dataset, "dry_run": dry_run, **asdict(done)})
        return 0
    would = "would be " * dry_run
    print(
        f"{printable(arguments.dataset)}: {done.rows_deleted:,} rows {would}deleted, "
        f"{done.publications_retired:,} publications {would}retired."
    )
    if arguments.unmanaged and done.unmanaged_rows > done.rows_deleted:
        print(
            f"{done.unmanaged_rows - done.rows_deleted:,} more cannot be told from published rows. "
            "Delete their whole scope, and import it again."
        )
    elif done.unmanaged_rows:
        print(f"{done.unmanaged_rows:,} unmanaged rows were present, which no publication accounted for.")
    if done.failures_resolved:
        print(f"{done.failures_resolved:,} open failures {would}resolved.")
    if done.packages_waiting:
        print(f"{done.packages_waiting:,} packages of these scopes are staged, and the next build will publish them.")
    return 0


def _optimize(arguments: argparse.Namespace) -> int:
    dry_run = arguments.mode == "--dry-run"
    with Lake(create=False) as lake:
        tables = lake.optimize(arguments.table, dry_run=dry_run)
    if arguments.json:
        print_json({"dry_run": dry_run, "tables": tables})
    elif dry_run:
        print_table(("table", "files", "bytes"), ([t["table"], t["files_before"], t["bytes_before"]] for t in tables))
        say(_TO_APPLY)
    else:
        columns = ("table", "files_before", "files_after", "bytes_before", "bytes_after")
        print_table(columns, ([table[column] for column in columns] for table in tables))
        say("The old files stay on disk until `suslake lake cleanup-files`.")
    return 0


def _expire(arguments: argparse.Namespace) -> int:
    dry_run = arguments.mode == "--dry-run"
    with Lake(create=False) as lake:
        expired = lake.expire_snapshots(older_than=arguments.before, dry_run=dry_run)
        kept = pins(lake)
    if arguments.json:
        print_json({"dry_run": dry_run, "snapshots": expired, "pins": kept})
        return 0
    if expired:
        print_table(
            ("snapshot", "time", "message"),
            ([s["snapshot_id"], s["snapshot_time"].isoformat(" ", "seconds"), s["commit_message"]] for s in expired),
        )
    print(f"{len(expired):,} snapshots {'would expire' if dry_run else 'expired'}.")
    for pin in kept:
        print(f"Snapshot {pin['snapshot_id']} stays: it is pinned as {printable(pin['name'])}.")
    if expired:
        say(_TO_APPLY if dry_run else "Their files stay on disk until `suslake lake cleanup-files`.")
    return 0


def _clean(arguments: argparse.Namespace) -> int:
    dry_run = arguments.mode == "--dry-run"
    with Lake(create=False) as lake:
        files = lake.cleanup_files(older_than=arguments.before, dry_run=dry_run)
    if arguments.json:
        print_json({"dry_run": dry_run, "files": files})
        return 0
    if files:
        print_table(("kind", "path"), ([file["kind"], file["path"]] for file in files))
    print(f"{len(files):,} files {'would be ' * dry_run}deleted.")
    if files and dry_run:
        say(_TO_APPLY)
    return 0
