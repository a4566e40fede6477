"""A citation of published data, in ABNT and BibTeX, with the files and the snapshot behind it."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from urllib.parse import unquote

from loaders import __version__
from loaders.core.errors import SuslakeError
from loaders.core.filters import Filters, spans
from loaders.core.scope import ScopeKey
from loaders.lake.names import name_among
from loaders.lake.reader import LakeReader, Row
from loaders.registry import REGISTRY, Dataset
from loaders.registry.credit import Credit, credit_of

_MONTHS = ("jan.", "fev.", "mar.", "abr.", "maio", "jun.", "jul.", "ago.", "set.", "out.", "nov.", "dez.")
# One statement, so that the snapshot is the one whose files are named.
_PUBLISHED = (
    "select dataset, uf, ano, mes, release, uri, coalesce(sha256, source_sha256) as sha256, "
    "timezone('UTC', coalesce(downloaded_at, published_at))::date as downloaded, "
    "(from lake.current_snapshot()) as snapshot "
    "from manifest.publications left join manifest.publication_files using (publication_id) "
    "where active order by dataset, ano, mes, uf, published_at, part"
)
_TEX = {char: f"\\{char}" for char in "&%$#_"} | {
    # BibTeX counts braces even after a backslash.
    "{": r"\textbraceleft{}",
    "}": r"\textbraceright{}",
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
}


@dataclass(frozen=True)
class CitedFile:
    """`uri` is None for a publication with no recorded source. `downloaded` is a UTC date."""

    dataset: str
    scope: ScopeKey
    release: str
    uri: str | None
    sha256: str | None
    downloaded: date

    @property
    def name(self) -> str:
        """A reply of an API is named by all that was asked."""
        if self.uri and "?" in self.uri:
            return self.uri.partition("/api/")[2] or self.uri
        return unquote(self.uri.rpartition("/")[2]) if self.uri else "origem não registrada"


@dataclass(frozen=True)
class Citation:
    """`abnt` and `bibtex` hold one reference per dataset. `warnings` name rows that it does not vouch for."""

    abnt: str
    bibtex: str
    snapshot: int
    pin: str | None
    files: tuple[CitedFile, ...]
    warnings: tuple[str, ...]


def cite(
    lake: LakeReader,
    datasets: Iterable[str | Dataset] = (),
    filters: Filters | None = None,
    *,
    pin: str | None = None,
    checked: bool = True,
) -> Citation:
    """Cites the active publications of `datasets` (default: all) that pass `filters`, as `lake` reads them.

    Unless `checked`, it gives no warnings, which cost a pass over the rows.
    """
    filters = filters or Filters()
    published = lake.macros.remembered(_PUBLISHED, lambda: _published_files(lake))
    by_dataset: dict[str, list[CitedFile]] = defaultdict(list)
    for file, _ in published:
        by_dataset[file.dataset] += [file] if file.scope in filters else []
    names = [name_among(each, by_dataset) for each in datasets] or [n for n in by_dataset if by_dataset[n]]
    if not names or not all(by_dataset[name] for name in names):
        subject = ", ".join(name for name in names if not by_dataset[name]) or "the lake"
        raise SuslakeError(f"Nothing to cite: no published scope of {subject} matches. See `suslake status`.")

    _, snapshot = published[0]
    cited = [by_dataset[name] for name in dict.fromkeys(names)]
    credited = list(zip(cited, credits_of(lake, dict.fromkeys(names)), strict=True))
    edition = _edition(lake, snapshot, pin)
    return Citation(
        abnt="\n\n".join(_abnt(files, credit, edition) for files, credit in credited),
        bibtex="\n\n".join(_bibtex(files, credit, snapshot, edition) for files, credit in credited),
        snapshot=snapshot,
        pin=pin,
        files=tuple(file for files in cited for file in files),
        warnings=tuple(line for files in cited if checked for line in _warnings(lake, files[0].dataset, filters)),
    )


def credits_of(lake: LakeReader, names: Iterable[str]) -> list[Credit]:
    query = "select dataset, definition -> 'row' as row from manifest.datasets"
    recorded = {each["dataset"]: each["row"] for each in lake.recalled_rows(query)}
    rows = ((name, json.loads(recorded.get(name) or "{}")) for name in names)
    return [credit_of(row or (REGISTRY[name].definition()["row"] if name in REGISTRY else {})) for name, row in rows]


def _published_files(lake: LakeReader) -> list[tuple[CitedFile, int]]:
    """Each with the snapshot that was read."""
    return [(_cited_file(row), int(row["snapshot"])) for row in lake.rows(_PUBLISHED)]


def _cited_file(row: Row) -> CitedFile:
    scope = ScopeKey(row["uf"], row["ano"], row["mes"])
    return CitedFile(row["dataset"], scope, row["release"], row["uri"], row["sha256"], row["downloaded"])


def _warnings(lake: LakeReader, dataset: str, filters: Filters) -> list[str]:
    return [
        f"{dataset} {row['label']}: {row['detail']}"
        for row in lake.rows(
            f"select *, {lake.macros.scope_label()} as label from ({lake.macros.broken_invariants(dataset)}) "
            f"where {filters.sql()} order by label"
        )
    ]


def _abnt(files: list[CitedFile], credit: Credit, edition: str) -> str:
    accessed = max(file.downloaded for file in files)
    places = "; ".join(_folders(files))
    # ABNT puts an author's first element in capitals, and has its own marks for an unknown place and publisher.
    authors = "; ".join(re.sub(r"^[^.,]*", lambda found: found[0].upper(), each) for each in credit.authors)
    reference = (
        f"{authors.rstrip('.') + '. ' if authors else ''}{_title(files, credit)}. "
        f"{credit.place or '[S. l.]'}: {credit.publisher or '[s. n.]'}, "
        f"[{accessed.year}]. {f'Disponível em: {places}. ' if places else ''}"
        f"Acesso em: {accessed.day} {_MONTHS[accessed.month - 1]} {accessed.year}. "
        f"{f'Licença: {credit.license}. ' if credit.license else ''}{edition}"
    )
    return "\n".join(map(_one_line, [reference, *(f"  {_file_line(file)}" for file in files)]))


def _bibtex(files: list[CitedFile], credit: Credit, snapshot: int, edition: str) -> str:
    accessed = max(file.downloaded for file in files)
    listed = ";\n    ".join(_tex(_file_line(file)) for file in files)
    folder = next(iter(_folders(files)), "")
    fields = {
        "author": " and ".join(f"{{{_tex(each)}}}" for each in credit.authors),
        "title": f"{{{_tex(_title(files, credit))}}}",
        "publisher": _tex(credit.publisher),
        "address": _tex(credit.place),
        "year": str(accessed.year),
        # Styles print a URL verbatim, so it takes a URL's escapes and not TeX's.
        "url": re.sub(r"[{}\\\x00-\x20]", lambda found: f"%{ord(found[0]):02X}", folder),
        "urldate": accessed.isoformat(),
        "note": f"{_tex(edition)} Arquivos:\n    {listed}",
    }
    body = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
    prefix = "datasus_" if files[0].dataset in REGISTRY or "DATASUS" in credit.publisher else ""
    return f"@misc{{{prefix}{files[0].dataset}_{snapshot},\n{body}}}"


def _title(files: list[CitedFile], credit: Credit) -> str:
    scopes = [file.scope for file in files]
    months = {scope.mes for scope in scopes if scope.mes}
    preliminary = {file.scope.ano or 0 for file in files if file.release == "prelim"}
    extent = [
        ", ".join(sorted({scope.uf for scope in scopes if scope.uf})),
        spans(scope.ano for scope in scopes if scope.ano),
        f"{'meses' if len(months) > 1 else 'mês'} {spans(months)}" if 0 < len(months) < 12 else "",
        f"dados preliminares em {spans(preliminary)}".removesuffix(" em 0") if preliminary else "",
    ]
    title = ": ".join(filter(None, [credit.title, files[0].dataset]))
    return f"{title} ({'; '.join(filter(None, extent))})".removesuffix(" ()")


def references_in(abnt: str) -> list[str]:
    """Its references, without the files that are listed under each."""
    return [line for line in abnt.splitlines() if line and not line.startswith(" ")]


def _folders(files: list[CitedFile]) -> list[str]:
    return list(dict.fromkeys(file.uri.partition("?")[0].rpartition("/")[0] + "/" for file in files if file.uri))


def _edition(lake: LakeReader, snapshot: int, pin: str | None) -> str:
    pinned = f' (fixado como "{pin}")' if pin else ""
    served = lake.location.served
    bundle = f" do pacote {served.address}, publicação {served.token}" if served else ""
    return f"Processado com suslake {__version__}, snapshot {snapshot}{pinned}{bundle}."


def _file_line(file: CitedFile) -> str:
    return f"{file.name}, SHA-256 {file.sha256}, baixado em {file.downloaded.isoformat()}"


def _tex(text: str) -> str:
    # A plain double quote is an active character under babel's Portuguese.
    return "".join(_TEX.get(char, char) for char in _one_line(text)).replace('"', "''")


def _one_line(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)
