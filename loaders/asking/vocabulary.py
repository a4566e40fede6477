"""`--list`: the words that a question may use."""

from dataclasses import dataclass

from loaders.asking.by_def import dataset_of
from loaders.lake.location import Location
from loaders.lake.reader import LakeReader
from loaders.semantic.loading import subjects
from loaders.semantic.question import Question
from loaders.semantic.subject import Subject
from loaders.semantic.words import read_words
from loaders.tabwin.tabulating import def_files, def_options


@dataclass(frozen=True)
class Word:
    """`kind` is subject, dimension, filter, measure, def, or a DEF's option. `short` has its other names."""

    kind: str
    name: str
    title: str
    description: str = ""
    short: tuple[str, ...] = ()


def vocabulary(question: Question | None, location: Location) -> list[Word]:
    """A subject's dimensions and measures, or with no question, the subjects."""
    with LakeReader(location, missing_ok=True) as lake:
        if question is None:
            held = lake.macros.published()
            declared = [Word("subject", each.name, each.title) for each in subjects()]
            return declared + [Word("subject", name, "Conjunto") for name in held]
        if question.def_file:
            return [
                Word(
                    "option",
                    each.label,
                    ", ".join(each.roles),
                    each.problem or " ".join(filter(None, [each.field, each.table])),
                )
                for each in def_options(lake, dataset_of(lake, question), question.def_file)
            ]
        subject = read_words(lake.macros, question).subject
        defs = [] if subject.is_declared else def_files(lake, subject.name)
    offered = words_of(subject, include_personal=question.include_personal)
    return [*offered, *(Word("def", name, "Arquivo do TabWin, para --def") for name in defs)]


def words_of(subject: Subject, *, include_personal: bool = False) -> list[Word]:
    aliases = {short: name for short, name in subject.aliases.items() if not short.startswith("_")}
    return [
        *(
            Word("dimension", name, each.title, each.description, tuple(s for s in aliases if aliases[s] == name))
            for name, each in subject.dimensions.items()
            if include_personal or not each.personal
        ),
        *(Word("filter", name, each.title, each.description) for name, each in subject.filters.items()),
        *(
            Word("measure", name, each.title, ". ".join(filter(None, [each.unit, each.method])))
            for name, each in subject.measures.items()
            if include_personal or not each.personal
        ),
    ]
