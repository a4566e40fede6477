"""`search`."""

import argparse
import textwrap
from contextlib import ExitStack, closing

from loaders.bundle import Hit, open_bundle
from loaders.bundle.index import index_files
from loaders.bundle.meta import lake_state
from loaders.bundle.search import KINDS, open_searcher
from loaders.cli.bundle import build_index, telling_warnings
from loaders.cli.options import add_json
from loaders.cli.printing import print_json, print_table, say
from loaders.errors import UsageError
from loaders.lake.reader import LakeReader
from loaders.lake.shared_catalog import is_shared
from loaders.places import Places

_PLACES_SHOWN = 3


def add_search(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "examples:\n  suslake search infarto\n  suslake search peso ao nascer --kind column"
    parser.add_argument("words", metavar="TEXT", nargs="*", help="accents and case do not matter")
    parser.add_argument("--bundle", metavar="DIR", help="a bundle's folder (default: the working lake)")
    parser.add_argument("--kind", choices=KINDS)
    parser.add_argument("--language", metavar="LANG", help="as pt (default: all that the index has)")
    parser.add_argument("--limit", metavar="N", type=int, default=10, help="default: 10")
    parser.add_argument("--build-index", action="store_true", help="first build the index inside the bundle")
    add_json(parser)
    parser.set_defaults(run=_run)


@telling_warnings()
def _run(arguments: argparse.Namespace) -> int:
    if arguments.build_index:
        build_index(arguments.bundle)
    if not arguments.words:
        if arguments.build_index:
            return 0
        raise UsageError("Give the words to look for, as in: suslake search infarto")
    working = Places.resolve()
    source = arguments.bundle or (working.lake if working.catalog.is_file() and not is_shared() else None)
    with ExitStack() as stack:
        opened = open_bundle(source, access_mode="read_only") if source else LakeReader(missing_ok=True)
        lake = stack.enter_context(opened)
        folder = lake.places.bundle
        searcher = stack.enter_context(closing(open_searcher(lake, folder)))
        hits = searcher.search(
            " ".join(arguments.words), limit=arguments.limit, kind=arguments.kind, language=arguments.language
        )
        is_behind = not arguments.bundle and folder and index_files(folder) and searcher.lake_state != lake_state(lake)
    if arguments.json:
        print_json(hits)
    elif hits:
        print_table(("kind", "name", "label", "in"), map(_cells, hits))
    if not hits:
        say("Nothing matches those words.")
    if is_behind:
        say("The index is older than the lake's lookup tables or own datasets. Run: suslake search --build-index")
    elif searcher.lacking and not arguments.bundle:
        say(f"To find more codes, such as diseases and places, run: suslake import {' '.join(searcher.lacking)}")
    return 0


def _cells(hit: Hit) -> tuple[str, ...]:
    more = len(hit.found_in) - _PLACES_SHOWN
    places = ", ".join(hit.found_in[:_PLACES_SHOWN]) + f" and {more} more" * (more > 0)
    return (
        hit.kind,
        hit.name,
        textwrap.shorten(hit.label, 70, placeholder="..."),
        places * (hit.kind != "dataset"),
    )
