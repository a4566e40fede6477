"""The catalogue: ready-made `Dataset` values, read from the dbt project's YAML when first asked for."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from loaders.core.errors import UsageError
from loaders.core.nearest import did_you_mean
from loaders.registry.dataset import Dataset
from loaders.registry.dictionary import read_dictionaries, shipped_files

__all__ = ["REGISTRY", "Dataset", "normal_name", "read_dataset_file", "resolve", "unknown_dataset"]


class _Registry(Mapping[str, Dataset]):
    def __getitem__(self, name: str) -> Dataset:
        if name not in self:
            raise KeyError(name)
        return Dataset.from_dictionary(read_dictionaries(shipped_files()[name])[0])

    def __contains__(self, name: object) -> bool:
        return name in shipped_files() and not str(name).startswith("_")

    def __iter__(self) -> Iterator[str]:
        return (name for name in shipped_files() if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


REGISTRY: Mapping[str, Dataset] = _Registry()


def read_dataset_file(path: str | Path) -> list[Dataset]:
    """The datasets that a YAML of your own describes."""
    dictionaries = read_dictionaries(Path(path).expanduser().resolve())
    return [Dataset.from_dictionary(dictionary) for dictionary in dictionaries]


def normal_name(typed: str | Dataset) -> str:
    return typed.name if isinstance(typed, Dataset) else str(typed).strip().lower().replace("-", "_")


def resolve(dataset: str | Dataset, own: Iterable[Dataset] = ()) -> Dataset:
    """A dataset by name, looking among `own` before the catalogue."""
    if isinstance(dataset, Dataset):
        return dataset
    name = normal_name(dataset)
    own_by_name = {each.name: each for each in own}
    if name in own_by_name:
        return own_by_name[name]
    if name not in REGISTRY:
        raise unknown_dataset(name, [*own_by_name, *REGISTRY])
    return REGISTRY[name]


def unknown_dataset(name: str, known: Iterable[str]) -> UsageError:
    return UsageError(f"Unknown dataset {name!r}.{did_you_mean(name, known)} `suslake datasets` lists them all.")
