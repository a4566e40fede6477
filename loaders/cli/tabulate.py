"""`tabulate`."""

import argparse
import sys
import textwrap
from dataclasses import fields
from pathlib import Path

from loaders.api.lake import Location, location_of
from loaders.asking.answering import ask, sql_of
from loaders.asking.fetching import fetch_lacking, require_present
from loaders.asking.vocabulary import vocabulary
from loaders.cli import options
from loaders.cli.bars import progress_for_stderr
from loaders.cli.printing import print_json, print_table, say
from loaders.core.destination import require_free
from loaders.core.errors import UsageError
from loaders.core.filters import Filters
from loaders.core.text import printable
from loaders.presenting.table import FORMATS, chosen_format
from loaders.semantic.question import Question
from loaders.semantic.statistics import CONTROL_METHODS, PERCENTS, SMOOTHINGS, Statistics

_EXAMPLES = """\
examples:
  suslake tabulate obitos --rows municipio --columns ano --ufs AC --where cid=I20-I25 --where idade=30-69
  suslake tabulate obitos --rows regiao_saude --measures mortalidade_infantil --ufs AC --year 2019 --fetch
  suslake tabulate nascimentos --rows idade_mae:10,20,35 --measures nascidos_vivos,pct_cesareos -o partos.xlsx
  suslake tabulate obitos --rows causa_agrupada --top 10 --percent total --ufs AC --year 2019
  suslake tabulate obitos --rows sexo --measures taxa_padronizada --trend --ufs AC --year 2005-2019
  suslake tabulate obitos --list"""


def add_tabulate(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EXAMPLES
    add = parser.add_argument
    add(
        "subject",
        metavar="SUBJECT",
        nargs="?",
        help="a subject, as obitos, or a dataset. --list shows them all",
    )
    add("--rows", metavar="D[,D]", action="append", default=[], help="dimensions, as municipio or idade:0,15,60")
    add("--columns", metavar="D", action="append", default=[], help="one dimension, as ano")
    add(
        "--measures",
        metavar="M[,M]",
        action="append",
        default=[],
        help="as obitos,taxa_padronizada (default: the count)",
    )
    options.add_where(options.add_filters(parser))
    add("--list", action="store_true", help="show the subject's dimensions and measures, or the subjects")
    add("--format", choices=FORMATS, type=str.lower, help="tabnet is TabNet's CSV (default: by extension, or table)")
    add("--json", dest="format", action="store_const", const="json", help="same as --format json")
    add("--output", "-o", metavar="FILE", type=Path, help="the file to write")
    add("--figure", choices=("map", "chart"), help="for a .png or .svg (default: a map when the rows are places)")
    add("--force", action="store_true", help="replace FILE if it exists")
    add("--suppress", metavar="N", type=int, default=0, help="hide counts from 1 to N-1, and what would give them away")
    add("--at", metavar="PIN", help="read the lake as it was at a pin or a snapshot id")
    add("--fetch", action="store_true", help="first import what the question lacks")
    options.add_source(parser)
    options.add_bundle(parser)
    add("--sql", action="store_true", help="print the query, and do not run it")
    add(
        "--def",
        dest="def_file",
        metavar="FILE",
        help="take the words from a TabWin DEF, on disk or in an imported archive",
    )
    add("--unclassified", action="store_true", help="with --def, give unmatched records a row")
    add("--include-personal", action="store_true", help="allow columns that identify people")
    _add_statistics(parser.add_argument_group("statistics"))
    parser.set_defaults(run=_run)


def _add_statistics(group: argparse._ArgumentGroup) -> None:
    add = group.add_argument
    add("--percent", choices=PERCENTS, type=str.lower, help="each count as a share of its row, its column or the total")
    add("--sort", metavar="M", help="order the rows by a measure, the largest first")
    add("--top", metavar="N", type=int, help="keep the N largest rows, and pool the others in one")
    add("--compare", metavar="D=V", help="ratios and differences against one category, as sexo=Feminino")
    add("--trend", action="store_true", help="the annual change in per cent, in place of the years")
    add("--control", metavar="YEARS", help="each week's or month's limits from these years, as 2013-2018")
    add(
        "--control-method",
        choices=CONTROL_METHODS,
        default="median",
        help="the median and quartiles (default), or the mean",
    )
    add("--excess", metavar="YEARS", help="the events beyond those that these years' rates give")
    add(
        "--smooth",
        choices=SMOOTHINGS,
        type=str.lower,
        help="empirical Bayes rates, toward all the places or the neighbours",
    )
    add("--clusters", action="store_true", help="Moran's I, and the places that stand out with their neighbours")
    add("--prices", metavar="MONTH", help="money in the reais of this month, by the IPCA, as 2024-12")


def _run(arguments: argparse.Namespace) -> int:
    location, output = location_of(None, arguments.bundle), arguments.output
    if not arguments.subject and not arguments.list:
        raise UsageError("Name a subject, as: suslake tabulate obitos --rows ano. --list shows them all.")
    question = _question(arguments) if arguments.subject else None
    if arguments.list or question is None:
        return _list(question, location, arguments.format == "json")
    style = chosen_format(output, arguments.format)
    if output:
        require_free(output, arguments.force, location.places.lake)
    elif style in ("xlsx", "parquet", "png", "svg"):
        raise UsageError(f"--format {style} needs a file. Add -o tabela.{style}.")
    if arguments.fetch:
        require_present(arguments.at)
        maps = style == "geojson" or (style in ("png", "svg") and arguments.figure != "chart")
        fetch_lacking(question, location, arguments.source, say, progress_for_stderr(), maps=maps)
    if arguments.sql:
        print(sql_of(question, location, arguments.at))
        return 0

    table = ask(question, location, arguments.at)
    if output:
        table.write(output, style, force=arguments.force, kind=arguments.figure)
        print(printable(f"Wrote {len(table):,} cells to {output}."))
    elif style == "tabnet" and hasattr(sys.stdout, "buffer"):
        sys.stdout.buffer.write(table.to_bytes(style))
    else:
        print(table.to_bytes(style).decode("latin-1" if style == "tabnet" else "utf-8").replace("\r\n", "\n"), end="")
    for note in (*table.result.findings, *table.notes) if output or style in ("csv", "csv-br") else ():
        say(note)
    return 0


def _question(arguments: argparse.Namespace) -> Question:
    return Question(
        arguments.subject,
        rows=tuple(arguments.rows),
        columns=tuple(arguments.columns),
        measures=tuple(arguments.measures),
        where=arguments.where,
        filters=options.filters_of(arguments),
        suppress=arguments.suppress,
        include_personal=arguments.include_personal,
        def_file=arguments.def_file,
        unclassified=arguments.unclassified,
        statistics=Statistics(
            **{each.name: getattr(arguments, each.name) for each in fields(Statistics)}
            | {name: Filters.parse(getattr(arguments, name)).years for name in ("control", "excess")}
        ),
    )


def _list(question: Question | None, location: Location, as_json: bool) -> int:
    words = vocabulary(question, location)
    if as_json:
        print_json(words)
        return 0
    for number, kind in enumerate(dict.fromkeys(word.kind for word in words)):
        print("\n" * bool(number), end="")
        rows = [
            (
                ", ".join([each.name, *each.short]),
                each.title,
                each.description if kind == "option" else textwrap.shorten(each.description, 80, placeholder="…"),
            )
            for each in words
            if each.kind == kind
        ]
        print_table((kind, "title", "about"), rows)
    return 0
