"""Writes docs/datasets.md from the registry."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from loaders.registry import Dataset

_INTRODUCTION = """\
# Datasets

<!-- Generated from models/datasets by `make docs`. Edit the YAML, not this page. -->

{count} datasets. `suslake datasets NAME` shows one's columns, and `suslake available NAME` its files.
To add one, see [your own datasets](own-datasets.md).

Each dictionary says what it rests on. Descriptions, and the choice of types and code lists, are model-labelled
from those sources: check a code against the official document before you publish a result that turns on it.
A column that a file has and its dictionary lacks is still imported, as text.

| Rests on | Datasets | Meaning |
|---|---|---|
| `real_files` | {real_files} | Real headers, and the official layout where there is one |
| `published_layout` | {published_layout} | An official layout, with no real file to check it against |
| `common_fields` | {common_fields} | Only the fields common to its system |

**Personal data.** Some public files hold columns that identify people: CPF, CNS, names, registry numbers. The
dictionaries mark those that are known with `personal: true`, and the last column below names them. The lake
stores them as published, and `export` leaves them out unless asked. A record without them can still point to
a person in a small town, and a dataset with no real file behind its dictionary may have unmarked ones.
"""


def period(dataset: Dataset) -> str:
    first, last = dataset.coverage
    return "" if first is None else f"{first} to {last}" if last else f"since {first}"


def catalogue_page(datasets: Sequence[Dataset]) -> str:
    bases = Counter(dataset.load_dictionary().meta.get("basis") for dataset in datasets)
    counts = {basis: bases[basis] for basis in ("real_files", "published_layout", "common_fields")}
    lines = [_INTRODUCTION.format(count=len(datasets), **counts)]
    for system, members in groupby(datasets, key=lambda dataset: dataset.name.split("_")[0]):
        lines += [
            f"## {system.upper()}\n",
            "| Dataset | Holds | Files | Coverage | Columns | Rests on | Personal columns |",
            "|---|---|---|---|---|---|---|",
            *map(_row, members),
            "",
        ]
    return "\n".join(lines)


def _row(dataset: Dataset) -> str:
    dictionary = dataset.load_dictionary()
    cells = (
        f"`{dataset.name}`",
        " ".join(dictionary.description.split()).replace("|", "\\|"),
        f"`{dataset.prefix}`, {dataset.cadence}, {'by state' if dataset.geography == 'uf' else 'national'}",
        period(dataset),
        len(dictionary.columns),
        dictionary.meta.get("basis", ""),
        ", ".join(column.name for column in dictionary.columns if column.personal),
    )
    return f"| {' | '.join(map(str, cells))} |"
