"""HTTP requests whose failures come out as TransientError or GaveUpError, and that can be aborted."""

import os
import socket
import ssl
import threading
import weakref
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

import httpx
import truststore

from loaders.core.errors import CancelledError, UsageError
from loaders.sources.hosts import is_loopback, shut
from loaders.sources.retry import Fault, GaveUpError, TransientError


class HttpsClient:
    def __init__(self, address: str, timeout: float, *, is_confined: bool = False) -> None:
        self._timeout = timeout
        self._sockets: weakref.WeakSet[socket.socket] = weakref.WeakSet()
        self._lock = threading.Lock()
        self._closed = False
        try:
            trust = _trusted_authorities()
            self._client = httpx.Client(
                timeout=timeout,
                follow_redirects=True,
                verify=trust,
                headers={"User-Agent": "suslake"},
                event_hooks={
                    "request": [
                        partial(_refuse_plain_http, address),
                        *[partial(_refuse_other_hosts, address)] * is_confined,
                    ]
                },
                # Naming a transport turns off the environment's proxies, which cannot reach our loopback.
                transport=httpx.HTTPTransport(verify=trust) if is_loopback(httpx.URL(address).host) else None,
            )
        except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:
            raise UsageError(
                f"Cannot set up HTTPS for {address}: {error}. "
                "Check the address, and HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE if they are set."
            ) from error

    @contextmanager
    def request(self, method: str, url: str, headers: dict[str, str]) -> Iterator[httpx.Response]:
        """A response whose body is still unread, and whose status is not one that may pass."""
        with self._network():
            request = self._client.build_request(method, url, headers=headers, extensions={"trace": self._note_socket})
            response = self._client.send(request, stream=True)
        with closing(response):
            if response.status_code in (408, 425, 429) or (response.is_server_error and response.status_code != 501):
                wait = whole_number(response.headers.get("Retry-After")) or 0
                # A gateway's errors are about the server behind it, and so about every file.
                fault = Fault.UNREACHABLE if response.status_code in (502, 503, 504) else Fault.REFUSED
                raise TransientError(answered(response), fault, wait)
            yield response

    def body(self, response: httpx.Response) -> Iterator[bytes]:
        with self._network():
            yield from response.iter_bytes()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for sock in self._sockets:
                shut(sock)
        self._client.close()

    def _note_socket(self, event: str, details: dict[str, Any]) -> None:
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            sock = details["return_value"].get_extra_info("socket")
            with self._lock:
                self._sockets.add(sock)
                if self._closed:
                    shut(sock)

    @contextmanager
    def _network(self) -> Iterator[None]:
        try:
            yield
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            if "certificate" in str(error).lower():  # each system has its own words for it
                raise GaveUpError(
                    "the server's certificate is not trusted. Behind a proxy that inspects HTTPS, "
                    "add its authority to the system's, or set SSL_CERT_FILE to its certificate"
                ) from error
            raise TransientError(f"no connection: {error}", Fault.UNREACHABLE) from error
        except httpx.TimeoutException as error:
            raise TransientError(f"the server was silent for {self._timeout:g} s", Fault.SILENT) from error
        except (httpx.TooManyRedirects, httpx.InvalidURL, httpx.UnsupportedProtocol, UnicodeError) as error:
            raise GaveUpError(f"the address leads nowhere: {error}") from error
        except httpx.HTTPError as error:
            raise TransientError(f"the connection broke: {error}") from error
        except (RuntimeError, ValueError):
            # What httpx and ssl raise when they are closed under a request.
            if self._closed:
                raise CancelledError from None
            raise


def _trusted_authorities() -> ssl.SSLContext:
    """The system's, as in a browser, so that a company's own is among them. The user may name others instead."""
    if os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR"):
        return httpx.create_ssl_context()
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def answered(response: httpx.Response) -> str:
    return f"the server answered {response.status_code} {httpx.codes.get_reason_phrase(response.status_code)}"


def whole_number(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) <= 20 else None


def _refuse_plain_http(address: str, request: httpx.Request) -> None:
    """A department's own server may have no certificate, and its users then type http://."""
    is_as_typed = (request.url.scheme, request.url.host) == (httpx.URL(address).scheme, httpx.URL(address).host)
    if request.url.scheme != "https" and not (is_as_typed or is_loopback(request.url.host)):
        raise GaveUpError(f"it redirects to {request.url.host} without HTTPS")


def _refuse_other_hosts(address: str, request: httpx.Request) -> None:
    if request.url.host != httpx.URL(address).host:
        raise GaveUpError(f"it is on {request.url.host}, and with a source named no other host is contacted")
