"""Options that several commands share."""

import argparse
import re
import sys
from datetime import datetime
from typing import Any

from loaders.api import sources
from loaders.api.datasets import Dataset, read_dataset_file, resolve
from loaders.cli.printing import say
from loaders.core.filters import Filters
from loaders.core.text import decode


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def add_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--source",
        metavar="S",
        help="ftp://host[:port], https://... or a folder (default: SUSLAKE_SOURCE, or DATASUS)",
    )


def add_bundle(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--bundle", metavar="B", help="a bundle's folder or web address, to read in place of the lake")


def add_filters(
    parser: argparse.ArgumentParser, rule: str = "An omitted filter means everything."
) -> argparse._ArgumentGroup:
    group = parser.add_argument_group("filters", f"{rule} Each may be repeated.")
    for flags, dest, metavar, example in (
        (("--year", "--years"), "years", "YEARS", "2019, 2015-2019 or 2015,2019"),
        (("--ufs", "--uf"), "ufs", "UFS", "AC or rr,ac"),
        (("--months", "--month"), "months", "MONTHS", "1, 1-3 or 1,7"),
    ):
        group.add_argument(*flags, dest=dest, metavar=metavar, action="append", help=f"as {example}")
    return group


def add_where(group: argparse._ArgumentGroup) -> None:
    group.add_argument(
        "--where", metavar="D=V", action="append", default=[], help="as sexo=Feminino, idade=30-69 or cid!=R00-R99"
    )


def typed_filters(arguments: argparse.Namespace) -> dict[str, Any]:
    return {"years": arguments.years, "ufs": arguments.ufs, "months": arguments.months}


def filters_of(arguments: argparse.Namespace) -> Filters:
    return Filters.parse(**typed_filters(arguments))


def add_dataset_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--dataset-file", metavar="YML", action="append", default=[], help="a YAML with datasets of your own"
    )


def add_datasets(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument("datasets", metavar="DATASET", nargs="*", help=f"as sim_obitos (default: {default})")
    add_dataset_file(parser)


def own_datasets(arguments: argparse.Namespace) -> list[Dataset]:
    return [dataset for path in arguments.dataset_file for dataset in read_dataset_file(path)]


def dataset_names(arguments: argparse.Namespace) -> list[str]:
    return list(dict.fromkeys(name for word in arguments.datasets for name in re.split(r"[,\s]+", word) if name))


def named_datasets(arguments: argparse.Namespace) -> list[Dataset]:
    """Those named, or else those of --dataset-file."""
    own = own_datasets(arguments)
    return [resolve(name, own) for name in dataset_names(arguments)] or own


def published_datasets(own: list[Dataset]) -> list[Dataset]:
    """The lake's datasets whose row is known. The others are named on stderr."""
    known, unknown = sources.published_datasets(own)
    if unknown:
        say(f"Not compared with the source: {', '.join(unknown)}. Pass the YAML with --dataset-file.")
    return known


def say_listing_age(kept_at: datetime | None) -> None:
    if kept_at:
        say(f"From a listing kept since {kept_at:%Y-%m-%d %H:%M} UTC. --refresh lists afresh.")


def typed_sql(argument: str) -> str:
    return decode(sys.stdin.buffer.read()) if argument == "-" else argument
