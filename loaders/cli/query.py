"""`query`."""

import argparse
import csv
import sys
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

import duckdb

from loaders.api.lake import read_only_query
from loaders.cli.options import add_bundle, typed_sql
from loaders.cli.printing import print_table, say, to_json

_TABLE_ROWS = 1000


def add_query(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'example:\n  suslake query "select _uf, _ano, count(*) from sim_obitos group by all"'
    parser.add_argument("sql", metavar="SQL", help="one query, or - to read it from standard input")
    parser.add_argument(
        "--format",
        choices=("table", "csv", "json"),
        default="table",
        help=f"table shows the first {_TABLE_ROWS} rows; json is a list of objects (default: table)",
    )
    parser.add_argument("--json", dest="format", action="store_const", const="json", help="same as --format json")
    parser.add_argument("--at", metavar="NAME", help="read the lake as it was at a pin or a snapshot id")
    add_bundle(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    with read_only_query(typed_sql(arguments.sql), at=arguments.at, bundle=arguments.bundle) as relation:
        print_relation(relation, arguments.format)
    return 0


def print_relation(relation: duckdb.DuckDBPyRelation, style: str) -> None:
    names = _distinct(relation.columns)
    # The first batch is fetched before anything is printed, so that a failing query prints nothing.
    rows = chain(relation.fetchmany(_TABLE_ROWS), _remaining(relation))
    if style == "csv":
        csv.writer(sys.stdout, lineterminator="\n").writerows(chain([names], rows))
    elif style == "json":
        print("[", end="")
        for number, row in enumerate(rows):
            print("," * bool(number), to_json(dict(zip(names, row, strict=True))), sep="\n", end="")
        print("\n]")
    else:
        print_table(names, islice(rows, _TABLE_ROWS))
        if next(rows, None):
            say(f"Only the first {_TABLE_ROWS} rows are shown. Use --format csv for all of them.")


def _remaining(relation: duckdb.DuckDBPyRelation) -> Iterator[tuple[Any, ...]]:
    while batch := relation.fetchmany(10_000):
        yield from batch


def _distinct(names: list[str]) -> list[str]:
    """A JSON object would keep only one of two columns with the same name."""
    return [f"{name}_{names[:i].count(name)}" if name in names[:i] else name for i, name in enumerate(names)]
