"""The command line: arguments and printing only."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

from loaders import __version__
from loaders.cli.process import tune_for_rows
from loaders.core.errors import SuslakeError, UsageError
from loaders.core.interrupts import watching_for_ctrl_c
from loaders.core.nearest import did_you_mean
from loaders.core.secrets import explained

# Command: its module in this package, which has `add_<command>(parser)`, and its line of help.
COMMANDS = {
    "import": ("fetch", "fetch, then publish and check"),
    "fetch": ("fetch", "download, verify and stage files for `dbt build`"),
    "tabulate": ("tabulate", "make a table of counts or rates, as TabNet does"),
    "indicators": ("indicators", "list the official indicators, or show one's card"),
    "explore": ("explore", "open tables, charts and maps in your browser"),
    "mcp": ("mcp", "let an AI assistant search and tabulate, over standard input and output"),
    "query": ("query", "run read-only SQL on the lake"),
    "datasets": ("datasets", "list, describe, check or draft datasets"),
    "available": ("available", "show what the source lists, with sizes and gaps"),
    "outdated": ("outdated", "list published scopes that the source has changed"),
    "status": ("status", "show the lake's coverage, and what needs attention"),
    "diff": ("diff", "say what a republished file changed"),
    "cite": ("cite", "print a citation of the data, and pin its snapshot"),
    "export": ("export", "write a dataset, mart or query to Parquet, CSV or XLSX"),
    "report": ("report", "write a place's bulletin, profile, management tables or weekly bulletin"),
    "search": ("search", "find measures, datasets, columns and codes by words"),
    "lake": ("lake", "verify and repair, delete a scope, compact files, expire history, clean up"),
    "bundle": ("bundle", "publish, check, explain or repoint a bundle"),
    "demo": ("demo", "run the whole path on made-up files, with no network"),
    "dbt": ("project", "run dbt on suslake's project, from any folder"),
    "docs": ("project", "build and serve dbt's documentation and lineage site"),
    "init": ("project", "start a dbt project of your own, with suslake as a package"),
}

_EPILOG = """\
environment:
  SUSLAKE_DIR     the folder of staging/ and lake/ (default: data)
  SUSLAKE_SOURCE  ftp://host[:port], https://... or a folder (default: DATASUS)

exit codes: 0 all done, 1 a scope failed or a check found something, 2 wrong usage
"""


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # Windows pipes default to a code page
    if argv is None and sys.argv[1:2] in (["import"], ["fetch"], ["tabulate"], ["explore"], ["report"]):
        tune_for_rows(sys.argv[1])
    try:
        arguments = _parse(list(sys.argv[1:] if argv is None else argv))
        with watching_for_ctrl_c():
            code = int(arguments.run(arguments))
        sys.stdout.flush()
        return code
    except KeyboardInterrupt as error:
        return _fail(str(error) or "Interrupted.", 130)
    except UsageError as error:
        return _fail(str(error), 2)
    except BrokenPipeError:  # as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (SuslakeError, OSError) as error:
        return _fail(str(error), 1)
    except Exception as error:
        duckdb = sys.modules.get("duckdb")
        if duckdb and isinstance(error, duckdb.Error):
            return _fail(str(error), 1)
        raise


def _parse(argv: list[str]) -> argparse.Namespace:
    chosen = argv[0] if argv else ""
    if chosen in COMMANDS:
        # Only this command's module is imported: start-up time counts.
        module, summary = COMMANDS[chosen]
        parser = argparse.ArgumentParser(
            prog=f"suslake {chosen}",
            description=f"{summary[0].upper()}{summary[1:]}.",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        getattr(importlib.import_module(f"loaders.cli.{module}"), f"add_{chosen}")(parser)
        if parser.get_default("passes_through"):
            return argparse.Namespace(run=parser.get_default("run"), words=argv[1:])
        return parser.parse_args(argv[1:])

    if hint := did_you_mean(chosen, COMMANDS, most=1):
        raise UsageError(f"Unknown command {chosen!r}.{hint}")
    parser = argparse.ArgumentParser(
        prog="suslake",
        description="Brazil's public health microdata (DATASUS) in a DuckLake. Also: python -m loaders.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"suslake {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (_, summary) in COMMANDS.items():
        commands.add_parser(name, help=summary)
    parser.parse_args(argv)
    parser.print_help(sys.stderr)
    raise SystemExit(2)


def _fail(message: str, code: int) -> int:
    print(f"error: {explained(message)}", file=sys.stderr)
    return code
