"""`report`."""

import argparse
from pathlib import Path

from loaders.api.reporting import report
from loaders.cli.bars import progress_for_stderr
from loaders.cli.options import add_bundle, add_json, add_source
from loaders.cli.printing import print_json, say
from loaders.core.text import printable


def add_report(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--kind", metavar="K", default="boletim", help="boletim (default), perfil, gestao, semanal, or your own"
    )
    parser.add_argument(
        "--output",
        "-o",
        metavar="FILE",
        type=Path,
        default="relatorio.html",
        help="a page, or FILE.xlsx (default: relatorio.html)",
    )
    parser.add_argument(
        "--ufs", "--uf", metavar="UFS", action="append", help="as AC (default: all that the lake holds)"
    )
    parser.add_argument("--municipio", "--municipality", metavar="M", help="a name or a code, compared with its state")
    parser.add_argument("--regiao-saude", "--regiao", metavar="R", help="a health region's name or code")
    parser.add_argument("--fetch", action="store_true", help="first import what the report lacks, showing its size")
    add_source(parser)
    parser.add_argument("--year", type=int, help="the last year to report on (default: the latest)")
    parser.add_argument("--force", action="store_true", help="replace FILE even if it is not an earlier report")
    add_bundle(parser)
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    page = report(
        arguments.output,
        kind=arguments.kind,
        regiao_saude=arguments.regiao_saude,
        fetch=arguments.fetch,
        source=arguments.source,
        progress=progress_for_stderr() if arguments.fetch else None,
        force=arguments.force,
        ufs=arguments.ufs,
        municipio=arguments.municipio,
        year=arguments.year,
        bundle=arguments.bundle,
        tell=say,
    )
    if page.unbuilt:
        say(f"The page lacks the indicators of {', '.join(page.unbuilt)}, which could not be built.")
    if page.lacking:
        hint = "" if arguments.fetch or arguments.bundle else " --fetch may bring more."
        say(f"The report names {len(page.lacking)} of its parts that the lake cannot fill.{hint}")
    if arguments.json:
        print_json(page)
    else:
        print(printable(f"Wrote {page.file}."))
    return 0
