"""Labels as people type them: in any case, without accents, and in lists although a label may hold commas."""

from collections.abc import Collection, Iterable

from loaders.core.nearest import nearest
from loaders.core.text import folded


def split_labels(text: str, known: Collection[str]) -> list[str]:
    """Cut at the commas that leave the least unknown, in the fewest labels. `known` holds folded labels."""
    pieces = text.split(",")
    longest = 1 + max((label.count(",") for label in known), default=0)
    # For each start: the unknown pieces and the labels from there on, and where the first of them ends.
    best = {len(pieces): (0, 0, 0)}
    for start in reversed(range(len(pieces))):
        readings = []
        for end in range(min(start + longest, len(pieces)), start, -1):
            is_known = folded(",".join(pieces[start:end])) in known
            if is_known or end == start + 1:
                readings.append((best[end][0] + (not is_known), best[end][1] + 1, end))
        best[start] = min(readings, key=lambda reading: reading[:2])
    labels, start = [], 0
    while start < len(pieces):
        labels.append(",".join(pieces[start : best[start][2]]).strip())
        start = best[start][2]
    return [label for label in labels if label]


def nearest_labels(typed: str, labels: Iterable[str]) -> str:
    """A sentence with the labels most like `typed`, or nothing if there are no labels."""
    close = nearest(typed, labels, most=5, cutoff=0)
    return f" The nearest are {listed(close)}." if close else ""


def listed(labels: Iterable[str], most: int = 8) -> str:
    every = list(labels)
    return ", ".join(map(repr, every[:most])) + (f" and {len(every) - most:,} more" if every[most:] else "")
