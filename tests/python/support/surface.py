"""What a version of suslake offers, as a set of lines. A later version must keep those that its manual shows."""

import argparse
import dataclasses
import importlib
import inspect
import re
from pathlib import Path

import yaml

import loaders
from loaders import cli

DOCUMENTED = {
    "loaders": loaders.__all__,
    "loaders.synthetic.bundles": ["Shape", "synthetic_bundle"],
    "loaders.lake.dbt_plugin": ["Plugin"],
}


def surface():
    return {*python_names(), *commands(), *macros(), *datasets()}


def promised(checkout):
    """The lines of the surface whose names the checkout's manual shows as code."""
    pages = [code_words(path) for path in (checkout / "README.md", *checkout.glob("docs/*.md"))]
    return {line for line in surface() if is_shown(line, pages)}


def code_words(page):
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", page.read_text(encoding="utf-8"), re.S))
    patterns = (r"\w+", r"[\w-]+", r"\w+\(", r"\.\w+", r"loaders(?:\.\w+)+")
    return {word for pattern in patterns for word in re.findall(pattern, code)}


def is_shown(line, pages):
    kind, *words = line.partition(" is ")[0].split()
    if kind == "python":
        return is_python_shown(*words[0].removesuffix(")").split("("), pages=pages)
    if kind == "macro":
        return any({*re.findall(r"\w+", words[0].removeprefix("test_"))} <= page for page in pages)
    names = words[0].split(".") if kind == "column" else words
    return all(any(name in page for page in pages) for name in names)


def is_python_shown(path, *argument, pages):
    module = max((each for each in DOCUMENTED if path.startswith(f"{each}.")), key=len)
    owner, _, member = path.removeprefix(f"{module}.").partition(".")
    # The manual may show a class only by an instance, as in `bundle.search(text)`.
    owners = {owner, owner.lower()} if member else {owner}
    is_method = inspect.isroutine(getattr(getattr(importlib.import_module(module), owner), member, None))
    spellings = {f".{member}", f"{member}("} if is_method else {member or owner}
    # An argument's name is often a common word, so it counts only on a page that has its function.
    return (
        any(module in page for page in pages)
        and any(owners & page for page in pages)
        and any(spellings & page and {*argument} <= page for page in pages)
    )


def python_names():
    for module, names in DOCUMENTED.items():
        for name in names:
            value, title = getattr(importlib.import_module(module), name), f"python {module}.{name}"
            yield from arguments(title, value)
            if inspect.isclass(value):
                yield from (f"{title} is a {base.__name__}" for base in value.__mro__[1:-1] if is_error(value))
                fields = [field.name for field in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
                for member in {*dir(value), *fields}:
                    if not member.startswith("_") and not hasattr(Exception, member):
                        yield from arguments(f"{title}.{member}", getattr(value, member, None))


def is_error(value):
    return issubclass(value, BaseException)


def arguments(title, value):
    yield title
    if inspect.isfunction(value) or inspect.ismethod(value) or inspect.isclass(value) and not is_error(value):
        for position, each in enumerate(inspect.signature(value).parameters.values()):
            yield f"{title}({each.name})"
            if each.kind is each.POSITIONAL_OR_KEYWORD:
                yield f"{title}({each.name}) is argument {position}"
            if each.default is not each.empty:
                yield f"{title}({each.name}) is optional"


def commands():
    for name, (module, _) in cli.COMMANDS.items():
        parser = argparse.ArgumentParser()
        getattr(importlib.import_module(f"loaders.cli.{module}"), f"add_{name}")(parser)
        yield from flags(f"command {name}", parser)


def flags(title, parser):
    yield title
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, child in action.choices.items():
                yield from flags(f"{title} {name}", child)
        for flag in action.option_strings:
            yield f"{title} {flag}"
            yield from (f"{title} {flag} {choice}" for choice in action.choices or ())


def macros():
    folder = Path(loaders.__file__).parents[1] / "macros"
    documented = {
        macro["name"]
        for path in folder.rglob("*.yml")
        for macro in yaml.safe_load(path.read_text(encoding="utf-8"))["macros"]
    }
    code = "".join(path.read_text(encoding="utf-8") for path in folder.rglob("*.sql"))
    yield from (f"macro {name}" for name in documented)
    for kind, name, listed in re.findall(r"\{%-? (macro|test) (\w+)\((.*?)\) -?%\}", code, re.S):
        if (name := f"test_{name}" if kind == "test" else name) in documented:
            for position, argument in enumerate(re.findall(r"(?:^|,)\s*(\w+)", listed)):
                yield f"macro {name}({argument}) is argument {position}"


def datasets():
    for name, dataset in loaders.REGISTRY.items():
        yield f"dataset {name} is parsed as {dataset.load_dictionary().parser_version}"
        for column in dataset.load_dictionary().columns:
            yield f"column {name}.{column.name}"
            if column.meta.get("codes") or column.meta.get("labels"):
                yield f"column {name}.{column.name}_rotulo"
