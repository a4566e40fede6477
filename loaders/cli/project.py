"""`dbt`, `docs` and `init`."""

import argparse
from pathlib import Path

from loaders.cli.printing import say
from loaders.dbt.project import run_dbt, serve_docs, start_project, write_docs


def add_dbt(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(passes_through=True, run=lambda arguments: run_dbt(arguments.words))


def add_docs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8080, help="on 127.0.0.1 (default: 8080)")
    parser.add_argument("--no-browser", action="store_true", help="serve without opening a browser")
    parser.add_argument(
        "--output", "-o", metavar="HTML", type=Path, help="write the site as one file, and do not serve"
    )
    parser.set_defaults(run=_docs)


def _docs(arguments: argparse.Namespace) -> int:
    say("Describing the lake with dbt.")
    if code := write_docs(arguments.output):
        return code
    if arguments.output:
        print(arguments.output)
        return 0
    return serve_docs(arguments.port, browser=not arguments.no_browser)


def add_init(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="where the project goes; created if need be")
    parser.set_defaults(run=_init)


def _init(arguments: argparse.Namespace) -> int:
    code = start_project(arguments.folder)
    if code == 0:
        print(f"Started a dbt project in {arguments.folder}. In that folder, run:\n  suslake fetch\n  dbt build")
    return code
