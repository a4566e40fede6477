"""The pages that list things: ready questions, indicators and the lake's datasets."""

from starlette.requests import Request
from starlette.responses import Response

from loaders.semantic.cards import cards, once_each
from loaders.web import ready
from loaders.web.site import Site, address_of


def home(site: Site, request: Request) -> Response:
    uf, year = chosen_state(site, request), address_of(request).number("ano")
    return site.render("home.html", uf=uf, year=year, cards=ready.cards(site.contents(), uf, year))


def indicators(site: Site, request: Request) -> Response:
    words = address_of(request).one("q")[:100]
    return site.render("indicators.html", words=words, uf=chosen_state(site, request), cards=once_each(cards(words)))


def data(site: Site, request: Request) -> Response:
    return site.render("data.html", updates=site.jobs.updates)


def chosen_state(site: Site, request: Request) -> str:
    """It is empty for all of Brazil."""
    contents = site.contents()
    uf = request.query_params.get("uf", ready.usual_state(contents))
    return uf if uf in contents.states else ""
