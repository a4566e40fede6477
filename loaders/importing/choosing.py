"""Which of a dataset's listed scopes a selection means, and what the user should hear about the rest."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from loaders.core.filters import spans
from loaders.core.scope import ScopeKey
from loaders.importing.request import Selection
from loaders.listing.check import unclaimed
from loaders.listing.names import NOTABLE, REASONS, ListedScope, Listing
from loaders.registry import REGISTRY

_MOST_NAMED = 12


class Chosen(NamedTuple):
    """`listed` has no files when the scope was named and the source lacks it."""

    position: int | None
    listed: ListedScope


def choose(selection: Selection, listing: Listing) -> list[Chosen]:
    if selection.scopes is None:
        return [Chosen(None, listed) for scope, listed in listing.scopes.items() if scope in selection.filters]
    chosen = []
    for position, scope in enumerate(selection.scopes):
        covered = [scope] if scope in listing.scopes else [ScopeKey(scope.uf, scope.ano, m) for m in range(1, 13)]
        found = [listing.scopes[each] for each in covered if each in listing.scopes and scope.covers(each)]
        chosen += [Chosen(position, listed) for listed in found or [ListedScope(scope, "final", ())]]
    return chosen


def notices(selection: Selection, listing: Listing, chosen: list[Chosen]) -> Iterator[str]:
    name, filters, parts = selection.dataset.name, selection.filters, selection.dataset.scope_parts
    scopes = {each.listed.scope for each in chosen}
    for file, reason, scope in listing.left_out:
        if reason in NOTABLE and scope in scopes:
            yield f"{name} {scope}: {file.path} is left out: {REASONS[reason]}."
    if outside := [file.name for file in unclaimed(selection.dataset, listing, REGISTRY.values())]:
        yield (
            f"{name}: left out {_some(outside)}: outside its coverage, and in no other dataset. "
            "To take it, pass a copy of the dataset's YAML with a wider `coverage` as --dataset-file."
        )
    twins = [f.name for f, why, scope in listing.left_out if why == "national_twin" and scope and scope in filters]
    if twins and not filters.ufs and selection.scopes is None:
        yield f"{name}: left out {_some(twins)}: a national file {REASONS['national_twin']}."
    if not (selection.required and scopes):
        return
    for part, wanted, flag in (("uf", filters.ufs, "states"), ("mes", filters.months, "months")):
        if wanted and part not in parts:
            yield f"{name} is not published by {flag[:-1]}, so the filter on {flag} does not apply to it."
    axes = {"uf": filters.ufs, "ano": filters.years, "mes": filters.months}
    named = [part for part in parts if axes[part]]
    listed = {tuple(getattr(scope, part) for part in named) for scope in scopes}
    gaps = [" ".join(map(str, each)) for each in product(*(axes[part] for part in named)) if each not in listed]
    if gaps:
        yield f"{name}: the source does not list {_some(gaps)}."


def nothing_matches(selection: Selection, listing: Listing) -> str:
    name = selection.dataset.name
    if not listing.scopes:
        return f"{name}: the source lists none of its files. Check --source."
    years = spans(scope.ano for scope in listing.scopes if scope.ano)
    return f"{name}: no listed file passes the filters. The source has {years}; see `suslake available {name}`."


def _some(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
