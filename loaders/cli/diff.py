"""`diff`."""

import argparse

from loaders.api.reports import Difference, diff
from loaders.cli.options import add_filters, add_json, typed_filters
from loaders.cli.printing import print_json
from loaders.core.text import printable

_MOST_UNREPLACED = 5


def add_diff(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "example:\n  suslake diff sih_aih_reduzida --uf AC --year 2021 --month 1"
    parser.add_argument("dataset", metavar="DATASET", nargs="?", help="may be left out with --run-id")
    add_filters(parser)
    parser.add_argument("--run-id", metavar="ID", help="what this run published (default: what is active)")
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    found = diff(arguments.dataset, run_id=arguments.run_id, **typed_filters(arguments))
    if arguments.json:
        print_json(found)
        return 0
    unreplaced = sum(each.verdict == "nothing_replaced" for each in found)
    for each in found:
        if each.verdict != "nothing_replaced" or unreplaced <= _MOST_UNREPLACED:
            print(printable(f"{each.dataset} {each.scope}: {_sentence(each)}"))
    if unreplaced > _MOST_UNREPLACED:
        print(f"{unreplaced:,} publications replaced nothing.")
    return 0


def _sentence(found: Difference) -> str:
    if found.verdict == "nothing_replaced":
        return f"nothing was replaced: run {found.run_id} added {found.rows:,} rows."
    counts = f"{found.rows_before:,} before, {found.rows:,} after"
    if found.verdict == "history_expired":
        text = f"its history has expired, so the rows cannot be compared ({counts})"
    elif found.rows_added or found.rows_removed:
        text = f"{found.rows_added:,} rows added and {found.rows_removed:,} removed ({counts})"
    else:
        text = f"the same {found.rows:,} rows" + " in the columns that both have" * (found.verdict != "same")
    for what, columns in (("added", found.columns_added), ("removed", found.columns_removed)):
        if columns:
            text += f"; columns {what}: {', '.join(columns)}"
    return f"{text}."
