"""`--labels`: the tables that name the codes of the lake's datasets."""

from collections.abc import Iterable, Sequence

from loaders.core.errors import UsageError
from loaders.importing.request import Selection
from loaders.lake.reader import LakeReader
from loaders.registry import REGISTRY, Dataset
from loaders.registry.naming import Definition, lacking_tables, namings
from loaders.staging.packages import Staging


def label_selections(lake: LakeReader, named: Sequence[Dataset]) -> list[Selection]:
    """For the `named` datasets, or else for all that the lake holds or has staged."""
    definitions = [dataset.definition() for dataset in named] or _definitions(lake)
    if not definitions:
        raise UsageError("The lake has no datasets yet. Name one too, as in: suslake import sim_obitos --labels")
    return selections_to_name(definitions)


def selections_to_name(definitions: Iterable[Definition]) -> list[Selection]:
    found = list(dict.fromkeys(naming for definition in definitions for naming in namings(definition)))
    wanted = sorted({name for naming in found for name in naming.wanted if name in REGISTRY})
    return [Selection(REGISTRY[name], required=False, is_label=True) for name in wanted] + [
        Selection(REGISTRY[naming.substitute], required=False, instead_of=naming.wanted)
        for naming in found
        if naming.substitute
    ]


def advise_on_labels(lake: LakeReader, definitions: Sequence[Definition], coming: Iterable[str]) -> str | None:
    held = {*held_datasets(lake), *coming}
    unnamed = [each["name"] for each in definitions if lacking_tables([each], held)]
    if not unnamed:
        return None
    return (
        f"To name the codes of {unnamed[0] if len(unnamed) == 1 else 'these datasets'}, "
        f"the lake lacks {', '.join(lacking_tables(definitions, held))}. Run: suslake import --labels"
    )


def held_datasets(lake: LakeReader) -> set[str]:
    """Those with rows in the lake, or on their way to it."""
    staging = Staging(lake.places)
    published = lake.macros.published()
    return {*published, *(name for name in staging.datasets() if staging.package_ids(name))}


def _definitions(lake: LakeReader) -> list[Definition]:
    """A lake may have recorded an earlier version's dictionary, which names other tables."""
    return [
        lake.macros.given_definition(name, REGISTRY[name].definition() if name in REGISTRY else None)
        for name in sorted(held_datasets(lake))
    ]
