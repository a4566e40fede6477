"""`outdated`."""

import argparse
from dataclasses import asdict

from loaders.api.sources import outdated_files
from loaders.cli import options
from loaders.cli.printing import print_json, print_table, say
from loaders.core.text import human_size


def add_outdated(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "It lists afresh and changes nothing. To take the changes: suslake import --outdated --policy replace\n"
        "A scope that the source no longer lists is withdrawn, not outdated: `suslake status` shows those."
    )
    options.add_datasets(parser, "all in the lake")
    options.add_filters(parser)
    options.add_source(parser)
    parser.add_argument("--check", action="store_true", help="exit 1 if anything is outdated")
    options.add_json(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    named, filters = options.named_datasets(arguments), options.filters_of(arguments)
    answer = outdated_files(
        named if arguments.datasets else options.published_datasets(named), filters, source=arguments.source
    )
    for problem in answer.problems:
        say(f"error: {problem}")
    found, failed = [(name, *change) for name, change in answer.found], bool(answer.problems)
    if arguments.json:
        print_json(
            [
                {"dataset": name, **asdict(listed.scope), "change": change, "release": listed.release}
                | {"bytes": listed.size, "paths": [file.path for file in listed.files]}
                for name, listed, change in found
            ]
        )
    elif found:
        print_table(
            ("dataset", "scope", "change", "size", "files"),
            [
                (
                    name,
                    listed.scope,
                    change,
                    human_size(listed.size),
                    " ".join(file.name for file in listed.files),
                )
                for name, listed, change in found
            ],
        )
        say("To take these: suslake import --outdated --policy replace")
    elif not failed:
        print("Nothing is outdated.")
    return 1 if failed or (arguments.check and found) else 0
