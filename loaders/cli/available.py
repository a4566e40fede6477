"""`available`."""

import argparse
from dataclasses import asdict

from loaders.api.sources import REASONS, ListedScope, Offer, describe_gaps, offers
from loaders.cli import options
from loaders.cli.printing import print_json, print_table, say
from loaders.core.filters import Filters
from loaders.core.scope import UF_CODES
from loaders.core.text import human_size, printable


def add_available(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "A gap is a scope that is absent between the first and last listed period, for a listed state."
    options.add_datasets(parser, "all that the source has")
    options.add_filters(parser)
    options.add_source(parser)
    parser.add_argument("--refresh", action="store_true", help="list afresh, not from the day's kept listings")
    options.add_json(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    filters = options.filters_of(arguments)
    answer = offers(options.named_datasets(arguments), filters, refresh=arguments.refresh, source=arguments.source)
    for problem in answer.problems:
        say(f"error: {problem}")
    options.say_listing_age(answer.kept_at)
    if arguments.json:
        print_json([_as_json(offer) for offer in answer.found])
    else:
        for offer in answer.found:
            _print(offer, filters)
    return 1 if answer.problems else 0


def _as_json(offer: Offer) -> dict[str, object]:
    return {
        "dataset": offer.dataset.name,
        "scopes": [(fields := asdict(each)).pop("scope") | fields | {"bytes": each.size} for each in offer.scopes],
        "gaps": offer.gaps,
        "left_out": [{"path": each.file.path, "reason": each.reason} for each in offer.left_out],
    }


def _print(offer: Offer, filters: Filters) -> None:
    dataset, scopes, missing = offer.dataset, offer.scopes, offer.gaps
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
        if names := [each.file.name for each in offer.left_out if each.reason == reason]:
            more = f" and {len(names) - 5} more" if len(names) > 5 else ""
            print(printable(f"Left out ({why}): {', '.join(names[:5])}{more}"))
    print()


def _size(scopes: list[ListedScope]) -> str:
    if not all(listed.is_sized for listed in scopes):
        return "size not listed"
    return human_size(sum(listed.size for listed in scopes))
