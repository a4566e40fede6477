"""A new user's first rate, first build and second build, beside an earlier release."""

from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.bench import Bench
from benchmarks.comparing import compare
from benchmarks.errors import BenchmarkError
from benchmarks.measure import Usage
from benchmarks.results import CaseResult
from benchmarks.sides import Release, Suslake

_QUESTION = ("tabulate", "obitos", "--measures", "taxa_padronizada", "--ufs", "AC", "--year", "2019")


def first_rate(bench: Bench) -> Iterator[CaseResult]:
    """Every run starts with no lake and no cache."""

    def answer(side: Suslake) -> Usage:
        side.clear()
        side.forget_caches()
        usage = side.cli(*_QUESTION, "--fetch", "--source", str(bench.real_files))
        _require(side, "616,2", "616.2")
        return usage

    yield _beside_release("first-rate", bench, answer, lambda side: side.cli("--help"))


def cold_build(bench: Bench) -> Iterator[CaseResult]:
    """Every run publishes Acre's deaths in a new lake, and has no earlier parse to start from."""

    def build(side: Suslake) -> Usage:
        side.clear()
        side.cli("fetch", "sim_obitos", "--ufs", "AC", "--year", "2019", "--source", str(bench.real_files))
        side.forget_caches()
        usage = side.dbt("build", "--select", "sim_obitos")
        _require(side, "1 published (4,098 rows)")
        return usage

    yield _beside_release("cold-build", bench, build, lambda side: side.cli("--help"))


def second_build(bench: Bench) -> Iterator[CaseResult]:
    def build_once(side: Suslake) -> None:
        side.clear()
        side.cli("fetch", "--source", str(bench.real_files))
        side.dbt("build")

    yield _beside_release("second-build", bench, lambda side: side.dbt("build"), build_once)


def _beside_release(
    name: str, bench: Bench, timed: Callable[[Suslake], Usage], prepare: Callable[[Suslake], object]
) -> CaseResult:
    """`prepare` runs once for each side, which also compiles its modules as pip would have."""
    sides = (bench.ours, Release(bench.work))
    for side in sides:
        prepare(side)
    return compare(name, {side.name: partial(timed, side) for side in sides}, bench.repeats)


def _require(side: Suslake, *spellings: str) -> None:
    if not any(text in side.output for text in spellings):
        raise BenchmarkError(f"{side.name} did not print {spellings[0]!r}. See {side.log}.")
