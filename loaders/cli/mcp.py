"""`mcp`."""

import argparse
import importlib.util
from pathlib import Path

from loaders.api.lake import location_of
from loaders.cli.options import add_bundle
from loaders.core.errors import SuslakeError, UsageError


def add_mcp(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--dir", metavar="FOLDER", type=Path, help="a folder like SUSLAKE_DIR")
    add_bundle(parser)
    parser.add_argument("--suppress", metavar="N", type=int, default=0, help="hide counts from 1 to N-1 in every table")
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    if arguments.suppress < 0:
        raise UsageError("--suppress takes a whole number from 0 up, as 5.")
    if not importlib.util.find_spec("mcp"):
        raise SuslakeError('`suslake mcp` needs the extra mcp. In a clone, run: pip install ".[mcp]"')
    from loaders.web.assistant import serve_assistant

    if arguments.dir and not arguments.dir.expanduser().is_dir():
        raise UsageError(f"There is no folder {arguments.dir}. Give --dir the whole path of your data folder.")
    serve_assistant(location_of(arguments.dir, arguments.bundle), arguments.suppress)
    return 0
