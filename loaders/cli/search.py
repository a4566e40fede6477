"""`search`."""

import argparse
import textwrap

from loaders.api.searching import KINDS, Hit, search
from loaders.cli.bundle import add_embeddings, build_index, telling_warnings
from loaders.cli.options import add_bundle, add_json
from loaders.cli.printing import print_json, print_table, say
from loaders.core.errors import UsageError

_PLACES_SHOWN = 2


def add_search(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "\n  suslake search ".join(("examples:", "AVC", "taxa padronizada", "peso ao nascer --kind column"))
    parser.add_argument("words", metavar="TEXT", nargs="*", help="accents and case do not matter")
    add_bundle(parser)
    parser.add_argument("--kind", choices=KINDS)
    parser.add_argument("--language", metavar="LANG", help="as pt (default: all that the index has)")
    parser.add_argument("--limit", metavar="N", type=int, default=10, help="default: 10")
    parser.add_argument("--build-index", action="store_true", help="first build the index inside the bundle")
    add_embeddings(
        parser, "the folder or hub name of the index's model, or one to build it with", "search by words alone"
    )
    add_json(parser)
    parser.set_defaults(run=_run)


@telling_warnings()
def _run(arguments: argparse.Namespace) -> int:
    if arguments.build_index:
        build_index(arguments.bundle, arguments.embedding_model)
    if not arguments.words:
        if arguments.build_index:
            return 0
        raise UsageError("Give the words to look for, as in: suslake search infarto")
    advice: list[str] = []
    hits = search(
        " ".join(arguments.words),
        kind=arguments.kind,
        language=arguments.language,
        limit=arguments.limit,
        bundle=arguments.bundle,
        embedding_model=arguments.embedding_model,
        tell=advice.append,
    )
    if arguments.json:
        print_json(hits)
    elif hits:
        print_table(("kind", "name", "label", "in", "use"), map(_cells, hits))
        then = "Give it the same --bundle." if arguments.bundle else "With --fetch, tabulate imports what it lacks."
        advice.insert(0, f"Narrow a command with --ufs and --year. {then}")
    if not hits:
        say("Nothing matches those words.")
    for line in advice:
        say(line)
    return 0


def _cells(hit: Hit) -> tuple[str, ...]:
    more = len(hit.found_in) - _PLACES_SHOWN
    places = ", ".join(hit.found_in[:_PLACES_SHOWN]) + f" and {more} more" * (more > 0)
    return (
        hit.kind,
        textwrap.shorten(hit.name, 45, placeholder="...") if " " in hit.name else hit.name,
        textwrap.shorten(hit.label, 60, placeholder="..."),
        places * (hit.kind not in ("dataset", "mart")),
        hit.usage,
    )
