"""Time imports from a loopback FTP server beside the peer's, and questions beside other ways of asking them."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from filelock import FileLock, Timeout

from benchmarks import workloads
from benchmarks.archive import archive
from benchmarks.bench import Bench
from benchmarks.corpora import Corpora
from benchmarks.errors import BenchmarkError
from benchmarks.explorer import explorer
from benchmarks.findings import findings
from benchmarks.first_steps import cold_build, first_rate, second_build
from benchmarks.imports import Timer
from benchmarks.large_csv import large_csv
from benchmarks.peer_setup import ensure_peer
from benchmarks.rates import rates
from benchmarks.report import markdown
from benchmarks.results import CaseResult, Results, environment
from benchmarks.served import served
from benchmarks.sides import Peer, Side, Suslake
from loaders.cli.printing import say
from loaders.core.errors import SuslakeError
from loaders.core.places import PROJECT_DIR, user_cache
from loaders.formats.decoders import decoder_name

_QUESTIONS = {
    "first-rate": first_rate,
    "cold-build": cold_build,
    "second-build": second_build,
    "rates": rates,
    "findings": findings,
    "served": served,
    "archive": archive,
    "explorer": explorer,
    "large-csv": large_csv,
}
_EARLIER_NAMES = {"marts": "rates", "scale-scopes": "archive"}
_WORKLOADS = (*workloads.IMPORTS, *_QUESTIONS)
_DECODERS = ("c", "datasus-dbc")
_MIRROR = PROJECT_DIR.parent / "shared" / "datasus" / "mirror"


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parse(argv)
    results = Results(environment(arguments.scale) | {"warm-up": "none" if arguments.cold else "one per side"})
    try:
        arguments.work.mkdir(parents=True, exist_ok=True)
        with FileLock(arguments.work / "lock", timeout=0):
            for case in _run(arguments, results.environment["machine"]):
                results.cases.append(case)
                if arguments.json:
                    results.save(arguments.json)
    except Timeout:
        say(f"error: another benchmark is using {arguments.work}. Wait for it to end.")
        return 1
    except (SuslakeError, OSError) as error:
        say(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        return 130
    finally:
        if results.cases:
            print(markdown(results))
    return 0


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("workloads", metavar="WORKLOAD", nargs="*", help=f"{', '.join(_WORKLOADS)} (default: all)")
    add("--repeats", metavar="N", type=int, default=3, help="timed runs per side (default: 3)")
    add("--decoder", choices=(*_DECODERS, "both"), help="default: the one that an import would use")
    add("--scale", metavar="F", type=float, default=1.0, help="multiplies each corpus (default: 1)")
    add("--synthetic", action="store_true", help="made-up records, as without ../shared")
    add("--no-peer", action="store_true", help="do not run omnisus")
    add("--peer-python", metavar="EXE", default="python3.12", help="makes the peer's environment, once")
    add("--reuse-peer", metavar="FILE", type=Path, help="take the peer's runs from an earlier --json file")
    add("--work", metavar="DIR", type=Path, default=user_cache() / "benchmarks", help="corpora, lakes, peer")
    add("--json", metavar="FILE", type=Path, help="write every run here")
    add("--cold", action="store_true", help="skip the warm-up")
    add("--prepare", action="store_true", help="only write the imports' corpora and install the peer")
    arguments = parser.parse_intermixed_args(argv)
    arguments.workloads = [_EARLIER_NAMES.get(name, name) for name in arguments.workloads]
    if unknown := set(arguments.workloads) - set(_WORKLOADS):
        parser.error(f"no workload is called {min(unknown)!r}. Choose among {', '.join(_WORKLOADS)}")
    if arguments.repeats < 1 or not 0 < arguments.scale <= 10:
        parser.error("--repeats must be 1 or more, and --scale above 0 and up to 10")
    if arguments.json and arguments.reuse_peer and arguments.json.resolve() == arguments.reuse_peer.resolve():
        parser.error("--json would overwrite the runs of --reuse-peer. Name another file")
    arguments.work = arguments.work.expanduser().resolve()
    return arguments


def _run(arguments: argparse.Namespace, machine: str) -> Iterator[CaseResult]:
    work, scale = arguments.work, arguments.scale
    names = list(dict.fromkeys(arguments.workloads or _WORKLOADS))
    earlier = Results.read(arguments.reuse_peer) if arguments.reuse_peer else None
    if earlier and earlier.environment.get("machine") != machine:
        raise BenchmarkError(f"{arguments.reuse_peer} is from another machine. Run without --reuse-peer.")
    decoders = _DECODERS if arguments.decoder == "both" else [arguments.decoder or decoder_name()]
    ours = [Suslake(decoder, work) for decoder in decoders]
    corpora = Corpora(work / "corpora", _MIRROR if _MIRROR.is_dir() and not arguments.synthetic else None)
    cases = [case for name in names if name in workloads.IMPORTS for case in workloads.IMPORTS[name](corpora, scale)]
    sides: list[Side] = [*ours]
    if not arguments.no_peer and any(case.with_peer for case in cases):
        sides.append(peer := Peer(work))
        ensure_peer(peer.venv, arguments.peer_python)
    warm_up = workloads.warm_up(corpora) if cases and not arguments.cold else None
    if arguments.prepare:
        return
    yield from map(Timer(sides, arguments.repeats, warm_up, earlier).time, cases)
    for name in filter(_QUESTIONS.__contains__, names):
        yield from _QUESTIONS[name](Bench(ours[0], work, corpora.mirror, scale, arguments.repeats))


if __name__ == "__main__":
    sys.exit(main())
