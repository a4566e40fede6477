"""`lake verify`."""

import argparse
from dataclasses import asdict

from loaders.cli.options import add_dataset_file, add_json, add_source, own_datasets
from loaders.cli.printing import print_json
from loaders.core.text import human_size, printable


def add_verify(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--repair", action="store_true", help="fetch the damaged scopes again")
    parser.add_argument(
        "--force", action="store_true", help="with --repair: take less than there was, and drop what cannot be fetched"
    )
    add_source(parser)
    add_dataset_file(parser)
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    # Here, so that the other `lake` commands do not load the importer.
    from loaders.api.verifying import verify
    from loaders.cli.bars import progress_for_stderr

    found = verify(
        repair=arguments.repair,
        force=arguments.force,
        source=arguments.source,
        own=own_datasets(arguments),
        progress=progress_for_stderr(),
    )
    if arguments.json:
        print_json({"ok": found.ok, **asdict(found)})
        return int(not found.ok)

    lines = list(found.repaired)
    for file in found.damaged:
        held = f"{file.table} {', '.join(map(str, file.scopes))}".strip()
        line = f"{'Given up' if file.given_up else file.problem.upper()} {held}: {file.path}"
        if not file.current:
            line += ". Only older snapshots read it"
        if file.pins:
            line += f". The pin {', '.join(file.pins)} needs it back from a backup"
        lines.append(line + ".")
    lines += found.problems
    if found.unvouched:
        lines.append(
            f"Cannot vouch for {sum(found.unvouched.values()):,} files of {', '.join(sorted(found.unvouched))}: no "
            "checksum was taken when they were written. They are there and can be read, but a value may have changed."
        )
    wrong = sum(not file.given_up for file in found.damaged)
    lines.append(f"Read {found.files:,} files, {human_size(found.bytes)}: {wrong or 'none'} missing or changed.")
    if not found.ok:
        lines.append(
            "Not all was repaired. Mend the cause and run this again, or add --force to drop what cannot be fetched."
            if arguments.repair
            else "Put the files back from a backup, or fetch their scopes again with: suslake lake verify --repair"
        )
    print(*map(printable, lines), sep="\n")
    return int(not found.ok)
