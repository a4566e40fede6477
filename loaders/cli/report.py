"""`report`."""

import argparse
from pathlib import Path

from loaders.api.reports import report
from loaders.cli.options import add_json
from loaders.cli.printing import print_json, say
from loaders.core.text import printable


def add_report(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--output", "-o", metavar="FILE", type=Path, default="relatorio.html", help="default: relatorio.html"
    )
    parser.add_argument(
        "--ufs", "--uf", metavar="UFS", action="append", help="as AC (default: all that the lake holds)"
    )
    parser.add_argument("--municipio", "--municipality", metavar="M", help="a name or a code, compared with its state")
    parser.add_argument("--year", type=int, help="the last year to report on (default: the latest)")
    parser.add_argument("--force", action="store_true", help="replace FILE even if it is not an earlier report")
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    page = report(
        arguments.output,
        force=arguments.force,
        ufs=arguments.ufs,
        municipio=arguments.municipio,
        year=arguments.year,
        tell=say,
    )
    if page.unbuilt:
        say(f"The page lacks the indicators of {', '.join(page.unbuilt)}, which could not be built.")
    if arguments.json:
        print_json(page)
    else:
        print(printable(f"Wrote {page.file}."))
    return 0
