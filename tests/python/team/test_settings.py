"""What users type into SUSLAKE_CATALOG and its companions. No service is needed."""

import random
import socket
from urllib.parse import quote

import pytest

from loaders.core.secrets import parse_catalog, redact

PLAIN = {"host": "db", "port": "5433", "dbname": "lago", "user": "ana", "password": "p@ss/w:rd#1"}


@pytest.mark.parametrize(
    "typed",
    [
        "postgresql://ana:p%40ss%2Fw%3Ard%231@db:5433/lago",
        "postgres://ana:p@ss/w:rd#1@db:5433/lago",
        "ducklake:postgres:host=db port=5433 dbname=lago user=ana password=p@ss/w:rd#1",
        "host = db  port=5433 dbname='lago' user=ana password='p@ss/w:rd#1'",
        "postgresql://db:5433/lago?user=ana&password=p%40ss/w:rd%231",
    ],
)
def test_every_spelling_of_a_catalog_means_the_same(typed):
    assert parse_catalog(typed) == PLAIN


def test_any_password_is_read_whole_and_redacted(monkeypatch):
    draw = random.Random(8)
    for _ in range(300):
        password = "".join(draw.choices("ab1 '\\\"@:/?#%&=ç*", k=draw.randint(8, 14)))
        escaped = password.replace("\\", "\\\\").replace("'", "\\'")
        for typed in (
            f"postgresql://u:{quote(password, safe='')}@h/d",
            f"host=h dbname=d password='{escaped}'",
        ):
            monkeypatch.setenv("SUSLAKE_CATALOG", typed)
            assert parse_catalog(typed)["password"] == password
            assert redact(f"<{password}> <{escaped}>") == "<***> <***>"


@pytest.mark.parametrize(
    ("change", "code", "message"),
    [
        ({}, 1, "Connection refused"),
        ({"DATA_PATH": ""}, 2, "needs both"),
        ({"CATALOG": ""}, 2, "needs both"),
        ({"CATALOG": "postgresql://ana:hush-hush@127.0.0.1"}, 2, "must name a PostgreSQL host and database"),
        ({"CATALOG": "mysql://ana:hush-hush@127.0.0.1/lago"}, 2, "must name a PostgreSQL host and database"),
        ({"DATA_PATH": "s3://bucket/lake?s3_secret_access_key=hush-hush"}, 2, "with no key or token"),
        ({"DATA_PATH": "parquet"}, 2, "must be s3://"),
        ({"DATA_PATH": "az://container/lake"}, 2, "SUSLAKE_AZURE_CONNECTION_STRING"),
        ({"S3_SECRET": "hush-hush"}, 2, "Set both"),
    ],
)
def test_a_wrong_setting_is_named_and_its_secret_is_not(workspace, change, code, message):
    pytest.importorskip("duckdb_extension_postgres_scanner")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        here = f"127.0.0.1:{closed.getsockname()[1]}"
        settings = {
            "CATALOG": f'"postgresql://ana:hush-hush@{here}/lago"',
            "DATA_PATH": "s3://bucket/lake",
            "S3_ENDPOINT": f"http://{here}",
        }
        workspace.extra_environment = {f"SUSLAKE_{key}": value for key, value in (settings | change).items()}
        result = workspace.cli("query", "select 1")
    assert (result.code, result.out) == (code, "")
    assert message in result.err and "hush" not in result.err
    assert not workspace.places.lake.exists()
