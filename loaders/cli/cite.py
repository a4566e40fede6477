"""`cite`, and its pins."""

import argparse

from loaders.cli.options import add_filters, add_json, dataset_names, filters_of
from loaders.cli.printing import print_json, print_table, printable, say
from loaders.errors import UsageError
from loaders.lake.reader import LakeReader
from loaders.lake.writer import Lake
from loaders.reports.citation import Citation, cite
from loaders.reports.pins import pin_name, pins, snapshot_at


def add_cite(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "examples:\n  suslake cite sim_obitos --year 2019 --pin tese\n"
        '  suslake query --at tese "select count(*) from sim_obitos"'
    )
    parser.add_argument("datasets", metavar="DATASET", nargs="*", help="as sim_obitos (default: all published)")
    add_filters(parser)
    parser.add_argument("--format", choices=("abnt", "bibtex"), help="print only this one (default: both)")
    parser.add_argument("--at", metavar="NAME", help="cite the lake as it was at a pin or a snapshot id")
    pinning = parser.add_mutually_exclusive_group()
    pinning.add_argument("--pin", metavar="NAME", help="keep the cited snapshot under this name")
    pinning.add_argument("--unpin", metavar="NAME", help="let a pinned snapshot expire")
    pinning.add_argument("--pins", action="store_true", help="list the pins")
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    if arguments.pins or arguments.unpin is not None:
        if arguments.datasets or filters_of(arguments) or arguments.at is not None:
            raise UsageError("A pin covers the whole lake, so --pins and --unpin take no dataset, filter or --at.")
        return _list_pins(arguments) if arguments.pins else _unpin(arguments)

    citation = _cite(arguments) if arguments.pin is None else _cite_and_pin(arguments)
    for warning in citation.warnings:
        say(f"Not covered by this citation: {warning}")
    if arguments.json:
        print_json(citation)
    else:
        styles = {"abnt": citation.abnt, "bibtex": citation.bibtex}
        print(styles.get(arguments.format) or "\n\n".join(styles.values()))
    if not citation.pin:
        say(f"Snapshot {citation.snapshot} can expire. Add --pin NAME to keep it.")
    return 0


def _cite(arguments: argparse.Namespace) -> Citation:
    snapshot = pin = None
    if arguments.at is not None:
        with LakeReader() as lake:
            snapshot, pin = snapshot_at(lake, arguments.at)
    return _cite_at(arguments, snapshot, pin)


def _cite_and_pin(arguments: argparse.Namespace) -> Citation:
    name = pin_name(arguments.pin)
    with LakeReader() as lake:
        snapshot = lake.macros.snapshot_to_pin() if arguments.at is None else snapshot_at(lake, arguments.at)[0]
    # First, so that a mistyped dataset pins nothing.
    citation = _cite_at(arguments, snapshot, name)
    with Lake(create=False) as writer:
        writer.pin(name, snapshot)
    say(f"Snapshot {snapshot} is pinned as {name}. `suslake query --at` reads it.")
    return citation


def _cite_at(arguments: argparse.Namespace, snapshot: int | None, pin: str | None) -> Citation:
    with LakeReader(snapshot=snapshot) as lake:
        return cite(lake, dataset_names(arguments), filters_of(arguments), pin=pin)


def _list_pins(arguments: argparse.Namespace) -> int:
    with LakeReader() as lake:
        found = pins(lake)
    if arguments.json:
        print_json(found)
    else:
        print_table(
            ("name", "snapshot", "pinned at"),
            ([pin["name"], pin["snapshot_id"], pin["pinned_at"].isoformat(" ", "seconds")] for pin in found),
        )
    return 0


def _unpin(arguments: argparse.Namespace) -> int:
    with Lake(create=False) as lake:
        snapshot = lake.unpin(arguments.unpin)
    if arguments.json:
        print_json({"unpinned": arguments.unpin, "snapshot_id": snapshot})
    else:
        print(f"Unpinned {printable(arguments.unpin)}, which named snapshot {snapshot}.")
    return 0
