"""`--scheduler`, on real Dask schedulers and worker processes."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from dataclasses import replace

import pytest
from filelock import FileLock
from support.ftp_server import FtpServer
from support.listings import read_table
from support.services import service
from support.workspace import Workspace

from loaders import LakeReader
from loaders.staging import cluster
from loaders.staging.cluster_worker import ClusterRun, problem_with, versions
from loaders.staging.pool import CONNECTIONS

pytestmark = [pytest.mark.services, pytest.mark.xdist_group("cluster")]

MAIN = ("sim_obitos", "sinasc_nascidos_vivos", "sih_aih_reduzida")
STATES = ("AC", "AL", "AM", "AP", "BA", "CE", "DF", "ES")
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def free_address():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"tcp://127.0.0.1:{probe.getsockname()[1]}"


def until(condition):
    for _ in range(12_000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


@pytest.fixture
def dask(tmp_path):
    """Starts a scheduler or a worker of this test's own, which it may kill."""
    service("SCHEDULER")

    def start(role, *arguments, ready):
        log = tmp_path / f"{role}-{time.monotonic_ns()}.log"
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *arguments, *LOOPBACK]
        process = stack.enter_context(subprocess.Popen(command, stderr=stack.enter_context(log.open("wb"))))
        stack.callback(process.kill)
        until(lambda: ready in log.read_text(encoding="utf-8"))
        return process

    with ExitStack() as stack:
        yield start


@pytest.mark.dbt
def test_a_worker_killed_midway_costs_no_row(tmp_path, shared, mirror, dask, monkeypatch):
    address = free_address()
    dask("scheduler", "--port", address.rpartition(":")[2], ready="Scheduler at")
    with FtpServer(mirror) as server:
        lake = Workspace(tmp_path, source=server.address)
        monkeypatch.setattr(cluster, "CONNECT_SECONDS", 2)
        assert "has no workers" in lake.cli("fetch", "sim_obitos", "--scheduler", address).err
        monkeypatch.undo()

        options = ["--nthreads", "4", "--no-nanny", "--local-directory", str(tmp_path)]
        victim, _ = (dask("worker", address, *options, ready="Registered to") for _ in range(2))
        server.fail("*", delay=0.05, times=20)
        server.fail("*", callback=victim.kill)
        result = lake.cli("import", *MAIN, "--scheduler", address)
    assert result.code == 0, result.text
    assert victim.poll() is not None
    assert server.peak_connections == CONNECTIONS

    expected = {
        row["file"].removeprefix("mirror"): (int(row["rows"]), int(row["nonblank_cells"]), row["sha256"])
        for row in read_table(shared / "datasus" / "expected.tsv")
    }
    found = []
    with LakeReader(lake.data) as reader:
        assert reader.attempts() == []
        for table in MAIN:
            cells = " + ".join(f'count("{name}")' for name in reader.macros.table_columns(table) if name[0] != "_")
            found += reader.query(f"""
                select path, count(*), {cells}, sha256
                from {table} join (select publication_id, path, sha256 from manifest.publication_files)
                    on publication_id = _publication_id
                group by path, sha256
            """).fetchall()
    assert len(found) == 63
    assert found == [(path, *expected[path]) for path, *_ in found]


def test_a_bad_file_fails_alone(workspace):
    workspace.put("AC", 2019)
    workspace.put("AL", 2019, content=b"not a DBC file")
    result = workspace.load("sim_obitos", "--scheduler", service("SCHEDULER"), code=1)
    assert result.code == 1 and "FAILED sim_obitos AL 2019" in result.out
    assert workspace.counts() == {"AC 2019": 5}
    assert workspace.query("select uf from manifest.attempts") == [("AL",)]


def test_the_byte_budget_holds_on_each_worker(workspace):
    size = max(workspace.put(uf, 2019).stat().st_size for uf in STATES)
    with FtpServer(workspace.files) as server:
        workspace.source = server.address
        server.fail("*", delay=0.2, times=None)
        limits = ["--max-payload-bytes", size, "--max-inflight-bytes", size]
        result = workspace.cli("fetch", "sim_obitos", "--scheduler", service("SCHEDULER"), *limits)
    assert "8 staged" in result.out
    assert server.peak_connections <= 2


def test_ctrl_c_stops_the_workers_downloads(workspace):
    for uf in STATES:
        workspace.put(uf, 2019)
    with FtpServer(workspace.files) as server:
        workspace.source = server.address
        server.fail("*", stall=10, times=None)
        # A shell's background job inherits an ignored SIGINT.
        process = workspace.spawn(
            *("fetch", "sim_obitos", "--scheduler", service("SCHEDULER")),
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        until(lambda: len(server.retrieved) == CONNECTIONS)
        os.kill(process.pid, signal.SIGINT)
        error = process.communicate()[1]
        assert "interrupted" in error and "Traceback" not in error
        until(lambda: not server.sessions)
    assert len(server.retrieved) == CONNECTIONS
    assert not list(workspace.places.staging.glob("*/*/manifest.json"))


def test_a_cluster_that_cannot_help_is_refused_before_any_download(workspace, monkeypatch):
    workspace.put("AC", 2019)

    def refusal(address):
        result = workspace.cli("fetch", "sim_obitos", "--scheduler", address)
        assert result.code != 0 and not list(workspace.places.staging.glob("*/*/manifest.json"))
        return result.err

    assert "as tcp://host:8786" in refusal("")
    monkeypatch.setattr(cluster, "versions", lambda: "suslake 0.0.1")
    assert "and the command has suslake 0.0.1" in refusal(service("SCHEDULER"))
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    assert "No Dask scheduler answers" in refusal(free_address())
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "`dask` extra" in refusal(service("SCHEDULER"))


def test_a_worker_must_share_the_folder_its_locks_and_the_source(tmp_path):
    run = ClusterRun("key", str(tmp_path), str(tmp_path), versions())
    assert f"does not see {tmp_path}" in problem_with(run)
    run.locks.mkdir()
    run.beacon.touch()
    assert "does not see the locks" in problem_with(run)
    with FileLock(run.beacon):
        assert problem_with(run) is None
        assert "cannot use the source" in problem_with(replace(run, source=str(tmp_path / "absent")))
