import shutil
import subprocess

import httpx
import pytest
from support.http_server import HttpServer

from loaders.core.errors import ScopeError
from loaders.sources import FolderAbsentError, SourceError, open_source
from loaders.sources.https_client import _refuse_plain_http
from loaders.sources.mirror_index import MirrorIndex
from loaders.sources.retry import GaveUpError


def test_the_index_is_read_once_and_keys_keep_the_mirrors_case(https):
    [file] = https.source.list(https.folder.lower())
    assert (file.size, file.modified) == (None, None)
    assert https.source.uri(file.path) == f"{https.server.address}/SIM/DORES/DOAC2019.dbc"
    with pytest.raises(FolderAbsentError, match="only part of the server"):
        https.source.list("/dissemin/publicos/IBGE/POPSVS")
    assert len(https.server.listed) == 1


@pytest.mark.parametrize(
    "index",
    [
        b"/\n/SIM\n/SIM/old\n/SIM/old/x.dbc\n/SIM/a\xc3\xa7.dbc\n\n2 directories, 2 files\n",
        b"\xef\xbb\xbfSIM/a\xc3\xa7.dbc\r\nSIM/old/\r\n",
        b"./SIM/a\xe7.dbc\n./SIM/../b.dbc\n./SIM/..\n./SIM/c\\d.dbc",
    ],
)
def test_index_styles(index):
    parsed = MirrorIndex(index)
    assert parsed.names("/dissemin/publicos/sim") == ["aç.dbc"]
    assert parsed.names("/dissemin/publicos") == []
    assert parsed.key("/dissemin/publicos/sim/AÇ.DBC") == "/SIM/aç.dbc"


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"reply": 404}, "404.*index"),
        ({"body": b"<!doctype html>\n<p>Sign in</p>"}, "web page"),
        ({"body": b""}, "names no file"),
        ({"drop": 10}, "connection broke"),
    ],
)
def test_a_bad_index_is_never_no_data(https, fault, cause):
    https.server.fail_index(**fault, times=None)
    with pytest.raises(SourceError, match=cause) as caught:
        https.source.list(https.folder)
    assert not isinstance(caught.value, FolderAbsentError)


def test_an_endless_index_is_refused(https, monkeypatch):
    monkeypatch.setattr("loaders.sources.web.MAX_LISTING_BYTES", 10)
    with pytest.raises(SourceError, match="longer than the limit"):
        https.source.list(https.folder)


@pytest.mark.parametrize("status", [429, 500, 503])
def test_passing_statuses_are_retried(https, status):
    https.server.fail(https.name, reply=status, times=2)
    assert https.fetch() == https.content


def test_a_server_that_ignores_range_starts_over(https):
    https.server.honours_range = False
    https.server.fail(https.name, drop=30_000)
    assert https.fetch() == https.content


def test_a_server_that_ignores_if_range_cannot_splice(https):
    https.server.honours_if_range = False
    https.server.fail(https.name, drop=30_000)
    https.server.fail(https.name, callback=lambda: https.put(https.name, 100_000, seed=1, later=0.5))
    with pytest.raises(ScopeError, match="replaced during the download"):
        https.fetch()


def test_nothing_is_resumed_without_a_validator(https):
    https.server.headers = {"ETag": None, "Last-Modified": None}
    https.target.write_bytes(b"x" * 30_000)
    assert https.fetch() == https.content


def test_a_wrong_range_is_not_appended(https):
    https.server.headers = {"Content-Range": "bytes 5-99999/100000"}
    https.target.write_bytes(b"x" * 30_000)
    assert https.fetch() == https.content


def test_a_server_without_head_is_asked_for_one_byte(https):
    https.server.allows_head = False
    assert https.file().size == 100_000


def test_a_file_of_unknown_size_is_capped_during_receipt(https):
    [file] = https.source.list(https.folder)
    https.server.honours_range = False
    https.server.headers = {"Content-Length": None, "Connection": "close"}
    https.server.fail("*", short=10**6, times=None)
    with pytest.raises(ScopeError, match="at least .* the limit is 70000"):
        https.fetch(file, max_bytes=70_000)
    assert https.fetch(file) == https.content


def test_an_encoded_file_is_refused_with_the_cause(https):
    file = https.file()
    https.server.headers = {"Content-Encoding": "gzip"}
    with pytest.raises(ScopeError, match="gzip"):
        https.fetch(file)


def test_a_redirect_loop_ends(https):
    file = https.file()
    https.server.headers = {"Location": https.source.uri(file.path)}
    https.server.fail("*", reply=302, times=None)
    with pytest.raises(ScopeError, match="leads nowhere"):
        https.fetch(file)


def test_a_redirect_may_not_leave_https():
    with pytest.raises(GaveUpError, match="without HTTPS"):
        _refuse_plain_http("https://mirror.invalid", httpx.Request("GET", "http://mirror.invalid/x"))


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_tls_is_verified(https, tmp_path, monkeypatch):
    pem = tmp_path / "server.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", pem, "-out", pem]
    subprocess.run(["openssl", *request.split(), *names], check=True, capture_output=True)
    with HttpServer(https.root, certificate=pem) as https.server:
        with open_source(https.server.address) as source, pytest.raises(SourceError, match="not trusted"):
            source.list(https.folder)
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        https.reopen()
        https.server.fail(https.name, drop=40_000)
        assert https.fetch() == https.content
