"""A kind of report: a list of saved questions in YAML, and perhaps a template. docs/reports.md explains the keys."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from loaders.core.errors import Refusal
from loaders.core.nearest import did_you_mean
from loaders.registry.validation import Entry, at, validated
from loaders.registry.yaml_file import Node, read_yaml
from loaders.semantic.question import plain_name, quoted

SHIPPED = Path(__file__).parent
Names = Annotated[tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
Offset = Annotated[int, Field(ge=-50, le=0)]
Show = Literal[
    "table",
    "chart",
    "figure",
    "leading",
    "series",
    "map",
    "latest",
    "indicators",
    "weeks",
    "control",
    "alerts",
    "absent",
]

# The keys that the other kinds of block would ignore.
_ONLY_FOR = {
    "years": "table chart leading map",
    "rows": "table chart leading map latest weeks control alerts",
    "columns": "table chart",
    "summary": "leading series weeks",
    "set": "indicators",
}


class BlockKeys(Entry):
    show: Show = "table"
    title: str = ""
    subject: str | None = None
    rows: Names = ()
    columns: Names = ()
    measures: Names = ()
    where: dict[str, Any] = Field(default_factory=dict)
    year: str = "ano"
    years: tuple[Offset, Offset] = (0, 0)
    place: str | None = None
    whole_state: bool = False
    intervals: bool = True
    notes: bool = True
    summary: bool = False
    set: str | None = None
    reason: str = ""


class SectionKeys(Entry):
    """Its `subject`, `measures`, `year` and `where` hold for each block that gives none."""

    name: Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")]
    title: str = ""
    about: str = ""
    subject: str | None = None
    measures: Names = ()
    where: dict[str, Any] = Field(default_factory=dict)
    year: str = "ano"
    blocks: Annotated[tuple[BlockKeys, ...], Field(min_length=1, max_length=100)]


class KindKeys(Entry):
    title: str
    about: str = ""
    one_year: bool = False
    names_lacking: bool = True
    quality: bool = False
    template: str | None = None
    sections: Annotated[tuple[SectionKeys, ...], Field(min_length=1, max_length=50)]


@dataclass(frozen=True)
class Saved:
    """A block, with what its section gives it, and its place in the file."""

    keys: BlockKeys
    section: str
    node: Node


@dataclass(frozen=True)
class Kind:
    name: str
    folder: Path
    keys: KindKeys
    blocks: tuple[Saved, ...]


def kind_files() -> dict[str, Path]:
    """Ours, and those in `reports/` of the user's project or working folder."""
    own = Path(os.environ.get("DBT_PROJECT_DIR") or ".") / "reports"
    shipped = {name: SHIPPED / f"{name}.yml" for name in ("boletim", "perfil", "gestao", "semanal")}
    return shipped | {path.stem: path for path in sorted(own.glob("*.y*ml"))}


def load_kind(typed: str | Path) -> Kind:
    files = kind_files()
    by_name = {plain_name(name): path for name, path in files.items()}
    path = Path(typed).expanduser() if str(typed).endswith((".yml", ".yaml")) else by_name.get(plain_name(str(typed)))
    if not (path and path.is_file()):
        raise Refusal(
            f"There is no kind of report {quoted(str(typed))}.{did_you_mean(str(typed), files)} "
            f"Use {', '.join(files)}, or a YAML file.",
            "Esse tipo de relatório não existe. Escolha um da lista.",
        )
    root = read_yaml(path)
    keys = validated(root, KindKeys)
    if keys.template and not (path.parent / keys.template).is_file():
        raise at(root, "template").error(f"there is no file {keys.template} beside this one.")
    blocks = []
    for number, section in enumerate(keys.sections):
        if section.name in (each.name for each in keys.sections[:number]):
            raise at(root, "sections", number).error(f"another section is named {section.name}. Rename one.")
        for position, own in enumerate(section.blocks):
            node = at(root, "sections", number, "blocks", position)
            inherited = {key: getattr(section, key) for key in {"subject", "measures", "year"} - own.model_fields_set}
            block = own.model_copy(update=inherited | {"where": section.where | own.where})
            _check(block, node)
            blocks.append(Saved(block, section.name, node))
    return Kind(path.stem, path.parent, keys, tuple(blocks))


def _check(block: BlockKeys, node: Node) -> None:
    needed = {"absent": ("title", "reason"), "indicators": ()}.get(block.show, ("subject",))
    needed += ("rows",) * (block.show in ("chart", "leading", "latest", "weeks", "control", "alerts"))
    if missing := [key for key in needed if not getattr(block, key)]:
        raise node.error(f"{missing[0]!r} is missing. A block that shows {block.show} needs it.")
    for key, shows in _ONLY_FOR.items():
        if getattr(block, key) != BlockKeys.model_fields[key].default and block.show not in shows.split():
            raise at(node, key).error(f"a block that shows {block.show} takes no {key!r}. It is for: {shows}.")
    if block.years[0] > block.years[1]:
        raise at(node, "years").error("the years run backwards. Write them as [-4, -1].")
