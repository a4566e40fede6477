"""`available`."""

import argparse
from dataclasses import asdict
from datetime import timedelta

from loaders.cli import options
from loaders.cli.printing import print_json, print_table, printable, say
from loaders.filters import Filters
from loaders.importing.progress import human_size
from loaders.listing import CACHE_LIFETIME, Lister
from loaders.places import Places
from loaders.registry import REGISTRY, Dataset
from loaders.registry.gaps import describe_gaps, gaps
from loaders.registry.names import REASONS, LeftOut, ListedScope
from loaders.scope import UF_CODES, ScopeKey
from loaders.sources import FolderAbsentError, SourceError, open_source

# Asking a source without sizes costs a request for each file.
_MOST_SIZES_ASKED = 1000


def add_available(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "A gap is a scope that is absent between the first and last listed period, for a listed state."
    options.add_datasets(parser, "all that the source has")
    options.add_filters(parser)
    options.add_source(parser)
    parser.add_argument("--refresh", action="store_true", help="list afresh, not from the day's kept listings")
    options.add_json(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    named, filters = options.named_datasets(arguments), options.filters_of(arguments)
    found, code = [], 0
    with open_source(arguments.source) as source:
        lister = Lister(source, Places.resolve(), max_age=timedelta(0) if arguments.refresh else CACHE_LIFETIME)
        for dataset in named or REGISTRY.values():
            try:
                listing = lister.list_dataset(dataset)
            except SourceError as error:
                if named or not isinstance(error, FolderAbsentError):
                    say(f"error: {dataset.name}: {error}")
                    code = 1
                continue
            scopes = [listed for scope, listed in listing.scopes.items() if scope in filters]
            if named and len(scopes) <= _MOST_SIZES_ASKED:
                scopes = lister.with_sizes(scopes)
            missing = [scope for scope in gaps(listing.scopes) if scope in filters]
            # Another era's files are not news.
            left_out = [
                each
                for each in listing.left_out
                if each.reason != "outside_coverage" and (each.scope or ScopeKey()) in filters
            ]
            if named or scopes:
                found.append((dataset, scopes, missing, left_out))
    options.say_listing_age(lister)
    if arguments.json:
        print_json([_as_json(*each) for each in found])
    else:
        for each in found:
            _print(*each, filters)
    return code


def _as_json(
    dataset: Dataset, scopes: list[ListedScope], missing: list[ScopeKey], left_out: list[LeftOut]
) -> dict[str, object]:
    return {
        "dataset": dataset.name,
        "scopes": [(fields := asdict(listed)).pop("scope") | fields | {"bytes": listed.size} for listed in scopes],
        "gaps": missing,
        "left_out": [{"path": each.file.path, "reason": each.reason} for each in left_out],
    }


def _print(
    dataset: Dataset,
    scopes: list[ListedScope],
    missing: list[ScopeKey],
    left_out: list[LeftOut],
    filters: Filters,
) -> None:
    print(f"{dataset.name}: {len(scopes):,} scopes, {_size(scopes)}")
    rows = []
    for year in sorted({scope.ano or 0 for scope in (*(listed.scope for listed in scopes), *missing)}):
        of_year = [each for each in scopes if (each.scope.ano or 0) == year]
        states = sorted({each.scope.uf for each in of_year if each.scope.uf})
        rows.append(
            (
                year or None,
                len(of_year),
                " ".join(states) if len(states) <= 6 else f"{len(states)} states",
                "+".join(sorted({each.release for each in of_year})),
                _size(of_year),
                describe_gaps(scope for scope in missing if scope.ano == year),
            )
        )
    if rows:
        print_table(("year", "scopes", "states", "release", "size", "gaps"), rows)
    never = sorted({*(filters.ufs or UF_CODES)} - {listed.scope.uf for listed in scopes})
    if scopes and never and dataset.geography == "uf":
        print(f"No file at all for: {', '.join(never)}")
    for listed in scopes:
        if listed.missing_parts:
            print(f"{listed.scope} lacks part {', '.join(listed.missing_parts)}, and cannot be imported yet.")
    for reason, why in REASONS.items():
        if names := [each.file.name for each in left_out if each.reason == reason]:
            more = f" and {len(names) - 5} more" if len(names) > 5 else ""
            print(printable(f"Left out ({why}): {', '.join(names[:5])}{more}"))
    print()


def _size(scopes: list[ListedScope]) -> str:
    if any(file.size is None for listed in scopes for file in listed.files):
        return "size not listed"
    return human_size(sum(listed.size for listed in scopes))
