"""Suggests what someone may have meant by a name that does not exist."""

import difflib
from collections.abc import Iterable

from loaders.core.text import folded

_LONGEST = 80
_SURELY_A_SLIP = 0.8


def nearest(typed: str, names: Iterable[str], *, most: int = 3, cutoff: float = 0.6) -> list[str]:
    """The likely slips come first, then the names that contain the text, and then those that only resemble it.

    A `cutoff` of 0.8 or more gives the slips alone, for a place where unknown names are allowed.
    """
    by_folded = {folded(name): name for name in names}
    wanted = folded(typed[:_LONGEST])
    containing = [name for name in by_folded if wanted and wanted in name and cutoff < _SURELY_A_SLIP]
    containing.sort(key=lambda name: (not name.startswith(wanted), len(name)))
    found = difflib.get_close_matches(wanted, by_folded, most, max(cutoff, _SURELY_A_SLIP)) + containing
    found = found or difflib.get_close_matches(wanted, by_folded, most, cutoff)
    return [by_folded[name] for name in dict.fromkeys(found)][:most]


def did_you_mean(typed: str, names: Iterable[str], *, most: int = 3) -> str:
    """A sentence to add to an error, with its leading space. It is empty if no name is near."""
    found = nearest(typed, names, most=most)
    return f" Did you mean {' or '.join(found)}?" if found else ""
