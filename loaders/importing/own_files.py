"""`--like`: files of any name as one dataset of the user's own."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from loaders.core.errors import UsageError
from loaders.formats.code_pages import trusted_encoding
from loaders.formats.header import Field
from loaders.formats.local_table import open_table
from loaders.lake.reader import LakeReader
from loaders.listing.resemblance import resemblance
from loaders.registry import REGISTRY, Dataset, normal_name, resolve
from loaders.registry.like import definition_like
from loaders.registry.subject_files import subject_files
from loaders.registry.writing import dataset_from


def own_dataset(
    lake: LakeReader, files: Sequence[Path], name: str, like: Dataset | None, covers: Sequence[str]
) -> Dataset:
    """What an earlier export under this name was like, covered and had as personal still holds."""
    name = normal_name(name)
    if name in REGISTRY or name in subject_files():
        raise UsageError(f"{name} is one of suslake's own names. Choose another --name, as meu_{name}.")
    earlier = lake.macros.recorded_definition(name) or lake.macros.staged_definition(name) or {"row": {}, "columns": []}
    model = _model(lake, name, like, earlier)
    fields = {column["name"] for column in earlier["columns"] if column.get("personal")}
    for file in files:
        fields |= {field.name for field in _fitting_fields(file, model)}
    definition = definition_like(model, name, fields, _covers(covers, earlier["row"].get("covers", ())))
    # Before the definition is written, so that the message is about --name and not about a file.
    Dataset(name=name, prefix="x", ftp_dir="/", cadence="static")
    return dataset_from(definition, lake.places.cache / "dictionaries")


def shared_declaration(files: Sequence[Path]) -> str | None:
    """The encoding that the DBFs declare."""
    declared: dict[str | None, str] = {}
    for file in files:
        with open_table(file) as table:
            declared[trusted_encoding(table)] = file.name
    if len(declared) > 1:
        said = " and ".join(f"{file} declares {encoding or 'no code page'}" for encoding, file in declared.items())
        raise UsageError(f"{said}. Name the encoding of them all with --encoding, or add each with --policy append.")
    return next(iter(declared))


def _covers(given: Sequence[str], earlier: Sequence[str]) -> list[str]:
    """Places and years are each kept until others are named."""
    kinds = {len(each) == 4 for each in given}
    return sorted({*given, *(each for each in earlier if (len(each) == 4) not in kinds)})


def _model(lake: LakeReader, name: str, like: Dataset | None, earlier: dict[str, Any]) -> Dataset:
    was_like = earlier["row"].get("like")
    is_held = any(row["active"] for row in lake.publications(name))
    if like and like.name != was_like and is_held:
        what = f"like {was_like}" if was_like else "that a YAML describes"
        raise UsageError(f"The lake has a dataset {name} {what}. Choose another --name.")
    if not (like or was_like):
        raise UsageError(f"Say which dataset's layout {name} has, as --like sim_obitos.")
    model = like or resolve(was_like)
    if model.load_dictionary().reader != "dbf":
        raise UsageError(f"{model.name} is read from an archive. --like takes a dataset of DBC or DBF files.")
    return model


def _fitting_fields(file: Path, model: Dataset) -> tuple[Field, ...]:
    with open_table(file) as table:
        fields = table.header.fields
    names, dictionary = [field.name for field in fields], model.load_dictionary()
    lacking = [column for column in dictionary.identity.columns if column not in names]
    if lacking or not any(column.name in names for column in dictionary.columns):
        raise UsageError(
            f"{file.name} is not like {model.name}: it lacks {', '.join(lacking) or 'all of its columns'}. "
            + str(resemblance(file) or "Export it again with them, or see `suslake datasets scaffold`.")
        )
    return fields
