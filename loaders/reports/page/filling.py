"""Answers a kind's blocks for one place."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from datetime import date

from loaders.core.errors import Refusal, UsageError
from loaders.lake.reader import LakeReader
from loaders.marts.kept import KeptLake
from loaders.presenting.wording import uncapitalised
from loaders.registry.subject_files import subjects_naming
from loaders.reports.holdings import Holding
from loaders.reports.kinds import BlockKeys, Kind, Saved, SectionKeys
from loaders.reports.page import blocks, profile, weekly
from loaders.reports.page.asker import Asker, Period, question_of
from loaders.reports.page.block import Block, LackError
from loaders.reports.page.place import Place
from loaders.semantic.subject import Subject
from loaders.semantic.words import read_words
from loaders.tabulating.note import Note

_SHOWN_BY: dict[str, Callable[[Asker, BlockKeys], Block]] = {
    **{name: getattr(blocks, name) for name in ("table", "chart", "figure", "leading", "series", "latest", "absent")},
    **{name: getattr(weekly, name) for name in ("weeks", "control", "alerts")},
    "map": blocks.map_of,
}


@dataclass(frozen=True)
class Section:
    keys: SectionKeys
    blocks: list[Block]

    @property
    def notes(self) -> list[str]:
        """Under the tables of several subjects, a note on some files says whose they are."""
        is_mixed = len({each.subject for each in self.blocks} - {""}) > 1
        notes = (
            f"{each.subject}: {uncapitalised(note)}" if is_mixed and isinstance(note, Note) and note.kind else note
            for each in self.blocks
            for note in each.notes
        )
        return list(dict.fromkeys(notes))


def subject_of(lake: LakeReader, saved: Saved, place: Place) -> Subject | None:
    """It checks the block's names, and blames a wrong one on its line."""
    try:
        if saved.keys.show == "indicators":
            profile.indicator_blocks(saved.keys)
        if saved.keys.show in ("indicators", "absent"):
            return None
        words = read_words(lake.macros, question_of(saved.keys, place))
    except UsageError as error:
        raise saved.node.error(str(error)) from None
    if saved.keys.show in ("weeks", "control", "alerts") and [each.dimension.period for each in words.axes] != ["week"]:
        raise saved.node.error(f"a block that shows {saved.keys.show} has one week in 'rows', and no 'columns'.")
    return words.subject


def default_year(years: set[int]) -> int:
    """Of a report of one year: the last that has ended and has events."""
    return max((each for each in years if each < date.today().year), default=date.today().year - 1)


@contextmanager
def filled(
    lake: LakeReader, kind: Kind, place: Place, year: int | None, holdings: list[Holding]
) -> Iterator[tuple[list[Section], int | None, set[str]]]:
    """The sections, their year and the datasets read. Pictures can be drawn until the `with` ends."""
    subjects = [subject_of(lake, each, place) for each in kind.blocks]
    held = {name: each for each in holdings for name in (each.event, each.name, *subjects_naming(each.name))}
    if kind.keys.one_year and not year:
        events = {each.name for each in subjects if each and not each.is_population}
        own = (each for each in holdings if events & {each.event, *subjects_naming(each.name)})
        months = {(ano, cell["months"]) for each in own for (_, ano), cell in each.cells.items() if ano}
        year = default_year({ano for ano, count in months if count in (0, 12)} or {ano for ano, _ in months})
    threads = min(os.cpu_count() or 1, 4)
    with closing(KeptLake(lake, place.ufs, threads)) as kept:
        asker = Asker(kept, place, Period(year, kind.keys.one_year), "aux_mapas" in held)
        pool = ThreadPoolExecutor(threads)

        def answer(saved: Saved, subject: Subject | None) -> Block:
            keys = saved.keys
            try:
                if subject and subject.name not in held:
                    raise LackError(f"Não há nenhum arquivo de {subject.title.lower()} deste lugar.")
                return replace(_SHOWN_BY[keys.show](asker, keys), subject=subject.title if subject else "")
            except LackError as lack:
                return Block(keys.title, lack=str(lack))
            except UsageError as error:
                if not (isinstance(error, Refusal) and error.portuguese):
                    raise saved.node.error(str(error)) from None
                return Block(keys.title, lack=error.portuguese)

        with kept.sharing_cores(), ExitStack() as ending:
            ending.callback(pool.shutdown, cancel_futures=True)
            kept.keep_names(pool.map)
            found = [
                profile.indicators(asker, each.keys, pool.map)
                if each.keys.show == "indicators"
                else pool.submit(answer, each, subject)
                for each, subject in zip(kind.blocks, subjects, strict=True)
            ]
            answers = [each if isinstance(each, Block) else each.result() for each in found]
        yield _in_sections(kind, answers), year, asker.datasets_read


def _in_sections(kind: Kind, answers: list[Block]) -> list[Section]:
    sections = {each.name: Section(each, []) for each in kind.keys.sections}
    for saved, block in zip(kind.blocks, answers, strict=True):
        own = sections[saved.section].blocks
        is_told = any(each.lack == block.lack and each.caption in ("", block.caption) for each in own)
        if not block.lack or (kind.keys.names_lacking and not is_told):
            own.append(block)
    return [each for each in sections.values() if each.blocks]
