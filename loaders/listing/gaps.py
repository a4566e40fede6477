"""What is missing from a listing, judged by what it does hold."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import product

from loaders.core.filters import spans
from loaders.core.scope import UF_CODES, ScopeKey


def gaps(scopes: Collection[ScopeKey]) -> list[ScopeKey]:
    """Between the first and last listed period, the scopes absent for a state that is listed at all."""
    periods = {(scope.ano, scope.mes or 0) for scope in scopes if scope.ano}
    if not periods:
        return []
    first, last = min(periods), max(periods)
    states = sorted({scope.uf or "" for scope in scopes} & {"", *UF_CODES})
    months = range(1, 13) if first[1] else [0]
    expected = (
        ScopeKey(uf or None, year, month or None)
        for year, month, uf in product(range(first[0], last[0] + 1), months, states)
        if first <= (year, month) <= last
    )
    return [scope for scope in expected if scope not in scopes]


def describe_gaps(missing: Iterable[ScopeKey]) -> str:
    """One year's gaps, as `AP, RR (months 3-4)`."""
    months: dict[str, list[int]] = defaultdict(list)
    for scope in missing:
        months[scope.uf or "all"] += [scope.mes] if scope.mes else []
    states: dict[str, list[str]] = defaultdict(list)
    for uf, absent in sorted(months.items()):
        states[f" (months {spans(absent)})" if 0 < len(absent) < 12 else ""].append(uf)
    return "; ".join(", ".join(ufs) + which for which, ufs in states.items())
