"""The requests that reach the source or change the lake. Each is a POST with the token that only our own pages know."""

import asyncio
import secrets
from dataclasses import asdict, replace
from typing import Any

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from loaders.api.exploring import MIRROR_ADDRESS
from loaders.asking.session import NotReadyError
from loaders.core.errors import UsageError
from loaders.core.filters import Filters
from loaders.semantic.question import Question
from loaders.web.address import Address
from loaders.web.pages import Pages

_MOST_BYTES = 100_000


class Changes:
    def __init__(self, pages: Pages, token: str, source: str | None) -> None:
        self._pages, self._token, self._source = pages, token, source

    async def post(self, request: Request) -> Response:
        size = request.headers.get("content-length", "")
        if not size.isdecimal() or int(size) > _MOST_BYTES:
            return PlainTextResponse("O pedido é grande demais.", 413)
        fields = QueryParams(await request.body())
        if not secrets.compare_digest(fields.get("token", "").encode(), self._token.encode()):
            return PlainTextResponse("Esta página é de uma sessão anterior. Volte, recarregue-a e tente de novo.", 403)
        if self._pages.session.is_read_only:
            return PlainTextResponse("Estes dados são somente para leitura.", 403)
        try:
            await asyncio.to_thread(self._act, fields.get("acao", ""), QueryParams(fields.get("pergunta", "")))
        except UsageError:
            return RedirectResponse(f"/tabela?{QueryParams(fields.get('pergunta', ''))}", 303)
        return RedirectResponse("/importacao", 303)

    def progress(self, request: Request) -> Response:
        job = self._pages.jobs.current
        if job is None or job.state == "done":
            return RedirectResponse(job.order["then"] if job else "/dados", 303)
        # Asked twice a second, so it leaves the lake to the import.
        return self._pages.render(
            "job.html", contents=None, offers_mirror=job.order["source"] != MIRROR_ADDRESS, mirror=MIRROR_ADDRESS
        )

    def _act(self, action: str, asked: QueryParams) -> None:
        jobs = self._pages.jobs
        order: dict[str, Any] = {"source": self._source, "then": "/dados"}
        # What each of these changes in the last order.
        repeats: dict[str, dict[str, Any]] = {
            "repetir": {},
            "espelho": {"source": MIRROR_ADDRESS},
            "confirmar": {"unlimited": True},
        }
        if action == "cancelar":
            jobs.cancel()
        elif action in repeats and jobs.current:
            jobs.start(jobs.current.order | repeats[action])
        elif action in ("verificar", "atualizar"):
            jobs.start(order | {"kind": "check" if action == "verificar" else "update"})
        elif action == "baixar":
            question = asdict(self._narrowed(Address(asked)))
            question["def_file"] = question["def_file"] and str(question["def_file"])
            jobs.start(order | {"kind": "fetch", "question": question, "then": f"/tabela?{asked}"})

    def _narrowed(self, address: Address) -> Question:
        """A table that leaves its states or years open is about those that it has, and not about all there are."""
        form = self._pages.form(address)
        question = address.question(form.offers, form.defs)
        try:
            extent = self._pages.session.table(question).extent
        except (NotReadyError, UsageError):
            return question
        asked = question.filters
        return replace(question, filters=Filters(asked.years or extent.years, asked.ufs or extent.ufs))
