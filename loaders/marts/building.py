"""The statements that make the seeds, the formulas and the views, as `dbt build` would."""

from collections.abc import Callable, Collection, Iterator
from graphlib import TopologicalSorter

import yaml

from loaders.core.errors import SuslakeError
from loaders.core.memory import Memory
from loaders.core.places import PROJECT_DIR
from loaders.core.sql import literal
from loaders.lake.macros import Macros, relation_of, shipped_models
from loaders.lake.writer import Lake
from loaders.marts.edition import view_models
from loaders.marts.from_python import answer_in_process
from loaders.registry import REGISTRY
from loaders.registry.dictionary import event_of
from loaders.semantic.feeders import Definition

# Python plans most of a model's SQL, and so its `ref`s do not tell all that it reads.
_ORDER = ("reference", "subjects", "indicators")


def build_marts(lake: Lake, names: Collection[str]) -> None:
    macros = lake.macros
    for definition in todays_definitions(macros):
        macros.refresh_dataset(definition)
    macros.ensure_dataset_list()
    make_views(
        macros, names, lambda script: macros.retrying(macros.attempt, [macros.transaction(script, "Build the marts")])
    )


def todays_definitions(macros: Macros) -> Iterator[Definition]:
    """Those of the lake's datasets that feed a subject. An earlier version may have described them otherwise."""
    for name in macros.scalars("select dataset from manifest.datasets"):
        shipped = REGISTRY[name].definition() if name in REGISTRY else None
        definition = macros.given_definition(name, shipped)
        # An earlier version recorded definitions without the event of their shared block.
        if event := event_of(definition["row"]):
            yield definition | {"row": definition["row"] | {"event": event}}


def make_views(macros: Macros, names: Collection[str], attempt: Callable[[str], str | None]) -> None:
    """`attempt` runs a script, and gives its error. A user's view that fails holds back only the questions on it."""
    answer_in_process(macros).memory = Memory()
    if shipped := [name for name in names if name in shipped_models()]:
        schemas = (f"create schema if not exists lake.{each}" for each in ("reference", "intermediate", "marts"))
        script = [*schemas, *_seeds(macros), macros.formula_statements(), *_views(macros, shipped)]
        if error := attempt(";\n".join(script)):
            raise SuslakeError(f"Could not build the marts: {error}")
    for name in (name for name in names if name not in shipped):
        try:
            error = attempt("".join(_views(macros, [name])))
        except SuslakeError as refused:
            macros.unbuilt[name] = str(refused)
            continue
        if error:
            cause = error.partition("\n")[0]
            advice = " If it reads a model of your own, run: suslake dbt build" * cause.startswith("Catalog Error")
            macros.unbuilt[name] = f"Could not build {view_models()[name]}: {cause}{advice}"
    macros.memory = None


def _seeds(macros: Macros) -> Iterator[str]:
    for seed in yaml.safe_load((PROJECT_DIR / "seeds" / "_seeds.yml").read_bytes())["seeds"]:
        types = seed.get("config", {}).get("column_types")
        options = "auto_type_candidates = ['integer', 'varchar']" + (f", types = {types}" if types else "")
        path = macros.exact_path(literal(shipped_models()[seed["name"]]))
        rows = f"read_csv({path}, header = true, hive_partitioning = false, {options})"
        yield f"create or replace table {relation_of(seed['name'])} as from {rows}"


def _views(macros: Macros, names: Collection[str]) -> Iterator[str]:
    models, sql = view_models(), {}
    reads: dict[str, set[str]] = {name: set() for name in names}
    for name in names:
        sql[name] = macros.render_model(models[name], reads[name].add)
    order = [name for name in TopologicalSorter(reads).static_order() if name in sql]
    for name in sorted(order, key=lambda name: (_rank(name), not name.startswith("int_"))):
        yield macros.stamped_view(relation_of(name), sql[name], macros.view_stamp(name, sql[name]))


def _rank(name: str) -> int:
    path = shipped_models().get(name)
    return _ORDER.index(path.relative_to(PROJECT_DIR).parts[1]) if path else len(_ORDER)
