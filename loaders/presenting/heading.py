"""What stands over a table: its title, its filters and its period."""

from collections.abc import Collection

from loaders.core.filters import spans
from loaders.semantic.plan import Plan
from loaders.tabulating.extent import Extent


def title_of(plan: Plan) -> str:
    title = plan.measures[0].title if len(plan.measures) == 1 and plan.subject.is_declared else plan.subject.title
    by = [uncapitalised(each.dimension.title) for each in plan.groupings]
    return title + (f" por {' e '.join(filter(None, [', '.join(by[:-1]), by[-1]]))}" if by else "")


def filter_lines(plan: Plan) -> tuple[str, ...]:
    lines = [f"{each.dimension.title}: {each}" for each in plan.conditions if each.dimension.part != "ano"]
    return (f"Conjunto: {plan.only}", *lines) if plan.only else tuple(lines)


def period_of(extent: Extent) -> str:
    years = extent.years or [each.ano for each in extent.scopes if each.ano]
    return shown_period(years, {each.mes for each in extent.loaded if each.mes})


def shown_period(years: Collection[int], months: Collection[int]) -> str:
    """All twelve months need no naming."""
    return spans(years) + (
        f" ({'meses' if len(months) > 1 else 'mês'} {spans(months)})" if 0 < len(months) < 12 else ""
    )


def uncapitalised(title: str) -> str:
    return title if title[:2].isupper() else title[0].lower() + title[1:]
