"""`report`."""

import argparse
from pathlib import Path

from loaders.cli.options import add_json
from loaders.cli.printing import print_json, printable, say
from loaders.export.destination import drafts_beside, put_in_place, require_free
from loaders.lake.reader import LakeReader
from loaders.reports.page import MARK, read_page, render


def add_report(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--output", "-o", metavar="FILE", type=Path, default="relatorio.html", help="default: relatorio.html"
    )
    parser.add_argument("--force", action="store_true", help="replace FILE even if it is not an earlier report")
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    output = arguments.output.expanduser()
    require_free(output, arguments.force, ours=MARK)
    with LakeReader() as lake, drafts_beside(output) as folder:
        page = read_page(lake)
        (folder / "page").write_text(render(page), encoding="utf-8")
        put_in_place(folder / "page", output)
    if page.unbuilt:
        say(f"The page lacks the indicators of {', '.join(page.unbuilt)}, which dbt has not built yet.")
        say("Run `suslake dbt build`, then `suslake report` again.")
    if arguments.json:
        print_json({"file": output, "snapshot": page.citation.snapshot, "unbuilt": page.unbuilt})
    else:
        print(printable(f"Wrote {output}."))
    return 0
