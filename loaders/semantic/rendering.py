"""Turns a plan into SQL, through the templates in macros/tabulation/."""

from collections.abc import Collection, Mapping

import jinja2

from loaders.core.places import PROJECT_DIR
from loaders.core.sql import identifier, literal, literals
from loaders.lake.macros import KeptBytecode, Macros
from loaders.semantic.fragments import Fragments
from loaders.semantic.plan import Plan

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(PROJECT_DIR / "macros" / "tabulation"),
    bytecode_cache=KeptBytecode(),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, **context: object) -> str:
    return _TEMPLATES.get_template(f"{template}.sql.jinja").render(context).strip()


def plan_sql(
    macros: Macros, plan: Plan, template: str = "table", kept: Mapping[str, str] | None = None, **more: object
) -> str:
    """The steps that are `kept` are read from those tables."""
    context = {"subject": plan.subject, "options": plan.options, "sql": Fragments(plan)}
    return render(template, macros=macros, plan=plan, kept=kept or {}, **context, **more)


def _texts(values: Collection[str | None]) -> str:
    return ", ".join("null" if each is None else literal(each) for each in values)


_TEMPLATES.globals["render"] = render
_TEMPLATES.filters |= {"identifier": identifier, "literals": literals, "texts": _texts}
