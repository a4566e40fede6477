"""`cite`, and its pins."""

import argparse

from loaders.api.lake import Lake, LakeReader, pins
from loaders.api.reports import cite
from loaders.cli.options import add_bundle, add_filters, add_json, dataset_names, filters_of, typed_filters
from loaders.cli.printing import print_json, print_table, say
from loaders.core.errors import UsageError
from loaders.core.text import printable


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
    add_bundle(parser)
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    if arguments.pins or arguments.unpin is not None:
        if arguments.bundle is not None:
            raise UsageError("Pins belong to your own lake, so --pins and --unpin take no --bundle.")
        if arguments.datasets or filters_of(arguments) or arguments.at is not None:
            raise UsageError("A pin covers the whole lake, so --pins and --unpin take no dataset, filter or --at.")
        return _list_pins(arguments) if arguments.pins else _unpin(arguments)

    citation = cite(
        dataset_names(arguments),
        at=arguments.at,
        pin=arguments.pin,
        bundle=arguments.bundle,
        **typed_filters(arguments),
    )
    if arguments.pin is not None:
        say(f"Snapshot {citation.snapshot} is pinned as {citation.pin}. `suslake query --at` reads it.")
    for warning in citation.warnings:
        say(f"Not covered by this citation: {warning}")
    if arguments.json:
        print_json(citation)
    else:
        styles = {"abnt": citation.abnt, "bibtex": citation.bibtex}
        print(styles.get(arguments.format) or "\n\n".join(styles.values()))
    if not citation.pin and arguments.bundle is None:
        say(f"Snapshot {citation.snapshot} can expire. Add --pin NAME to keep it.")
    return 0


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
