"""Times indexing, searching and checking a synthetic bundle: python benchmarks/search.py [--codes N]."""

import argparse
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from loaders.bundle.check import check_bundle
from loaders.bundle.handle import open_bundle
from loaders.bundle.publish import publish_bundle
from loaders.synthetic.bundles import Shape, synthetic_bundle, vocabulary

REPEATS = 20


@contextmanager
def timed(name: str) -> Iterator[None]:
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    print(f"{name:<44} {time.perf_counter() - wall:7.2f} s   CPU {time.process_time() - cpu:7.2f} s")


def time_questions(folder: Path, codes: int) -> None:
    words = vocabulary(seed=0)
    questions = {
        "a code": f"C{codes // 2}",
        "a rare word": words[5000],
        "two middling words": f"{words[50]} {words[200]}",
        "the commonest word": words[0],
        "the three commonest words": " ".join(words[:3]),
    }
    with open_bundle(folder, access_mode="read_only") as bundle:
        with timed("first search"):
            bundle.search(words[100])
        for name, question in questions.items():
            times, cpu = [], time.process_time()
            for _ in range(REPEATS):
                start = time.perf_counter()
                hits = bundle.search(question)
                times.append(1000 * (time.perf_counter() - start))
            assert hits, f"{question} found nothing"
            cpu = 1000 * (time.process_time() - cpu) / REPEATS
            median = statistics.median(times)
            print(f"warm search, {name:<31} {median:7.0f} ms  CPU {cpu:7.0f} ms  slowest {max(times):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--codes", type=int, default=1_000_000)
    codes = parser.parse_args().codes
    with tempfile.TemporaryDirectory() as scratch:
        with timed(f"make a bundle of {codes:,} codes"):
            folder = synthetic_bundle(Path(scratch, "bundle"), Shape(codes=codes, depth=4), index=False)
        with timed("build_index"), open_bundle(folder) as bundle:
            bundle.build_index()
        with timed("publish"):
            manifest = publish_bundle(folder)
        time_questions(folder, codes)
        for references in (True, False):
            with timed(f"check, references={references}"):
                report = check_bundle(folder, references=references)
            assert report.ok, report.findings
        print(f"size {sum(file['bytes'] for file in manifest['files'].values()) / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
