"""`explore`."""

import argparse
from pathlib import Path

from loaders.cli.options import add_bundle, add_source
from loaders.cli.printing import say
from loaders.web.server import DEFAULT_PORT, explore


def add_explore(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", metavar="N", type=int, help=f"default: {DEFAULT_PORT}, or a free one")
    add("--no-browser", action="store_true", help="only print the address")
    add("--dir", metavar="FOLDER", type=Path, help="a folder like SUSLAKE_DIR")
    add_bundle(parser)
    add("--def", dest="defs", metavar="FILE", action="append", default=[], help="also offer a DEF of your own")
    add_source(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    explore(
        target=arguments.dir,
        bundle=arguments.bundle,
        port=arguments.port,
        browser=not arguments.no_browser,
        source=arguments.source,
        defs=arguments.defs,
        tell=say,
    )
    return 0
