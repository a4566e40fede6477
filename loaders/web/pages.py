"""The pages that only read."""

import re
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any

import jinja2
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from loaders.api import exploring
from loaders.api.exploring import Contents
from loaders.asking.session import NotReadyError, Session
from loaders.core.errors import Refusal, UsageError
from loaders.core.filters import spans
from loaders.core.text import folded, human_size
from loaders.presenting.layout import brazilian, heading_lines
from loaders.presenting.table import Table
from loaders.web import ready
from loaders.web.address import Address, Picked
from loaders.web.answers import chosen_measure, shown
from loaders.web.copying import as_command, as_python
from loaders.web.form import Form
from loaders.web.jobs import Jobs

_FIRST_YEAR = 1979
_KINDS = {"mapa": "map", "grafico": "chart"}
# By the URL's word: the format, the extension and the media type.
_DOWNLOADS = {
    "xlsx": ("xlsx", "xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "csv": ("csv-br", "csv", "text/csv; charset=utf-8"),
    "tabnet": ("tabnet", "csv", "text/csv; charset=iso-8859-1"),
    "png": ("png", "png", "image/png"),
    "svg": ("svg", "svg", "image/svg+xml"),
}
_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("loaders.web"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {
    "number": lambda value: brazilian(value, 0),
    "size": lambda size: human_size(size).replace(".", ","),
    "spans": spans,
}


class Pages:
    def __init__(self, session: Session, jobs: Jobs, token: str, defs: Sequence[Path]) -> None:
        self.session, self.jobs, self._token, self._defs = session, jobs, token, defs

    def contents(self) -> Contents:
        return self.session.remembered("contents", exploring.read_contents, ready=False)

    def form(self, address: Address) -> Form:
        return Form(self.session, address, self._defs)

    def render(self, template: str, status: int = 200, **words: Any) -> Response:
        shared = {"token": self._token, "is_read_only": self.session.is_read_only, "job": self.jobs.current}
        years = range(date.today().year, _FIRST_YEAR - 1, -1)
        if "contents" not in words:
            words["contents"] = self.contents()
        text = _TEMPLATES.get_template(template).render(shared | {"years": years} | words)
        return HTMLResponse(text, status)

    def home(self, request: Request) -> Response:
        address, contents = Address(request.query_params), self.contents()
        uf = request.query_params.get("uf", ready.usual_state(contents))
        uf = uf if uf in contents.states else ""
        return self.render(
            "home.html", uf=uf, year=address.number("ano"), cards=ready.cards(contents, uf, address.number("ano"))
        )

    def table(self, request: Request) -> Response:
        """An error keeps the form as it was. With nothing chosen yet, there is only the form."""
        address, words = Address(request.query_params), dict[str, Any](error=None, shown=None, is_unready=False)
        try:
            form = self.form(address)
        except UsageError:
            words["error"] = Refusal(
                "", "O assunto ou o arquivo DEF do endereço não está entre os seus dados. Escolha outro."
            )
            address = Address(type(request.query_params)())
            form = self.form(address)
        if any(address.one(key) for key in ("linha", "coluna", "conteudo")):
            try:
                question = address.question(form.offers, form.defs)
                table = self.session.table(question)
                words |= {
                    "shown": shown(table, address),
                    "command": as_command(question),
                    "python": as_python(question),
                }
                words["headings"] = heading_lines(table.result)
            except NotReadyError:
                words["is_unready"] = True
            except UsageError as error:
                words["error"] = error
        return self.render("table.html", address=address, form=form, **words)

    def figure(self, request: Request) -> Response:
        address = Address(request.query_params)
        table = self._table(address)
        width = min(max(address.number("largura", 600), 240), 900)
        try:
            return HTMLResponse(table.svg(chosen_measure(table, address), _KINDS.get(address.one("ver")), width))
        except UsageError:
            return HTMLResponse("<p>Faltam os mapas desses lugares.</p>")

    def download(self, request: Request) -> Response:
        address = Address(request.query_params)
        if request.path_params["kind"] not in _DOWNLOADS:
            return self.render("missing.html", 404)
        style, extension, media = _DOWNLOADS[request.path_params["kind"]]
        table = self._table(address)
        content = table.to_bytes(style, chosen_measure(table, address), _KINDS.get(address.one("ver")))
        name = "-".join(re.findall("[a-z0-9]+", folded(table.title)))[:80] or "tabela"
        return Response(
            content, media_type=media, headers={"Content-Disposition": f'attachment; filename="{name}.{extension}"'}
        )

    def new_filter(self, request: Request) -> Response:
        address = Address(request.query_params)
        found = self.form(address).filter(address.one("nome"), Picked())
        return self.render("filter.html", filter=found) if found else Response(status_code=404)

    def search(self, request: Request) -> Response:
        address = Address(request.query_params)
        return JSONResponse(self.form(address).search(address.one("nome"), address.one("q")[:100]))

    def data(self, request: Request) -> Response:
        return self.render("data.html")

    def _table(self, address: Address) -> Table:
        form = self.form(address)
        return self.session.table(address.question(form.offers, form.defs))
