"""One state's tables from a bundle of all states on a loopback web server, beside the same from its folder."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

import uvicorn
from starlette.staticfiles import StaticFiles
from starlette.types import Message, Receive, Scope, Send

from benchmarks.bench import Bench
from benchmarks.errors import BenchmarkError
from benchmarks.rates import load_nation
from benchmarks.results import CaseResult, Run

_QUESTIONS = {
    "a state's rates by municipality in one year": "--rows municipio --measures taxa_padronizada --year 2019",
    "its deaths by chapter in all 20 years": "--rows capitulo_cid10 --columns ano",
}


def served(bench: Bench) -> Iterator[CaseResult]:
    load_nation(bench)
    side, bundle = bench.ours, bench.ours.folder / "bundle"
    side.cli("bundle", "publish", "--to", str(bundle), "--no-index")
    size = sum(path.stat().st_size for path in bundle.rglob("*") if path.is_file())
    with _serving(bundle) as (address, sent):
        for name, words in _QUESTIONS.items():
            result = CaseResult(f"served: {name}, of a bundle of {size / 1e6:,.0f} MB", baseline="folder")
            question = ("tabulate", "obitos", "--ufs", "SP", *words.split(), "--json")
            side.cli(*question)
            expected = side.output
            for _ in range(bench.repeats):
                for way, place in (("address", address), ("folder", str(bundle))):
                    side.forget_bundles()
                    sent.clear()
                    usage = side.cli(*question, "--bundle", place)
                    # The last note has the number of the lake's snapshot, which a copy does not keep.
                    if side.output.partition("Fonte:")[0] != expected.partition("Fonte:")[0]:
                        raise BenchmarkError(f"{name}: the {way} gives another answer than the lake. See {side.log}.")
                    result.runs.setdefault(way, []).append(Run(**asdict(usage), answer_bytes=sum(sent)))
            yield result


@contextmanager
def _serving(folder: Path) -> Iterator[tuple[str, list[int]]]:
    """Its address, and the size of each piece that it sends."""
    files, sent = StaticFiles(directory=folder), list[int]()

    async def counting(scope: Scope, receive: Receive, send: Send) -> None:
        async def sending(message: Message) -> None:
            sent.append(len(message.get("body", b"")))
            await send(message)

        await files(scope, receive, sending)

    server = uvicorn.Server(uvicorn.Config(counting, lifespan="off", log_level="warning"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}", sent
        finally:
            server.should_exit = True
            thread.join()
