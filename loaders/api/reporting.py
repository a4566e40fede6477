"""`report`."""

import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from loaders.bundle.reading import location_of
from loaders.core.destination import drafts_beside, put_in_place, require_free
from loaders.core.errors import ServedBundleError, SuslakeError, UsageError
from loaders.core.filters import Filters, Typed
from loaders.core.numbers import as_whole
from loaders.importing.progress import Progress
from loaders.lake.attach import lake_exists
from loaders.lake.damage import DamagedLakeError
from loaders.lake.location import Location, Target
from loaders.lake.reader import LakeReader
from loaders.marts.opening import provide_states, with_marts
from loaders.registry.subject_files import subject_files
from loaders.reports import page
from loaders.reports.kinds import SHIPPED, kind_files, load_kind
from loaders.reports.page.fetching import fetch_for_report
from loaders.reports.page.place import Place, find_place

if TYPE_CHECKING:
    from loaders.asking.lacking import Lack

_log = logging.getLogger("suslake")


@dataclass(frozen=True)
class WrittenReport:
    """`unbuilt` has the marts that could not be made, and `lacking` the parts that the lake could not fill."""

    file: Path
    snapshot: int
    unbuilt: list[str]
    lacking: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class ReportOrder:
    kind: str = "boletim"
    ufs: tuple[str, ...] = ()
    municipio: str | None = None
    regiao_saude: str | None = None
    year: int | None = None

    @property
    def is_shipped(self) -> bool:
        return load_kind(self.kind).folder == SHIPPED

    def place_in(self, lake: LakeReader) -> Place:
        return find_place(lake, tuple(self.ufs), self.municipio, self.regiao_saude)

    def fetch(
        self,
        location: Location,
        source: str | None,
        tell: Callable[[str], None],
        progress: Progress,
        announce: "Callable[[list[Lack]], None] | None" = None,
    ) -> None:
        fetch_for_report(load_kind(self.kind), self.place_in, self.year, location, source, tell, progress, announce)

    @contextmanager
    def opened(self, location: Location, tell: Callable[[str], None] = _log.info) -> Iterator[page.Report]:
        """All its figures are of one snapshot."""
        kind, has_marts = load_kind(self.kind), True
        if not lake_exists(location):
            raise page.NothingToReportError(
                f"There is no lake at {location}. Add --fetch to bring what the report needs."
            )
        with ExitStack() as closing:
            try:
                with with_marts(LakeReader(location), may_store=True) as lake:
                    (snapshot,) = lake.macros.scalars("from lake.current_snapshot()")
                lake = closing.enter_context(with_marts(LakeReader(location, snapshot=snapshot), may_store=False))
            except (DamagedLakeError, ServedBundleError):
                raise
            except SuslakeError as error:
                lake, has_marts = closing.enter_context(LakeReader(location)), False
                if self.municipio or self.regiao_saude:
                    raise
                tell(str(error))
                provide_states(lake)
            yield closing.enter_context(page.report_on(lake, kind, self.place_in(lake), self.year, has_marts=has_marts))


def report_kinds() -> dict[str, tuple[str, str]]:
    """By name, each one's title and what it is about. One whose file has a mistake says so when it is asked for."""
    found = {}
    for name in kind_files():
        try:
            keys = load_kind(name).keys
            found[name] = keys.title, keys.about
        except UsageError:
            found[name] = name, "O arquivo deste relatório tem um erro."
    return found


def report(
    output: str | Path = "relatorio.html",
    *,
    kind: str | Path = "boletim",
    force: bool = False,
    target: Target = None,
    bundle: str | Path | None = None,
    ufs: Typed = None,
    municipio: str | int | None = None,
    regiao_saude: str | int | None = None,
    year: int | None = None,
    fetch: bool = False,
    source: str | Path | None = None,
    tell: Callable[[str], None] = _log.info,
    progress: Progress | None = None,
) -> WrittenReport:
    """Write a report on a municipality, a health region, states, or all that the lake holds, up to `year`.

    `kind` is boletim, perfil, gestao, semanal or one of your own. An `output` that ends in .xlsx gets its tables. Only
    with `force` does it replace a file that is not an earlier page of ours. `bundle` is that of `tabulate`.
    """
    file, location, filters = Path(output).expanduser(), location_of(target, bundle), Filters.parse(year, ufs)
    if file.suffix.lower() in (".pdf", ".docx", ".csv", ".xls", ".png", ".json", ".ods"):
        raise UsageError(f"A report is .html or .xlsx, and not {file.suffix}. A browser prints the page as a PDF.")
    town, region = (None if each is None else str(as_whole(each)) for each in (municipio, regiao_saude))
    order = ReportOrder(str(kind), filters.ufs, town, region, max(filters.years, default=None))
    require_free(file, force, location.places.lake, ours=page.MARK)
    if fetch:
        order.fetch(location, None if source is None else str(source), tell, progress or Progress())
    with order.opened(location, tell) as made, drafts_beside(file) as folder:
        (folder / "draft").write_bytes(made.workbook() if file.suffix.lower() == ".xlsx" else made.html())
        put_in_place(folder / "draft", file)
        (snapshot,) = made.lake.macros.scalars("from lake.current_snapshot()")
        unbuilt = [f"marts.{name}" for name in subject_files()] if made.sections is None else []
        return WrittenReport(file, snapshot, unbuilt, made.lacking)
