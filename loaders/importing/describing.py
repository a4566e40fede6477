"""Which definitions a run hands to publication. The macro `given_definition` decides which one holds."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from loaders.lake.reader import LakeReader
from loaders.registry import Dataset


@dataclass(frozen=True)
class Description:
    """`changed` says that the lake's views were made from another definition. Mending that needs no download."""

    definition: dict[str, Any]
    changed: bool
    notice: str | None = None


def describe(lake: LakeReader, datasets: Iterable[Dataset], reset: bool) -> dict[str, Description]:
    return {dataset.name: _describe(lake, dataset, reset) for dataset in datasets}


def _describe(lake: LakeReader, dataset: Dataset, reset: bool) -> Description:
    definition, notice = json.loads(json.dumps(dataset.definition())), None
    recorded = lake.macros.recorded_definition(dataset.name)
    if "replaces_catalogue" not in definition and (own := lake.macros.replacing_definition(dataset.name)):
        if reset:
            return Description(definition | {"replaces_catalogue": False}, changed=True)
        definition = own
        notice = (
            f"{dataset.name} keeps the dictionary that --dataset-file gave it. "
            "Add --reset-dictionary to go back to the catalogue's."
        )
    return Description(definition, recorded not in (None, definition), notice)
