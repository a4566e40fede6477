"""One export, from the request to the file and its citation."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from loaders.core.destination import drafts_beside, put_in_place, require_free
from loaders.core.errors import UsageError
from loaders.core.scope import ScopeKey
from loaders.core.sql import identifier, literal
from loaders.exporting.asked import AskedFiles, asked_files
from loaders.exporting.delimited import write_csv
from loaders.exporting.filters import FLAGS, Applied, Wanted, applied_filters
from loaders.exporting.gaps import diseases_of, lacking_files
from loaders.exporting.workbook import write_xlsx
from loaders.lake.reader import LakeReader
from loaders.marts.edition import view_models
from loaders.query.citation import Citation, cite
from loaders.query.exportable import VIEW, Exportable, open_exportable
from loaders.query.personal import impersonal_columns
from loaders.registry import normal_name

FORMATS = ("parquet", "csv", "csv-br", "xlsx")
_HEADING = "Exportado com suslake:"


@dataclass(frozen=True)
class Request:
    """Either `name` or `sql`. With no `format`, the extension says it."""

    output: Path
    name: str | None = None
    sql: str | None = None
    format: str | None = None
    wanted: Wanted = Wanted()
    raw: bool = False
    include_personal: bool = False
    force: bool = False
    pin: str | None = None

    @property
    def citation_file(self) -> Path:
        return self.output.with_name(f"{self.output.name}.citation.txt")

    @property
    def mart(self) -> str | None:
        schema, _, table = normal_name(self.name or "").removeprefix("lake.").rpartition(".")
        return table if schema == "marts" and table in view_models() else None

    def spares(self, scopes: list[ScopeKey]) -> bool:
        """Whether its filters surely leave out every row of these scopes. In a query, `ano` may mean anything."""
        schema = normal_name(self.name or "").rpartition(".")[0]
        is_by_scope = self.name is not None and schema in ("", "main", "typed", "marts") and not self.wanted.columns
        return is_by_scope and bool(scopes) and not any(scope in self.wanted.scopes for scope in scopes)


@dataclass(frozen=True)
class Exported:
    file: Path
    citation_file: Path
    format: str
    rows: int
    columns: list[str]
    personal_left_out: list[str]
    filter_columns: dict[str, str]
    datasets: list[str]


def export(lake: LakeReader, request: Request, tell: Callable[[str], None]) -> Exported:
    _require_free(lake, request)
    style = _format(request)
    # Past this, DuckDB spills to disk. One transaction makes the rows and their citation one snapshot's.
    lake.connection.execute(f"set memory_limit = '{max(1024, 256 * (os.cpu_count() or 1))}MB'; begin")
    # Keeping the files' order would hold rows back in memory. An ORDER BY still counts.
    lake.connection.execute("set preserve_insertion_order = false")
    exported = open_exportable(lake, request.name, request.sql, request.raw)
    applied = applied_filters(lake, exported, request.wanted, request.include_personal)
    for flag, column, condition in applied:
        if flag in FLAGS:
            tell(f"--{flag} {condition} filters on {column}. {FLAGS[flag].option} names another column.")
        else:
            tell(f"--where filters on {column}: {condition}.")
    where = " and ".join(f"({each.condition.sql()})" for each in applied) or "true"
    kept, suspected = (
        (list(exported.columns), {}) if request.include_personal else impersonal_columns(lake, exported, where)
    )
    left_out = [name for name in exported.columns if name not in kept]
    if marked := [name for name in left_out if name not in suspected]:
        tell(f"Left out, as they identify people: {', '.join(marked)}. --include-personal keeps them.")
    if suspected:
        reasons = ", ".join(f"{name} ({reason})" for name, reason in suspected.items())
        tell(f"Left out, as they are undocumented and may identify people: {reasons}. --include-personal keeps them.")

    # An indicator's rows would come in no order. Events are too many to sort.
    order = "order by all" if exported.schema and "_publication_id" not in exported.columns else ""
    sql = f"select {', '.join(map(identifier, kept))} from {VIEW} where {where} {order}"
    with drafts_beside(request.output) as folder:
        rows, notes = _write(lake, sql, folder / "data", style)
        if not rows:
            _require_readable(lake, exported, applied)
            notes.append("No row matches, so the file has only its columns. `suslake status` shows what the lake has.")
        asked = asked_files(lake, exported, [each.condition for each in applied])
        citation = _citation(lake, exported, asked, request.pin)
        notes += [f"Not covered by the citation: {line}" for line in (citation.warnings if citation else ())]
        cautions = list(_cautions(lake, exported, asked, citation))
        notes += [english for english, _ in cautions]
        text = _citation_text(request, exported, applied, left_out, rows, citation, [said for _, said in cautions])
        (folder / "citation").write_text(text, encoding="utf-8")
        _require_free(lake, request)
        put_in_place(folder / "data", request.output)
        put_in_place(folder / "citation", request.citation_file)
    for note in notes:
        tell(note)
    cited = sorted({file.dataset for file in citation.files}) if citation else []
    used = {each.flag: each.column for each in applied if each.flag in FLAGS}
    return Exported(request.output, request.citation_file, style, rows, kept, left_out, used, cited)


def _require_free(lake: LakeReader, request: Request) -> None:
    require_free(request.output, request.force, lake.places.lake)
    require_free(request.citation_file, request.force, lake.places.lake, ours=_HEADING)


def _format(request: Request) -> str:
    extension = request.output.suffix.lower().lstrip(".")
    if not request.format and extension not in FORMATS:
        raise UsageError(f"End {request.output.name} in .parquet, .csv or .xlsx, or add --format.")
    style = request.format or extension
    if extension in FORMATS and not style.startswith(extension):
        raise UsageError(f"--format {style} does not go in a .{extension} file. Change one of them.")
    return style


def _write(lake: LakeReader, sql: str, path: Path, style: str) -> tuple[int, list[str]]:
    if style == "xlsx":
        return write_xlsx(lake, sql, path)
    if style == "parquet":
        # A row group is held whole, and a typed view can have hundreds of columns.
        copy = f"copy ({sql}) to {literal(path)} (format parquet, compression zstd, row_group_size 30720)"
        return lake.connection.execute(copy).fetchall()[0][0], []
    return write_csv(lake.connection, sql, path, brazilian=style == "csv-br"), []


def _require_readable(lake: LakeReader, exported: Exportable, applied: list[Applied]) -> None:
    """Tells a filter that nothing passes from one on a column that could never pass it."""
    if not applied or not lake.rows(f"select 1 from {VIEW} limit 1"):
        return
    for each in (each for each in applied if each.flag in FLAGS):
        if not lake.rows(f"select 1 from {VIEW} where {each.condition.is_readable()} limit 1"):
            raise UsageError(
                f"Nothing was written: {each.column} holds no value that --{each.flag} can read, in any row of "
                f"{exported.title}. Name another column with {FLAGS[each.flag].option}."
            )


def _citation(lake: LakeReader, exported: Exportable, asked: AskedFiles, pin: str | None) -> Citation | None:
    scopes = asked.scopes
    published = {row["dataset"] for row in lake.publications() if row["active"] and row["scope"] in scopes}
    # An audit or a manifest table is about every dataset.
    about_all = not exported.datasets and exported.schema in ("audit", "manifest")
    names = sorted(published if about_all else published & set(asked.datasets))
    return cite(lake, names, scopes, pin=pin) if names else None


def _cautions(
    lake: LakeReader, exported: Exportable, asked: AskedFiles, citation: Citation | None
) -> Iterator[tuple[str, str]]:
    """Each for the terminal, and for the citation's readers."""
    for each in _doubled(lake, citation):
        yield (
            f"{each} was published more than once, so its rows are doubled. See `suslake status`.",
            f"{each} foi publicado mais de uma vez, e seus registros contam em dobro.",
        )
    if not (exported.is_dataset or exported.schema == "marts"):
        return
    for each in lacking_files(lake, exported, asked):
        yield f"The lake has no file of {each}, so the export lacks its data.", f"faltam os arquivos de {each}."
    if not asked.series and (diseases := ", ".join(diseases_of(exported, asked))):
        yield (
            f"The export has no disease but {diseases}. Any other was left out, or is not in the lake.",
            f"só há registros de {diseases}.",
        )


def _doubled(lake: LakeReader, citation: Citation | None) -> list[str]:
    """The cited scopes that `--policy append` published again."""
    published = Counter((row["dataset"], row["scope"]) for row in lake.publications() if row["active"])
    cited = dict.fromkeys((file.dataset, file.scope) for file in (citation.files if citation else ()))
    return [f"{dataset} {scope}" for dataset, scope in cited if published[dataset, scope] > 1]


def _citation_text(
    request: Request,
    exported: Exportable,
    applied: list[Applied],
    left_out: list[str],
    rows: int,
    citation: Citation | None,
    cautions: list[str],
) -> str:
    lines = [
        f"{_HEADING} {request.output.name}",
        f"Origem: {exported.title if exported.schema else request.sql}",
        f"Linhas: {rows}",
        *(f"Filtro: {each.column} em {each.condition}" for each in applied),
        *([f"Colunas pessoais omitidas: {', '.join(left_out)}"] if left_out else []),
        *(f"Atenção: {line}" for line in (*cautions, *(citation.warnings if citation else ()))),
    ]
    references = [citation.abnt, citation.bibtex] if citation else ["O resultado não leu nenhum arquivo publicado."]
    return "\n\n".join(["\n".join(lines), *references]) + "\n"
