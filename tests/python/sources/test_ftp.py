import json
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from loaders.core.errors import CancelledError, ScopeError
from loaders.sources import FolderAbsentError, SourceError, open_source


@pytest.fixture
def crowded(ftp):
    for n in range(599):
        (ftp.local / f"F{n:03}.dbc").touch()
    return ftp


def test_a_small_file_costs_two_commands(ftp):
    ftp.put("tiny.dbc", 300)
    file = ftp.file("tiny.dbc")
    ftp.server.commands.clear()
    ftp.fetch(file)
    assert ftp.server.commands == ["PASV", "RETR"]


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        ("PASS", "530 Too many clients."),
        ("RETR", "550 The file is in use."),
        ("RETR", "421 Service not available."),
        ("RETR", "425 Cannot open data connection."),
        ("PASV", "227 Entering Passive Mode (127,0,0,1,999,999)."),
        ("PASV", "<html>"),
    ],
)
def test_passing_replies_are_retried(ftp, command, reply):
    file = ftp.file()
    ftp.reopen()
    ftp.server.fail_command(command, reply, times=2)
    assert ftp.fetch(file) == ftp.content


def test_a_dead_data_port_is_named(ftp):
    file = ftp.file()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        high, low = divmod(deaf.getsockname()[1], 256)
        ftp.server.fail_command("PASV", f"227 Entering Passive Mode (127,0,0,1,{high},{low}).", times=None)
        with pytest.raises(ScopeError, match="data port"):
            ftp.fetch(file)


def test_a_stale_connection_costs_no_attempt(ftp, monkeypatch):
    monkeypatch.setenv("SUSLAKE_RETRIES", "1")
    ftp.reopen()
    file = ftp.file()
    ftp.server.hang_up()
    assert ftp.fetch(file) == ftp.content
    assert ftp.server.connections == 2


def test_threads_take_turns_on_a_server_that_admits_one_client(ftp):
    file = ftp.file()
    ftp.server.max_logins = 1
    ftp.server.fail("*", delay=0.05, times=None)
    with ThreadPoolExecutor(4) as pool:
        fetched = pool.map(lambda n: ftp.fetch(file, ftp.target.with_name(str(n))), range(4))
        assert list(fetched) == [ftp.content] * 4


def test_an_outage_spends_the_backoff_once(ftp):
    file = ftp.file()
    ftp.reopen()
    ftp.server.fail_login(times=None)
    ftp.server.commands.clear()
    for _ in range(200):
        with pytest.raises(ScopeError, match="530"):
            ftp.fetch(file)
    assert ftp.server.commands.count("PASS") < 100


@pytest.mark.parametrize("missing", [{"REST"}, {"SIZE", "MDTM"}])
def test_a_server_without_resumption_commands_still_serves(ftp, missing):
    ftp.server.unsupported |= missing
    ftp.server.fail(ftp.name, drop=30_000)
    assert ftp.fetch() == ftp.content
    assert ftp.server.offsets == [0, 0]


def test_a_small_file_that_keeps_breaking_is_resumed(ftp):
    content = ftp.put(ftp.name, 5_000)
    ftp.server.fail(ftp.name, short=1_000, times=None)
    assert ftp.fetch() == content


def test_a_refused_resumption_does_not_shift_the_next_file(ftp):
    other = ftp.put("other.dbc", 60_000, seed=1)
    ftp.target.write_bytes(ftp.content[:100])
    ftp.server.fail_command("RETR", "550 Busy.", times=3)
    with pytest.raises(ScopeError):
        ftp.fetch()
    assert ftp.fetch(ftp.file("other.dbc"), ftp.target.with_name("other")) == other


def test_cancel_alone_ends_a_stalled_transfer(ftp):
    ftp.server.fail(ftp.name, stall=1_000)
    with ThreadPoolExecutor(1) as pool:
        download = pool.submit(ftp.fetch, on_bytes=lambda total: total and ftp.cancel.set())
        assert isinstance(download.exception(20), CancelledError)


def test_absence_is_settled_from_a_remembered_ancestor(ftp):
    for name in ("DORES", "DOFET"):
        with pytest.raises(FolderAbsentError):
            ftp.source.list(f"/dissemin/publicos/SIM/PRELIM/{name}")
    assert ftp.server.listed == ["/dissemin/publicos/SIM"] * 2


def test_a_known_folder_that_is_refused_is_never_absent(ftp):
    ftp.server.fail_listing(ftp.folder, reply="550 Access is denied.", times=5)
    ftp.server.fail_listing("/dissemin/publicos/SIM", lines=0)
    with pytest.raises(SourceError, match="550.*3 attempts") as caught:
        ftp.source.list(ftp.folder)
    assert not isinstance(caught.value, FolderAbsentError)
    assert len(ftp.source.list(ftp.folder)) == 1


def test_a_server_that_refuses_every_folder_is_an_error(ftp):
    ftp.server.fail_command("CWD", "550 Access is denied.", times=None)
    with pytest.raises(SourceError) as caught:
        ftp.source.list(ftp.folder)
    assert not isinstance(caught.value, FolderAbsentError)


@pytest.mark.parametrize("cut", [{"short": 45}, {"drop": 45}, {"lines": 0}])
def test_a_small_listing_that_is_cut_is_read_again(ftp, cut):
    ftp.server.fail_listing(ftp.folder, **cut)
    assert [file.name for file in ftp.source.list(ftp.folder)] == [ftp.name]


def test_a_large_listing_is_read_until_two_agree(crowded):
    for lines in (550, 20, None):
        crowded.server.fail_listing(crowded.folder, lines=lines)
    assert len(crowded.source.list(crowded.folder)) == 600
    assert len(crowded.server.listed) == 4


def test_cut_listings_that_agree_do_not_erase_a_fuller_one(crowded):
    crowded.server.fail_listing(crowded.folder)
    crowded.server.fail_listing(crowded.folder, lines=510, times=2)
    assert len(crowded.source.list(crowded.folder)) == 600


def test_listings_that_never_agree_are_an_error(crowded):
    for lines in (510, 540, 520, 530, 515, 550, 505, 525):
        crowded.server.fail_listing(crowded.folder, lines=lines)
    with pytest.raises(SourceError, match="all differed"):
        crowded.source.list(crowded.folder)


def test_a_listing_in_an_unknown_style_is_not_an_empty_folder(ftp):
    ftp.server.fail_listing(ftp.folder, body=b"<html>blocked</html>\r\n")
    with pytest.raises(SourceError, match="neither DOS nor Unix"):
        ftp.source.list(ftp.folder)


def test_an_endless_listing_is_refused(ftp, monkeypatch):
    monkeypatch.setattr("loaders.sources.ftp.MAX_LISTING_BYTES", 40)
    with pytest.raises(SourceError, match="longer than the limit"):
        ftp.source.list(ftp.folder)


def test_a_path_cannot_carry_a_second_command(ftp):
    with pytest.raises(SourceError, match="cannot carry"):
        ftp.source.list("/dissemin\r\nNOOP")
    assert "NOOP" not in ftp.server.commands


def test_real_files_through_an_independent_server(shared, mirror, tmp_path, site_of):
    faults = tmp_path / "faults.json"
    faults.write_text(json.dumps({"*": {"drop_after": 20_000, "times": 2}}), encoding="utf-8")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, shared / "tools" / "iis_ftp.py", mirror, str(port), "--faults", faults]
    folder = "/dissemin/publicos/SIM/CID10/DORES"
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            server.stdout.readline()
            with open_source(f"ftp://127.0.0.1:{port}") as source:
                files = source.list(folder)
                for file in files:
                    original = (mirror / file.path[1:]).read_bytes()
                    target = tmp_path / file.name
                    target.write_bytes(original[:1_000])
                    source.download(file, target, max_bytes=10**9, on_bytes=int, cancel=threading.Event())
                    assert target.read_bytes() == original
                with pytest.raises(FolderAbsentError):
                    source.list("/dissemin/publicos/SIM/NOWHERE/DORES")
        finally:
            server.terminate()
    assert {file.name for file in files} == {path.name for path in (mirror / folder[1:]).iterdir()}
