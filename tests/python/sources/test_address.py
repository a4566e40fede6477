"""Addresses are only parsed here: opening a source makes no connection."""

import subprocess
import sys
from pathlib import Path

import pytest

from loaders.core.errors import ScopeError, UsageError
from loaders.sources import SourceError, open_source


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" FTP://Example.invalid:21/ ", "ftp://example.invalid"),
        ("ftp://127.0.0.1:2121/dissemin/publicos/", "ftp://127.0.0.1:2121"),
        ("ftp://[::1]:2121", "ftp://[::1]:2121"),
        ('"https://example.invalid:443/copy/"', "https://example.invalid/copy"),
        ("http://localhost:8000", "http://localhost:8000"),
    ],
)
def test_addresses_become_canonical(typed, address):
    with open_source(typed) as source, open_source(source.address) as again:
        assert source.address == again.address == address


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "empty"),
        ("ftp://", "host"),
        ("ftp:/example.invalid", "host"),
        ("ftp://a..invalid", "host"),
        ("ftp://example.invalid:99999", "port"),
        ("ftp://[::1", "host"),
        ("ftp://example.invalid/dissemin/publicos/SIM", "takes no folder"),
        ("ftp://ana:s3cret@example.invalid", "credentials"),
        ("https://ana:s3cret/x@example.invalid", "credentials"),
        ("https://example.invalid/?token=s3cret", "credentials"),
        ("http://example.invalid", "Give https://example.invalid"),
        ("s3://bucket", "not supported"),
        ("no/such/folder", "not an existing folder"),
        ("nul\0", "source"),
        (__file__, "is a file"),
    ],
)
def test_bad_addresses_name_the_cause_and_no_secret(typed, cause):
    with pytest.raises(UsageError, match=cause) as caught:
        open_source(typed)
    assert "s3cret" not in str(caught.value)


def test_the_environment_comes_before_the_default(monkeypatch, tmp_path):
    monkeypatch.setenv("SUSLAKE_SOURCE", str(tmp_path))
    assert open_source().kind == "folder"
    monkeypatch.setenv("SUSLAKE_SOURCE", "")
    assert open_source().address == "ftp://ftp.datasus.gov.br"


@pytest.mark.parametrize("value", ["soon", "-1", "nan", "inf"])
@pytest.mark.parametrize("name", ["SUSLAKE_TIMEOUT", "SUSLAKE_RETRIES", "SUSLAKE_RETRY_WAIT"])
def test_bad_settings_are_named(monkeypatch, tmp_path, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(UsageError, match=name):
        open_source(tmp_path)


@pytest.mark.parametrize("below", ["", "dissemin", "dissemin/publicos"])
@pytest.mark.parametrize("spell", [Path, str, Path.as_uri])
def test_a_folder_may_stand_for_any_of_the_top_three_levels(folder, below, spell):
    [file] = open_source(spell(folder.root / below)).list(folder.folder)
    assert file == folder.file()


def test_a_folder_of_ones_own_files(folder):
    folder.source = open_source(folder.local)
    [file] = folder.source.list("/")
    assert file.path == "/DOAC2019.dbc"
    assert folder.source.uri(file.path) == (folder.local / folder.name).resolve().as_uri()
    assert folder.fetch(file) == folder.content
    assert [file.name for file in open_source(folder.local.parent).list("dores")] == [folder.name]


def test_a_folder_that_vanished_is_not_merely_missing_a_dataset(folder):
    folder.root.rename(folder.root.with_name("unplugged"))
    with pytest.raises(SourceError, match="Cannot list"):
        folder.source.list(folder.folder)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_a_broken_link_fails_by_name(folder):
    (folder.local / "DOAM2019.dbc").symlink_to("nowhere")
    with pytest.raises(ScopeError, match="DOAM2019.dbc"):
        folder.file("DOAM2019.dbc")


def test_httpx_is_imported_only_for_https():
    code = "import sys, loaders.sources as s; s.open_source('ftp://127.0.0.1'); print('httpx' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[3], capture_output=True)
    assert done.stdout.strip() == b"False"
