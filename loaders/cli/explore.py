"""`explore`."""

import argparse
from contextlib import suppress
from pathlib import Path

from loaders.api.lake import Location
from loaders.cli.options import add_source
from loaders.cli.printing import say
from loaders.core.errors import UsageError
from loaders.core.places import DEMO_SOURCE
from loaders.web.server import DEFAULT_PORT, serve


def add_explore(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", metavar="N", type=int, help=f"default: {DEFAULT_PORT}, or a free one")
    add("--no-browser", action="store_true", help="only print the address")
    add("--dir", metavar="FOLDER", type=Path, help="a folder like SUSLAKE_DIR, or a bundle, which is only read")
    add(
        "--def",
        dest="defs",
        metavar="FILE",
        type=Path,
        action="append",
        default=[],
        help="also offer a DEF of your own",
    )
    add_source(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    if missing := [path for path in arguments.defs if not path.is_file()]:
        raise UsageError(f"There is no file {missing[0]}.")
    location = Location.for_reading(arguments.dir)
    # Real files must not join the demonstration's made-up ones.
    demo = location.places.root / DEMO_SOURCE
    source = arguments.source or (str(demo) if demo.is_dir() else None)
    defs = [path.resolve() for path in arguments.defs]
    with suppress(KeyboardInterrupt):
        serve(location, port=arguments.port, browser=not arguments.no_browser, source=source, defs=defs, tell=say)
    return 0
