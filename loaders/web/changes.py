"""The requests that reach the source or change the lake. Each is a POST with the token that only our own pages know."""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from loaders.api.exploring import MIRROR_ADDRESS, states_text
from loaders.api.reporting import report_kinds
from loaders.asking.session import NotReadyError
from loaders.core.errors import UsageError
from loaders.core.filters import spans
from loaders.web import reports
from loaders.web.address import Address
from loaders.web.jobs import Job
from loaders.web.problems import Problem, problem_of
from loaders.web.site import Site, address_of
from loaders.web.tables import key_of

_MOST_BYTES = 100_000


async def post(site: Site, request: Request) -> Response:
    size = request.headers.get("content-length", "")
    if not size.isdecimal() or int(size) > _MOST_BYTES:
        return PlainTextResponse("O pedido é grande demais. Escolha menos valores nos filtros.", 413)
    fields = Address.parse((await request.body()).decode(errors="replace"))
    if not secrets.compare_digest(fields.one("token").encode(), site.token.encode()):
        return site.failure(Problem("session"))
    if site.session.is_read_only:
        return site.failure(Problem("read_only"))
    try:
        job = await asyncio.to_thread(_act, site, fields.one("acao"), Address.parse(fields.one("pergunta")))
    except Exception as error:
        return site.failure(problem_of(error))
    return RedirectResponse(f"/importacao?n={job.number}", 303) if job else Response(status_code=204)


def progress(site: Site, request: Request) -> Response:
    """It is asked twice a second, so it leaves the lake to the import."""
    job = site.jobs.numbered(address_of(request).number("n", len(site.jobs.all)))
    if job is None:
        return RedirectResponse("/dados", 303)
    job.is_seen |= job.has_ended
    if job.state == "done":
        return RedirectResponse(job.order["then"], 303)
    mirror = MIRROR_ADDRESS if job.order["source"] != MIRROR_ADDRESS else None
    return site.render("job.html", contents=None, job=job, mirror=mirror)


def banner(site: Site, request: Request) -> Response:
    return site.render("downloads.html", contents=None, job=site.jobs.numbered(address_of(request).number("n")))


def _act(site: Site, action: str, asked: Address) -> Job | None:
    """The job whose page comes next."""
    order: dict[str, Any] = {"source": site.source, "then": "/dados"}
    if action in ("baixar", "completar"):
        return site.jobs.add(order | _fetch(site, asked, keeps_states=action == "completar"))
    if action == "relatorio":
        own = reports.order_of(site, asked)
        title = f"{report_kinds()[own.kind][0]}, {_place(own.ufs)}"
        words = {"report": asdict(own), "asked": repr(own), "then": f"/relatorios?{asked.query(uf=asked.one('uf'))}"}
        return site.jobs.add(order | words | {"kind": "report", "title": title})
    if action == "verificar":
        return site.jobs.add(order | {"kind": "check", "title": "Procura de atualizações"})
    if action == "atualizar":
        unchecked = (site.jobs.updates or {}).get("unchecked", [])
        return site.jobs.add(order | {"kind": "update", "title": "Atualização", "unchecked": unchecked})
    if job := site.jobs.numbered(asked.number("n")):
        job.is_seen = job.has_ended
        # What each of these changes in the job's order.
        repeats: dict[str, dict[str, Any]] = {
            "repetir": {},
            "espelho": {"source": MIRROR_ADDRESS},
            "confirmar": {"unlimited": True},
        }
        if action in repeats:
            return site.jobs.add(job.order | repeats[action])
        if action == "cancelar":
            site.jobs.cancel(job)
            return job
    return None


def _fetch(site: Site, address: Address, *, keeps_states: bool) -> dict[str, Any]:
    """A table that leaves its years open is about those that it has. One that leaves its states open is of Brazil."""
    form = site.form(address)
    asked = question = form.question()
    with suppress(NotReadyError, UsageError):
        extent, filters = site.session.table(asked).extent, asked.filters
        years = filters.years if address.one("de") or address.one("ate") else extent.years
        question = replace(
            asked, filters=replace(filters, years=years, ufs=extent.ufs if keeps_states else filters.ufs)
        )
    words = asdict(question) | {"def_file": question.def_file and str(question.def_file)}
    title = [form.title, _place(question.filters.ufs), spans(question.filters.years)]
    return {
        "kind": "fetch",
        "title": ", ".join(filter(None, title)),
        "question": words,
        "asked": None if keeps_states else key_of(asked),
        "then": f"/tabela?{address.query()}",
    }


def _place(ufs: tuple[str, ...]) -> str:
    return states_text(ufs) if ufs else "Brasil"
