"""Object storage for a lake's Parquet. Keys come from SUSLAKE_* variables, and never from a credential chain."""

import os
import re
from urllib.parse import unquote, urlsplit

import duckdb

from loaders.core.errors import SuslakeError, UsageError
from loaders.core.secrets import setting
from loaders.core.sql import literal
from loaders.lake.extensions import load_extensions
from loaders.sources.hosts import is_loopback

_AZURE_KEYS = ("connection_string", "account_name", "tenant_id", "client_id", "client_secret", "endpoint")
_PRINCIPAL = ("tenant_id", "client_id", "client_secret")


def is_remote(data_path: str) -> bool:
    return bool(re.match(r"[a-z][a-z0-9]+://", data_path, re.I))


def configure_storage(
    connection: duckdb.DuckDBPyConnection, data_path: str, azure_credentials: dict[str, str] | None = None
) -> None:
    """Let the connection reach `data_path`. The secrets live in memory, and no request is made yet.

    `azure_credentials` takes the place of the SUSLAKE_AZURE_* variables, whose endings are its keys.
    """
    if not is_remote(data_path):
        return
    scheme = data_path.split(":")[0]
    if scheme == "s3":
        load_extensions(connection, "httpfs")
        _create_secret(connection, "s3", _s3_options())
    elif scheme in ("az", "azure", "abfss"):
        options = _azure_options(azure_credentials)
        load_extensions(connection, "azure")
        _create_secret(connection, "azure", options)
    elif scheme in ("http", "https"):
        load_extensions(connection, "httpfs")
        _reach_as_python_does(connection, data_path)
    else:
        raise UsageError(f"Storage at {scheme}:// is not supported. Use s3://, az://, abfss:// or a folder.")


def _reach_as_python_does(connection: duckdb.DuckDBPyConnection, address: str) -> None:
    """DuckDB knows neither HTTPS_PROXY, Windows' proxy settings nor SSL_CERT_FILE."""
    from urllib.request import getproxies, proxy_bypass

    url, proxies = urlsplit(address), getproxies()
    is_local = is_loopback(url.hostname or "")
    named = "" if is_local or proxy_bypass(url.netloc) else proxies.get(url.scheme) or proxies.get("all") or ""
    proxy = urlsplit(named if "://" in named else f"//{named}")
    settings = {
        "http_proxy": proxy.netloc.rpartition("@")[2],
        "http_proxy_username": unquote(proxy.username or ""),
        "http_proxy_password": unquote(proxy.password or ""),
        "ca_cert_file": os.environ.get("SSL_CERT_FILE", ""),
        "enable_server_cert_verification": "true",
        # curl would take even a loopback address to the environment's proxy.
        "httpfs_client_implementation": "httplib" if is_local else "curl",
    }
    connection.execute("".join(f"set global {name} = {literal(value)};" for name, value in settings.items()))


def _s3_options() -> dict[str, str]:
    """With no key the requests are anonymous, as a public bucket wants."""
    options = {name: setting(f"S3_{name.upper()}") for name in ("key_id", "secret", "session_token")}
    if bool(options["key_id"]) != bool(options["secret"]):
        raise UsageError("Set both SUSLAKE_S3_KEY_ID and SUSLAKE_S3_SECRET, or neither for a public bucket.")
    options["region"] = setting("S3_REGION") or "us-east-1"
    endpoint = setting("S3_ENDPOINT")
    if endpoint:
        url = urlsplit(endpoint if "://" in endpoint else f"https://{endpoint}")
        if url.scheme not in ("http", "https") or not url.netloc or "@" in endpoint or url.query:
            raise UsageError("SUSLAKE_S3_ENDPOINT must look like https://host[:port], with no keys in it.")
        options["endpoint"] = url.netloc + url.path.rstrip("/")
        options["use_ssl"] = str(url.scheme == "https").lower()
    options["url_style"] = setting("S3_URL_STYLE").lower() or ("path" if endpoint else "vhost")
    if options["url_style"] not in ("path", "vhost"):
        raise UsageError("SUSLAKE_S3_URL_STYLE must be path or vhost.")
    return options


def _azure_options(credentials: dict[str, str] | None) -> dict[str, str]:
    given = credentials or {key: setting(f"AZURE_{key.upper()}") for key in _AZURE_KEYS}
    options = {key.lower(): value for key, value in given.items() if value}
    if unknown := sorted(set(options) - set(_AZURE_KEYS)):
        raise UsageError(f"azure_credentials has no key {unknown[0]!r}. Use {', '.join(_AZURE_KEYS)}.")
    if "connection_string" in options:
        return {"connection_string": options["connection_string"]}
    principal = [key in options for key in _PRINCIPAL]
    if "account_name" not in options or any(principal) != all(principal):
        raise UsageError(
            "Azure storage needs SUSLAKE_AZURE_CONNECTION_STRING, or SUSLAKE_AZURE_ACCOUNT_NAME: alone for a "
            "public container, else with SUSLAKE_AZURE_TENANT_ID, _CLIENT_ID and _CLIENT_SECRET."
        )
    return {"provider": "service_principal" if all(principal) else "config"} | options


def _create_secret(connection: duckdb.DuckDBPyConnection, kind: str, options: dict[str, str]) -> None:
    listed = ", ".join(f"{name} {literal(value)}" for name, value in options.items())
    try:
        connection.execute(f"create or replace temporary secret suslake_{kind} (type {kind}, {listed})")
    except duckdb.Error as error:
        # Its text may quote the statement.
        raise SuslakeError(f"DuckDB refused the SUSLAKE_{kind.upper()}_* settings ({type(error).__name__}).") from None
