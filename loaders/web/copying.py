"""A question as a command and as Python, for someone who wants to repeat it."""

import json
import re
import shlex
from collections.abc import Mapping
from typing import cast

from loaders.core.filters import spans
from loaders.semantic.question import Question


def as_command(question: Question) -> str:
    options = [
        (f"--{name}", value) for name, value in _words(question).items() if name not in ("where", "unclassified")
    ]
    words = ["suslake", "tabulate", question.subject]
    for flag, value in options:
        text = ",".join(value) if isinstance(value, list) else str(value)
        words += [{"--def_file": "--def", "--years": "--year"}.get(flag, flag), text]
    for name, values in _where(question).items():
        words += ["--where", f"{name}={','.join(values)}"]
    return " ".join(map(_quoted, words + ["--unclassified"] * question.unclassified))


def as_python(question: Question) -> str:
    arguments = "".join(
        f"    {name}={value if value is True else json.dumps(value, ensure_ascii=False)},\n"
        for name, value in _words(question).items()
    )
    return f"import loaders as sus\n\ntabela = sus.tabulate(\n    {json.dumps(question.subject)},\n{arguments})"


def _words(question: Question) -> dict[str, object]:
    words = {
        "def_file": question.def_file and str(question.def_file),
        "rows": list(question.rows),
        "columns": next(iter(question.columns), None),
        "measures": list(question.measures),
        "ufs": list(question.filters.ufs),
        "years": spans(question.filters.years),
        "where": _where(question),
        "suppress": question.suppress,
        "unclassified": question.unclassified,
    }
    return {name: value for name, value in words.items() if value}


def _where(question: Question) -> dict[str, list[str]]:
    conditions = cast("list[Mapping[str, list[str]]]", question.where)
    return {name: values for each in conditions for name, values in each.items()}


def _quoted(word: str) -> str:
    """Double quotes work in every shell, but for the few characters that some of them read inside."""
    if re.fullmatch(r"[\w.-]+", word, re.ASCII):
        return word
    return shlex.quote(word) if re.search(r'[$`"]|!(?!=)', word) else f'"{word}"'
