"""Headless Chromium on the explorer. Its lake starts empty, and ends as that of `suslake demo`."""

import os
import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from support.ftp_server import FtpServer
from support.needs import require
from support.serving import serving as serve
from support.workspace import Workspace

import loaders as sus
from loaders.synthetic.demo import write_demo_source

QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            for marker in (pytest.mark.browser, pytest.mark.dbt, pytest.mark.xdist_group("explorer")):
                item.add_marker(marker)


@pytest.fixture(scope="session")
def browsers():
    """By whether it has the back-forward cache, which Playwright turns off by default."""
    # The shell is the same engine without the browser's windows, and opens a page in far less time.
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    require(program, "chromium is not on the PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=int(os.environ.get("SUSLAKE_TEST_PATIENCE", "60")) * 1000)
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield cache(
            lambda has_cache: playwright.chromium.launch(
                executable_path=program,
                args=[*QUIET, only_loopback],
                ignore_default_args=["--disable-back-forward-cache"] * has_cache,
            )
        )


@pytest.fixture(scope="session")
def serving():
    return serve


@pytest.fixture(scope="session")
def visiting(browsers):
    @contextmanager
    def visiting(address, width=1366, height=768, has_cache=False, may_log=None):
        """A page that may ask nothing of another host, and log no error but one that has `may_log`."""
        context = browsers(has_cache).new_context(
            base_url=address,
            viewport={"width": width, "height": height},
            permissions=["clipboard-read", "clipboard-write"],
        )
        context.set_default_timeout(120_000)
        page, faults = context.new_page(), []
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on(
            "request",
            lambda request: urlsplit(request.url).hostname in ("127.0.0.1", None) or faults.append(request.url),
        )
        with context:
            try:
                yield page
            except Exception as error:
                error.add_note(f"The page, at {page.url}, logged {faults}")
                raise
        assert [each for each in faults if not (may_log and may_log in each)] == []

    return visiting


@pytest.fixture(scope="session")
def demo(tmp_path_factory, serving, visiting):
    """`seen` is what a first user saw on the way to a map, over FTP: a stalled download, its cancelling, and so on."""
    lake = Workspace(tmp_path_factory.mktemp("explorer"))
    write_demo_source(lake.data / "synthetic-source")
    lake.seen = seen = {}
    with (
        FtpServer(lake.data / "synthetic-source") as ftp,
        serving(lake.data, ftp.address) as server,
        visiting(server.address) as page,
    ):
        ftp.fail("DOAC2023.dbc", stall=100)
        page.goto("/?ano=2023")
        seen["home"] = page.inner_text("main")
        page.get_by_role("link", name="Mapa da mortalidade").click()
        seen["wrote_on_get"] = lake.places.catalog.exists()
        page.get_by_role("button", name="Baixar os dados e responder").click()
        page.get_by_text("Nada chega do servidor há").wait_for()
        seen["progress"] = page.inner_text("main")
        seen["other_page"] = page.request.get("/dados").text()
        page.get_by_role("button", name="Cancelar").click()
        page.get_by_role("button", name="Continuar").click()
        page.wait_for_selector("#figura svg")
        seen["map"] = page.locator("#figura [data-tip]").count()
        seen["retrieved"] = ftp.retrieved
    # Rows are known to be made up by the folder that they came from.
    lake.load(
        "ibge_populacao_idade_sexo", "sim_obitos", "--policy", "replace", "--source", lake.data / "synthetic-source"
    )
    lake.printed = lake.cli("demo", "--dir", lake.data).out
    return lake


@pytest.fixture(scope="session")
def server(demo, serving):
    with serving(demo.data, demo.data / "synthetic-source") as server:
        yield server


@pytest.fixture(scope="session")
def ask(demo):
    return lambda *words, **named: sus.tabulate(*words, **named, target=demo.data)


@pytest.fixture
def page(server, visiting):
    with visiting(server.address) as page:
        yield page


@pytest.fixture
def copy(demo, tmp_path):
    copy = Workspace(tmp_path)
    shutil.copytree(demo.places.lake, copy.places.lake)
    return copy
