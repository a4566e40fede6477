"""What a file must hold to be the dataset and scope that its name claims."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Identity:
    """`columns` must exist. Each of `rows` is a column and the pattern that most of its values must fit.

    A pattern is text with `*` (anything), `?` (one character), `|` between alternatives, and the
    scope's {UF} (letters or IBGE code), {YYYY}, {YY}, {MM} and {M} (no leading zero).
    """

    columns: tuple[str, ...] = ()
    rows: tuple[tuple[str, str], ...] = ()
