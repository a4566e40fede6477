"""The explorer's routes, and what guards them."""

import secrets
from collections.abc import Callable, Sequence
from pathlib import Path

import duckdb
from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from loaders.asking.session import Session
from loaders.core.errors import SuslakeError, UsageError
from loaders.core.secrets import explained
from loaders.web.changes import Changes
from loaders.web.jobs import Jobs
from loaders.web.pages import Pages
from loaders.web.waiting import abandonable

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src-attr 'unsafe-inline'; form-action 'self'; "
    "frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def build_app(session: Session, source: str | None = None, defs: Sequence[Path] = ()) -> Starlette:
    token = secrets.token_urlsafe()
    pages = Pages(session, Jobs(session.location), token, defs)
    changes = Changes(pages, token, source)

    def route(path: str, page: Callable[[Request], Response]) -> Route:
        def explaining(request: Request) -> Response:
            try:
                return page(request)
            except (SuslakeError, duckdb.Error, OSError) as error:
                detail = getattr(error, "portuguese", None) or explained(str(error))
                status = 400 if isinstance(error, UsageError) else 500
                return PlainTextResponse(f"Não foi possível responder. {detail}", status)

        return Route(path, abandonable(explaining))

    routes = [
        route("/", pages.home),
        route("/tabela", pages.table),
        route("/figura", pages.figure),
        route("/baixar/{kind}", pages.download),
        route("/filtro", pages.new_filter),
        route("/buscar", pages.search),
        route("/dados", pages.data),
        route("/importacao", changes.progress),
        Route("/acao", changes.post, methods=["POST"]),
        Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))),
    ]
    # A foreign site can point a name of its own at this machine, and would then be let to read the pages.
    hosts = Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"], www_redirect=False)
    missing = {404: lambda request, error: pages.render("missing.html", 404)}
    return Starlette(routes=routes, middleware=[hosts, Middleware(_with_headers)], exception_handlers=missing)


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await app(scope, receive, sending)

    return guarded
