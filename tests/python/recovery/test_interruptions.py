"""Ctrl-C and a full disk end a command cleanly, and leave no draft."""

import signal
import sys
import time
import zipfile

import psutil
import pytest
from support.workspace import Workspace

pytestmark = [pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT"), pytest.mark.xdist_group("ctrl_c")]

ENDLESS = "select md5(range::varchar) as x from range(100_000_000_000)"


@pytest.fixture(scope="module")
def lake(tmp_path_factory):
    lake = Workspace(tmp_path_factory.mktemp("interrupted"))
    lake.write("create table t as select 1 as n")
    return lake


@pytest.mark.parametrize(
    "words",
    [
        ("query", f"select max(x) from ({ENDLESS})"),
        ("query", f"from ({ENDLESS}) where x = 'none'", "--format", "csv"),
        ("export", "--sql", ENDLESS, "-o", "{folder}/out.csv"),
        ("export", "--sql", ENDLESS, "-o", "{folder}/out.parquet"),
    ],
    ids=["aggregate", "stream", "csv", "parquet"],
)
@pytest.mark.sampled(2)
def test_ctrl_c_in_a_long_query(lake, tmp_path, words):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
    with lake.spawn(*(word.format(folder=tmp_path) for word in words)) as process:
        try:
            while process.poll() is None and psutil.Process(process.pid).cpu_times().user < 2.5:
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
            _, err = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, err) == (130, "error: Interrupted.\n")
    assert not list(tmp_path.iterdir())


def test_ctrl_c_while_files_are_merged(workspace):
    rows = "select md5(range::varchar) as x from range(1_000_000)"
    workspace.write(f"create table t as {rows}; insert into t from t")
    folder = workspace.places.lake / "parquet" / "main" / "t"
    files = set(folder.iterdir())
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with workspace.spawn("lake", "optimize", "t", "--execute") as process:
        while process.poll() is None and set(folder.iterdir()) == files:
            time.sleep(0.002)
        process.send_signal(signal.SIGINT)
        _, err = process.communicate(timeout=60)
    assert (process.returncode, err) == (130, "error: Interrupted.\n")
    assert workspace.value("select count(x) from t") == 2_000_000
    assert workspace.cli("lake", "verify").code == 0


def test_a_workbook_that_does_not_fit_on_the_disk(lake, tmp_path):
    import resource

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

    process = lake.spawn("export", "--sql", f"{ENDLESS} limit 50000", "-o", tmp_path / "x.xlsx", preexec_fn=small_disk)
    _, err = process.communicate()
    assert process.returncode == 1 and "Make room" in err and "Traceback" not in err
    assert not list(tmp_path.iterdir())


def test_a_workbook_past_what_a_plain_zip_holds(lake, tmp_path, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 20_000)
    result = lake.cli("export", "--sql", f"{ENDLESS} limit 2000", "-o", tmp_path / "x.xlsx")
    assert result.code == 1 and "2 GiB" in result.err and "CSV or Parquet" in result.err
    assert not list(tmp_path.iterdir())
