"""`export`."""

import argparse
from pathlib import Path

from loaders.api.exporting import FLAGS, FORMATS, export
from loaders.cli.options import add_bundle, add_filters, add_json, add_where, typed_filters, typed_sql
from loaders.cli.printing import print_json, say
from loaders.core.text import printable

_EXAMPLES = """\
examples:
  suslake export sim_obitos --municipio 1200401 --cid I20-I25 -o isquemicas.xlsx
  suslake export marts.mortalidade_geral --ufs AC --format csv-br -o taxas.csv
  suslake export --sql "select causabas, count(*) as n from sim_obitos group by all" -o causas.parquet"""
_IN_ENGLISH = {"municipio": ["--municipality-column"], "cid": ["--icd-column"]}


def add_export(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EXAMPLES
    parser.add_argument("name", metavar="NAME", nargs="?", help="a dataset, typed.x, marts.x or audit.x")
    parser.add_argument("--sql", help="a query in place of NAME, or - to read it from standard input")
    parser.add_argument("--output", "-o", metavar="FILE", type=Path, required=True, help="the file to write")
    parser.add_argument(
        "--format",
        choices=FORMATS,
        type=str.lower,
        help="csv-br is for Brazilian Excel (default: by extension)",
    )
    parser.add_argument("--raw", action="store_true", help="a dataset's stored text, not its typed view")
    parser.add_argument("--include-personal", action="store_true", help="keep columns that identify people")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")
    parser.add_argument("--at", metavar="PIN", help="read the lake as it was at a pin or a snapshot id")
    add_bundle(parser)
    add_json(parser)
    filters = add_filters(parser)
    filters.add_argument("--municipio", "--municipality", metavar="CODES", action="append", help="as 120040 or 1200401")
    filters.add_argument("--cid", "--icd", metavar="CODES", action="append", help="as I21.9, I21 or I20-I25")
    add_where(filters)
    columns = parser.add_argument_group("columns", "Another column for a filter to look at.")
    for kind, flag in FLAGS.items():
        columns.add_argument(flag.option, *_IN_ENGLISH.get(kind, []), dest=f"{kind}_column", metavar="COLUMN")
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    done = export(
        arguments.name,
        arguments.output,
        sql=arguments.sql and typed_sql(arguments.sql),
        format=arguments.format,
        municipio=arguments.municipio,
        cid=arguments.cid,
        where=arguments.where,
        filter_columns={kind: name for kind in FLAGS if (name := getattr(arguments, f"{kind}_column")) is not None},
        raw=arguments.raw,
        include_personal=arguments.include_personal,
        force=arguments.force,
        at=arguments.at,
        bundle=arguments.bundle,
        tell=say,
        **typed_filters(arguments),
    )
    if arguments.json:
        print_json(done)
    else:
        print(printable(f"Wrote {done.rows:,} rows to {done.file}, and the citation to {done.citation_file}."))
    return 0
