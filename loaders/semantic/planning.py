"""From a question's words to its plan. No later step reads the lake's lists, or refuses."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache

from loaders.core.errors import Refusal, UsageError
from loaders.core.filters import spans
from loaders.core.sql import literals
from loaders.lake.macros import Macros
from loaders.semantic import grid
from loaders.semantic.causes import require_some_cause
from loaders.semantic.checking import check_own_subject
from loaders.semantic.choosing import Choice, choose_datasets
from loaders.semantic.conditions import Condition
from loaders.semantic.dating import plan_dates, within_years
from loaders.semantic.feeders import FILLED, Feeder
from loaders.semantic.lists import listed_codes
from loaders.semantic.plan import Asked, Calendar, Files, Grouping, Options, Plan
from loaders.semantic.prices import in_prices, priced_measures
from loaders.semantic.question import GROUP, Question
from loaders.semantic.reading import days_of, reading_of
from loaders.semantic.subject import OLDEST_AGE, Subject
from loaders.semantic.terms import TermPlanner, key_for
from loaders.semantic.versions import kept_apart, unpooled, with_one_version
from loaders.semantic.words import Axis, Words, read_words

_CUTS = re.compile(rf"\s*{GROUP}(\s*[,;:]\s*{GROUP}){{0,199}}\s*")


def plan_question(macros: Macros, question: Question, options: Options | None = None) -> Plan:
    return plan_words(macros, read_words(macros, question), options or Options())


def plan_words(macros: Macros, words: Words, options: Options) -> Plan:
    words = with_one_version(macros, words)
    if words.prices:
        words = replace(words, measures=priced_measures(macros, words, words.prices))
    subject = words.subject
    _refuse_repeated_names(words)
    for each in words.subjects:
        check_own_subject(macros, each)
    choice = choose_datasets(macros, words, options)
    keys = set[str]()
    groupings = [_grouping(axis, key_for("by", axis.dimension.name, keys)) for axis in words.axes]
    if words.indicator:
        require_some_cause(macros, words.indicator, choice.conditions)
        groupings = [_clipped(each, choice.conditions) for each in groupings]
    groupings = [_of_asked_years(each, choice.conditions) for each in groupings]
    held_years = cache(lambda: _held_years(macros, choice, options))
    _require_census_years(words, choice.conditions, held_years)
    _refuse_unknown_among_known(words, choice.conditions)
    conditions = within_years(words.year, choice.conditions, held_years)
    groupings, conditions, calendar = plan_dates(subject, groupings, conditions, choice.feeders, held_years)
    choice = replace(choice, conditions=conditions)
    asked = _asked(subject, groupings, conditions, choice.named_series, calendar)
    planner = TermPlanner(macros, subject, groupings, choice, options, asked.years)
    terms = tuple(term for measure in words.measures for term in planner.terms_of(measure))
    if any(each.basis.is_stock for each in terms) and (
        own := [each.name for each in words.dimensions if each.repeats_period]
    ):
        raise Refusal(
            f"{own[0]} is the file's period, and a table of a stock chooses its month by ano and mes. Use those.",
            f"{own[0]} é o período do arquivo. Use Ano e Mês, pelos quais se escolhe o retrato.",
        )
    closed = {each.age for term in terms for each in term.basis.related if each.age}
    closed |= {each.name for each in words.dimensions if each.is_closed}
    groupings = [_labelled(macros, _closed(each, closed), choice.feeders) for each in groupings]
    _refuse_split_oldest(conditions, closed)
    sources = planner.sources(groupings)
    filtered = (each.dimension.needs for each in conditions if each.is_negated or not each.unknown)
    filter_needs = planner.needs([*options.needs, *filtered, *[FILLED] * bool(subject.one_of)])
    extent_keys = grid.extent_keys(subject, groupings, planner.needs, calendar, by_town=bool(choice.own_files))
    days = days_of(macros, subject, choice.source, choice.datasets, is_lasting=options.is_lasting)
    columns = _columns(subject, groupings, options, planner, choice) | ({calendar.clock.column} if calendar else set())
    reading = reading_of(macros, subject, choice.source, columns)
    reading = in_prices(subject, reading, words.prices) if words.prices else reading
    apart = unpooled(subject, choice.feeders)
    if options.both_where:
        # The ages in SQL cannot be checked, so to it everyone past the population's oldest age has that age.
        ages = {name: f"if({value} > {OLDEST_AGE}, {OLDEST_AGE}, {value})" for name, value in reading.columns.items()}
        reading = replace(reading, columns={**reading.columns, **{name: ages[name] for name in closed & ages.keys()}})
    plan = Plan(
        subject,
        words.only,
        choice.left_out,
        options,
        tuple(groupings),
        conditions,
        words.measures,
        reading,
        planner.with_age_groups(
            Files(subject, choice.datasets, choice.feeders, planner.all_needs(), choice.series, days)
        ),
        asked,
        filter_needs,
        terms,
        planner.parts(),
        sources,
        grid.factors(subject, groupings, sources, options, calendar),
        extent_keys,
        calendar,
        subset=next(iter(subsets)) if len(subsets := set(choice.within.values())) == 1 else None,
        indicator=words.indicator,
        prices=words.prices,
        kept_apart=kept_apart(apart, words.measures, groupings, conditions) if apart else None,
    )
    _require_days_of_one_year(plan)
    return _with_reference(plan)


def _require_census_years(words: Words, conditions: Sequence[Condition], held: Callable[[], list[int]]) -> None:
    """Those that the question names, or else those that the lake holds."""
    own = [each for each in conditions if each.dimension.is_year]
    for subject in (each for each in words.subjects if each.years):
        passing = [year for year in range(1899, 2202) if all(each.passes(year) for each in own)]
        asked = set(passing) & set(held()) if {1899, 2201} & set(passing) else set(passing)
        if others := asked - set(subject.years):
            years, by = list(map(str, subject.years)), words.finer
            raise Refusal(
                f"{f'The population by {by.name}' if by else subject.name} is known only for the censuses of "
                f"{' and '.join(years)}, and not for {spans(others)}. Ask for one of those, as --year {years[-1]}"
                f"{', or for a count or a share' * bool(by)}.",
                f"{f'A população por {by.title.lower()}' if by else subject.title} só existe nos censos de "
                f"{' e de '.join(years)}. Escolha um desses anos{', ou uma contagem' * bool(by)}.",
            )


def _refuse_unknown_among_known(words: Words, conditions: Sequence[Condition]) -> None:
    """The census has nobody of unknown race, so those events would be divided by the people of the other races."""
    own = [each for each in conditions if words.finer and each.dimension.name == words.finer.name]
    if own and all(each.unknown != each.is_negated for each in own):
        name, title = own[0].dimension.name, own[0].dimension.title
        raise Refusal(
            f"This filter takes the records of unknown {name}, which have no population. For a rate, name the "
            f"values that you want, or exclude those too, as {name}!=branca,ignorado.",
            f"O filtro de {title} pega os registros ignorados, que não têm população. Para uma taxa, deixe-os de fora.",
        )


def _require_days_of_one_year(plan: Plan) -> None:
    """A summer's events would be divided by the people of two whole years."""
    days = [each.dimension for each in plan.conditions if each.dimension.period == "day"]
    if not (days and plan.divides_by_people) or (plan.calendar and len(plan.calendar.named_years) == 1):
        return
    if all(each.dimension.part != "ano" for each in plan.groupings):
        raise Refusal(
            f"A rate by a range of {days[0].name} needs both its ends within one year. Give them, or add --rows ano.",
            f"A taxa de um intervalo de {days[0].title} precisa começar e acabar no mesmo ano. Ou ponha Ano na linha.",
        )


def _with_reference(plan: Plan) -> Plan:
    """A town is set against its state, and not against itself."""
    wider = tuple(each for each in plan.conditions if each.dimension.place in (None, "uf", "regiao"))
    if wider == plan.conditions or all(each.by_age != "indirect" for each in plan.measures):
        return plan
    return replace(plan, reference=replace(plan, conditions=wider))


def _held_years(macros: Macros, choice: Choice, options: Options) -> list[int]:
    """A view must hold for the years that are imported later, so it names none."""
    held = f"active and ano is not null and dataset in ({literals(choice.datasets or ())})"
    return [] if options.is_lasting else macros.recalled(f"select distinct ano from manifest.publications where {held}")


def _refuse_repeated_names(words: Words) -> None:
    seen = set()
    for dimension in (axis.dimension for axis in words.axes):
        if dimension.name in seen:
            raise Refusal(
                f"{dimension.name} is in the table twice. Name it once.",
                f"{dimension.title} está duas vezes na tabela.",
            )
        seen.add(dimension.name)
    if both := seen & {each.name for each in words.measures}:
        raise UsageError(f"{min(both)} cannot be both a dimension and a measure of one table.")


def _grouping(axis: Axis, key: str) -> Grouping:
    """`idade:0,15,60` has the groups 0-14, 15-59 and 60+."""
    dimension = axis.dimension
    if axis.cuts is None:
        return Grouping(dimension, key, axis.typed, axis.is_column)
    for other in dimension.elsewhere if dimension.type != "icd" else ():
        raise Refusal(f"{dimension.name}: {other.english}", f"{dimension.title}: {other.portuguese}")
    found = re.findall(GROUP, axis.cuts) if _CUTS.fullmatch(axis.cuts) else []
    # <1 only repeats where the next group starts.
    found = found[1:] if found[1:] and found[0][0] == f"<{found[1][0]}" else found
    typed = [(start.replace(".", "").removeprefix("<"), end.replace(".", "")) for start, end in found]
    cuts = [int(start) for start, _ in typed] + [int(end) + 1 for _, end in typed[-1:] if end]
    has_gap = any(end and int(end) + 1 != after for (_, end), after in zip(typed, cuts[1:], strict=False))
    if dimension.type != "number" or not cuts or cuts != sorted(set(cuts)) or has_gap:
        raise Refusal(
            f"{dimension.name} cannot be cut so. Give a number's groups in rising order, with no gap or overlap, "
            "as idade:0,15,60 or idade:0-14,15-59,60+.",
            f"{dimension.title}: escreva as faixas em ordem, sem lacunas nem sobreposição, como 0-14, 15-59, 60+.",
        )
    inner = (
        str(start) if end == start + 1 else f"{start}-{end - 1}" for start, end in zip(cuts, cuts[1:], strict=False)
    )
    groups = {each: each for each in (f"<{cuts[0]}", *inner, f"{cuts[-1]}+")}
    unlisted = replace(
        dimension, type="text", options=groups, code_list=None, label=None, coded=False, shows_code=False
    )
    grouped = replace(unlisted, every=None, part=None, long=False)
    return Grouping(grouped, key, axis.typed, axis.is_column, cuts=tuple(cuts), cut_part=dimension.part)


def _clipped(grouping: Grouping, conditions: Sequence[Condition]) -> Grouping:
    """In an indicator of ages 30 to 69, the group 0-49 is labelled 30-49."""
    own = [each for each in conditions if each.dimension.name == grouping.dimension.name and each.names_values]
    if not (grouping.cuts and own and len(own[0].ranges) == 1) or grouping.part:
        return grouping
    first, last = (int(end) if end else None for end in own[0].ranges[0])
    labels = {}
    for code, start, after in zip(grouping.dimension.options, (0, *grouping.cuts), (*grouping.cuts, None), strict=True):
        ends = [end for end in (None if after is None else after - 1, last) if end is not None]
        low, high = max(start, first or 0), min(ends, default=None)
        labels[code] = (
            f"{low}+" if high is None else code if low > high else "-".join(map(str, dict.fromkeys((low, high))))
        )
    return replace(grouping, dimension=replace(grouping.dimension, options=labels))


def _of_asked_years(grouping: Grouping, conditions: Sequence[Condition]) -> Grouping:
    """With the years 2010 to 2016, the group 2013+ is labelled 2013-2016."""
    own = [each for each in conditions if each.dimension.name == grouping.dimension.name]
    if not (grouping.cuts and own and (grouping.cut_part == "ano" or grouping.dimension.is_year)):
        return grouping
    years = [year for year in range(1899, 2202) if all(each.passes(year) for each in own)]
    labels = {}
    for code, start, after in zip(grouping.dimension.options, (0, *grouping.cuts), (*grouping.cuts, 9999), strict=True):
        within = [year for year in years if start <= year < after]
        labels[code] = spans(within) if within and not {1899, 2201} & set(within) else code
    return replace(grouping, dimension=replace(grouping.dimension, options=labels))


def _closed(grouping: Grouping, closed: Collection[str]) -> Grouping:
    """The population's oldest age stands for all above it, so the events' ages are closed there too."""
    if grouping.dimension.name not in closed:
        return grouping
    if grouping.cuts and grouping.cuts[-1] > OLDEST_AGE:
        raise _split_oldest()
    options = grouping.dimension.options if grouping.cuts else {str(OLDEST_AGE): f"{OLDEST_AGE} e mais"}
    return replace(grouping, dimension=replace(grouping.dimension, is_closed=True, options=options))


def _refuse_split_oldest(conditions: Sequence[Condition], closed: Collection[str]) -> None:
    for first, last in (span for each in conditions if each.dimension.name in closed for span in each.ranges):
        if float(first or 0) > OLDEST_AGE or float(last or 0) >= OLDEST_AGE:
            raise _split_oldest()


def _split_oldest() -> Refusal:
    return Refusal(
        "The population's age 80 means 80 and over, and this question splits it. Use a range such as 80- or 70-79.",
        "Na população, a idade 80 reúne todos com 80 anos e mais, e não se divide. Use um intervalo como 80- ou 70-79.",
    )


def _labelled(macros: Macros, grouping: Grouping, feeders: Collection[Feeder]) -> Grouping:
    dimension = grouping.dimension
    is_listed = dimension.has_labels and not dimension.label
    return replace(grouping, codes=listed_codes(macros, dimension, feeders) if is_listed else None)


def _asked(
    subject: Subject,
    groupings: Sequence[Grouping],
    conditions: Sequence[Condition],
    named_series: tuple[str, ...],
    calendar: Calendar | None,
) -> Asked:
    def on(part: str) -> list[Condition]:
        return [each for each in conditions if each.dimension.part == part]

    places = [each for each in conditions if subject.is_home(each.dimension)]
    ranges = [span for each in on("ano") if not each.is_negated for span in each.ranges if all(span)]
    ranges += [(str(year), str(year)) for year in (calendar.named_years if calendar else ())]
    # The label 2010-2012 names three years, loaded or not.
    ranges += [
        (str(each.cuts[0]), str(each.cuts[-1] - 1)) for each in groupings if each.cut_part == "ano" and each.cuts[1:]
    ]
    return Asked(
        states=" and ".join(filter(None, map(state_test, places))) or None,
        years=" and ".join(each.sql("ano") for each in on("ano")) or None,
        months=" and ".join(each.sql("mes") for each in on("mes")) or None,
        named_years=" or ".join(f"ano between {first} and {last}" for first, last in ranges) or None,
        names_states=any(each.names_values for each in places),
        names_months=any(each.names_values for each in on("mes")),
        named_series=named_series,
    )


def state_test(condition: Condition) -> str | None:
    """SQL on a state's `uf`, `codigo` and `regiao`. A place within a state has a code that starts with the state's."""
    place = condition.dimension.place
    if place in ("uf", "regiao"):
        return condition.sql("nullif(uf, 'IG')" if place == "uf" and condition.unknown else place)
    states = tuple(dict.fromkeys(code[:2] for code in condition.codes))
    return Condition(condition.dimension, False, states).sql("codigo") if condition.names_values else None


def _columns(
    subject: Subject, groupings: Sequence[Grouping], options: Options, planner: TermPlanner, choice: Choice
) -> set[str]:
    """Those of the subject's records that the query reads."""
    dimensions = [each.dimension for each in groupings] + [each.dimension for each in choice.conditions]
    tests = (subject.where, options.both_where, options.events_where)
    columns = {"uf", "dataset", *subject.scope, subject.series, subject.day}
    columns.update(*(each.columns for each in dimensions), *(each.columns for each in tests if each))
    for part in planner.parts():
        columns |= part.aggregate.columns if not part.aggregate.related else set()
        for related in part.basis.related:
            columns |= {related.state, related.age if part.by_age else None, related.town if choice.own_files else None}
    if any(each.is_undated for each in choice.feeders):
        columns.add("_publication_id")
    if choice.own_files:
        columns |= {"_publication_id", *(f"municipio_{role}" for role in subject.places)}
    return set(filter(None, columns))
