"""What holds for every kind of source."""

import errno
import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest

from loaders.core.errors import CancelledError, ScopeError
from loaders.sources import FolderAbsentError, RemoteFile, open_source


def test_lists_files_only_under_server_paths(site):
    (site.local / "old").mkdir()
    site.put("old/DOAC1990.dbc", 1)
    site.put("relatório 100% #1.DBC", 7)
    files = [site.source.describe(file) for file in site.source.list(site.folder + "/")]
    time = datetime(2024, 3, 5, 12, 30) if site.source.kind == "ftp" else datetime(2024, 3, 5, 15, 30, 20)
    assert files == [
        RemoteFile(f"{site.folder}/DOAC2019.dbc", 100_000, time),
        RemoteFile(f"{site.folder}/relatório 100% #1.DBC", 7, time),
    ]
    assert len(site.fetch(files[1])) == 7


def test_paths_ignore_case_also_after_reopening(site):
    [file] = site.source.list(site.folder.swapcase())
    with open_source(site.source.address) as site.source:
        assert site.fetch(file) == site.content


@pytest.mark.parametrize("absent", ["/dissemin/publicos/SIM/PRELIM/DORES", "/elsewhere", "/../../server"])
def test_an_absent_folder_is_said_to_be_absent(site, absent):
    with pytest.raises(FolderAbsentError):
        site.source.list(absent)


def test_an_empty_file_is_created(site):
    site.put("empty.dbc", 0)
    assert site.fetch(site.file("empty.dbc")) == b""


def test_continues_what_an_earlier_run_left(site):
    # Marked bytes show that the start was kept and not fetched again.
    site.target.write_bytes(b"x" * 30_000)
    assert site.fetch() == b"x" * 30_000 + site.content[30_000:]
    assert (site.progress[0], site.progress[-1]) == (30_000, 100_000)


def test_a_complete_target_needs_no_source(site):
    file = site.file()
    site.target.write_bytes(site.content)
    (site.local / site.name).unlink()
    assert site.fetch(file) == site.content
    assert site.progress == [100_000]


def test_an_overlong_target_is_fetched_again(site):
    site.target.write_bytes(b"x" * 100_001)
    assert site.fetch() == site.content


@pytest.mark.parametrize(
    ("held", "size"), [(0, 90_000), (0, 110_000), (30_000, 20_000), (30_000, 110_000), (30_000, 100_000)]
)
def test_a_file_republished_since_the_listing_leaves_nothing_behind(site, held, size):
    file = site.file()
    site.target.write_bytes(site.content[:held])
    republished = site.put(site.name, size, seed=1, later=3600)
    with pytest.raises(ScopeError, match="changed at the source") as caught:
        site.fetch(file)
    assert caught.value.code == "source_changed"
    assert not site.target.exists()
    assert site.fetch() == republished


def test_a_withdrawn_file_fails_by_name(site):
    file = site.file()
    (site.local / site.name).unlink()
    with pytest.raises(ScopeError, match=site.name) as caught:
        site.fetch(file)
    assert caught.value.code == "fetch_failed"


def test_a_file_listed_above_the_cap_is_not_fetched(site):
    with pytest.raises(ScopeError, match="100000 bytes and the limit is 99999.*--max-payload-bytes"):
        site.fetch(max_bytes=99_999)
    assert site.progress == []
    assert site.fetch(max_bytes=100_000) == site.content


def test_a_file_larger_than_listed_never_passes_the_cap(site):
    with pytest.raises(ScopeError):
        site.fetch(replace(site.file(), size=50_000), max_bytes=50_000)
    assert max(site.progress) <= 50_000
    assert not site.target.exists()


def test_a_full_disk_is_not_a_network_fault(site, monkeypatch):
    class FullDisk(io.BytesIO):
        def write(self, _):
            raise OSError(errno.ENOSPC, "No space left on device")

    real_open = Path.open
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(
            Path,
            "open",
            lambda path, *a, **k: FullDisk() if path == site.target else real_open(path, *a, **k),
        )
        site.fetch()
    assert site.server is None or site.server.retrieved == [site.name]
    assert site.fetch() == site.content


def test_cancel_keeps_the_bytes_for_the_next_run(site):
    content = site.put("big.dbc", 3_000_000)
    file = site.file("big.dbc")
    with pytest.raises(CancelledError):
        site.fetch(file, on_bytes=lambda total: total and site.cancel.set())
    assert 0 < site.target.stat().st_size < len(content)
    site.cancel.clear()
    assert site.fetch(file) == content


def test_many_threads_share_a_few_connections(site):
    contents = {f"F{n}.dbc": site.put(f"F{n}.dbc", 200 + n, seed=n) for n in range(60)}
    files = [file for file in site.source.list(site.folder) if file.name in contents]
    with ThreadPoolExecutor(4) as pool:
        fetched = pool.map(lambda file: (file.name, site.fetch(file, site.target.with_name(file.name))), files)
        assert dict(fetched) == contents
    assert site.server is None or site.server.connections <= 4
