"""The results as Markdown."""

from collections.abc import Iterable, Iterator, Sequence

from benchmarks.peer_setup import PEER
from benchmarks.results import CaseResult, Results

_SIZES = ("memory_bytes", "temporary_bytes", "lake_bytes")


def markdown(results: Results) -> str:
    cases = results.cases
    ran_peer = any(PEER in case.runs for case in cases)
    facts = "; ".join(f"{key}: {value}" for key, value in results.environment.items() if key != PEER or ran_peer)
    times = ("Runs", "Seconds", "Range", f"Times as fast as {PEER}", "CPU seconds")
    sizes = ("Peak memory, MB", "Peak temporary disk, MB", "Lake, MB")
    sections = [
        _table(
            ("Workload", "Side", *times, *sizes),
            (_figures(c, side) for c in cases for side in sorted(c.runs)),
        ),
        _table(("Ten times the", "Side", "Time per row", "Without start-up", "Peak memory"), _growth(cases)),
        _table(
            ("Workload", "Corpus", "Files", "MB", "Rows", "Scopes before", "SHA-256"),
            (_corpus(case) for case in cases if case.sha256),
        ),
        f"Medians of whole processes. {facts[0].upper()}{facts[1:]}.",
    ]
    return "\n\n".join(section for section in sections if section)


def _figures(case: CaseResult, side: str) -> list[str]:
    seconds, middle = [run.seconds for run in case.runs[side]], case.median(side, "seconds")
    compared = side != PEER and PEER in case.runs
    return [
        case.name,
        f"{side} (earlier run)" if side in case.reused else side,
        str(len(seconds)),
        f"{middle:.2f}",
        f"{min(seconds):.2f} to {max(seconds):.2f}",
        f"{case.median(PEER, 'seconds') / middle:.2f}" if compared else "",
        f"{case.median(side, 'cpu_seconds'):.1f}",
        *(f"{case.median(side, size) / 1e6:,.0f}" for size in _SIZES),
    ]


def _growth(cases: Sequence[CaseResult]) -> Iterator[list[str]]:
    named = {case.name: case for case in cases}
    for what in ("rows", "scopes"):
        idle, small, large = (named.get(f"scale-{what} {size}") for size in ("start-up", "x1", "x10"))
        if small and large:
            for side in small.runs:
                yield [
                    what,
                    side,
                    _change(_per_row(small, side), _per_row(large, side)),
                    _change(_per_row(small, side, idle), _per_row(large, side, idle)) if idle else "",
                    _change(small.median(side, "memory_bytes"), large.median(side, "memory_bytes")),
                ]


def _per_row(case: CaseResult, side: str, idle: CaseResult | None = None) -> float:
    return (case.median(side, "seconds") - (idle.median(side, "seconds") if idle else 0)) / case.rows


def _change(before: float, after: float) -> str:
    return f"{after / before - 1:+.0%}" if min(before, after) > 0 else "too small to tell"


def _corpus(case: CaseResult) -> list[str]:
    amounts = (f"{case.files:,}", f"{case.bytes / 1e6:,.1f}", f"{case.rows:,}", f"{case.scopes_before:,}")
    return [case.name, f"`{case.dataset}`, {case.origin}", *amounts, f"`{case.sha256[:12]}`"]


def _table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([f"| {' | '.join(heading)} |", "|---" * len(heading) + "|", *lines]) if lines else ""
