"""A busy lake is waited for, and a full disk, a read-only lake and a fault in DuckDB are explained."""

import os
import resource
import subprocess
import sys

import pytest
from support.needs import require

from loaders import Lake
from loaders.core.secrets import explained


@pytest.mark.long
def test_two_first_questions_wait_for_the_lake_and_for_each_other(workspace):
    workspace.put("AC", 2019)
    question = ("tabulate", "obitos", "--ufs", "AC", "--year", "2019", "--fetch")
    with workspace.activated(), Lake():
        askers = [workspace.spawn(*question) for _ in range(2)]
        assert all(any("Waiting for another" in line for line in each.stderr) for each in askers)
    for each in askers:
        out, err = each.communicate()
        assert each.returncode == 0 and "Total       5" in out, out + err
    assert workspace.counts() == {"AC 2019": 5}


def test_a_disk_that_takes_no_more_is_named(workspace):
    workspace.put("AC", 2019)
    workspace.load("sim_obitos")
    workspace.put("RR", 2019)
    full = workspace.spawn(
        "import", "sim_obitos", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (30_000,) * 2)
    )
    text = "".join(full.communicate())
    assert full.returncode == 1 and "The disk is full" in text and "Traceback" not in text, text
    workspace.load("sim_obitos")
    assert workspace.counts() == {"AC 2019": 5, "RR 2019": 5}


def test_a_read_only_lake_is_named(workspace):
    workspace.put("AC", 2019)
    workspace.load("sim_obitos")
    # The administrator may write anywhere, until it gives that right up.
    as_anyone = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)
    require(subprocess.run([*as_anyone, "true"], check=False).returncode == 0, "root cannot give up its rights here")
    for path in workspace.data.rglob("*"):
        path.chmod(0o555)
    command = [*as_anyone, sys.executable, "-m", "loaders", "import", "sim_obitos"]
    done = subprocess.run(command, env=os.environ | workspace.environment, capture_output=True, text=True, check=False)
    assert done.returncode == 1 and "is read-only, or another user's" in done.stderr, done.stderr


def test_an_internal_error_of_duckdb_has_no_stack():
    """No query is known to cause one, so this is the form in which DuckDB reports them."""
    said = explained(
        "INTERNAL Error: Attempted to access index 1\nThis error signals an assertion failure within DuckDB.\n\n"
        "Stack Trace:\n\n_duckdb.so(+0x1234) [0x7f00]"
    )
    assert "access index 1" in said and "fault in DuckDB" in said and "0x" not in said
