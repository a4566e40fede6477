"""From an empty lake to a map, updates, failures, bundles, and what the server refuses."""

import re
import shutil
import signal
import socket
import sys
import threading
from contextlib import ExitStack

import httpx
import pytest
from playwright.sync_api import expect
from support.browsing import follow, read, serious_faults
from support.bundles import unchanged
from support.ftp_server import FtpServer

import loaders as sus
from loaders import Lake
from loaders.synthetic.dbc import dbc_bytes


def test_an_empty_lake_leads_to_a_map_past_a_cancelled_download(demo):
    assert "Ainda não há dados" in demo.seen["home"] and not demo.seen["wrote_on_get"]
    assert all(kind in demo.seen["progress"] for kind in ("Registros", "Denominador", "Nomes", "Mapas", " kB"))
    assert "Download em andamento" in demo.seen["other_page"]
    assert demo.seen["map"] == 12
    assert demo.seen["retrieved"].count("DOAC2023.dbc") == 2 and "DORR2023.dbc" not in demo.seen["retrieved"]


def test_a_failed_download_says_why_and_the_mirror_completes_it(copy, serving, visiting, monkeypatch):
    copy.put("AC", 2021, rows=7)
    monkeypatch.setattr("loaders.web.changes.MIRROR_ADDRESS", str(copy.files))
    with serving(copy.data, "ftp://127.0.0.1:1") as server, visiting(server.address) as page:
        # The page's first two requests for progress fail too, and it must keep asking.
        page.add_init_script(
            "const real = fetch, faults = [() => Promise.reject(new TypeError()), async () => Response.error()];"
            "window.fetch = (url) => (url.includes('/importacao') && faults.pop() || real)(url)"
        )
        page.goto("/tabela?assunto=obitos&linha=ano&uf=AC&de=2021&ate=2022")
        page.get_by_role("button", name="Baixar o que falta").click()
        expect(page.get_by_role("alert")).to_contain_text("Não foi possível falar com a fonte")
        page.get_by_role("button", name="Tentar pelo espelho").click()
        expect(page.locator(".figures tbody tr").first).to_have_text("20217")


def test_what_the_source_has_changed_withdrawn_or_not_listed_is_shown(demo, copy, serving, visiting):
    shutil.copytree(demo.data / "synthetic-source", copy.files, dirs_exist_ok=True)
    copy.put("RR", 2022, rows=601)
    next(copy.files.rglob("DNAC2022.dbc")).unlink()
    shutil.rmtree(next(copy.files.rglob("RDAC2301.dbc")).parent)
    with serving(copy.data, copy.files) as server, visiting(server.address) as page:
        page.goto("/dados")
        page.get_by_role("button", name="Procurar atualizações").click()
        unchecked_and_gone = ["sih_aih_reduzida", "sinasc_nascidos_vivos AC 2022"]
        expect(page.get_by_role("listitem")).to_have_text(["sim_obitos RR 2022", *unchecked_and_gone])
        page.get_by_role("button", name="Atualizar", exact=True).click()
        expect(page.get_by_role("row", name="sim_obitos ")).to_contain_text("3.101")
        expect(page.get_by_role("listitem")).to_have_text(unchecked_and_gone)
        assert "Todos os arquivos" not in page.inner_text("main")


def test_brazil_is_fetched_whole_and_a_year_that_the_source_lacks_is_said_so(copy, serving, visiting):
    copy.put("AM", 2023, rows=7)
    with serving(copy.data, copy.files) as server, visiting(server.address) as page:
        page.goto("/tabela?linha=uf&de=2023&ate=2023&ver=tabela")
        page.get_by_role("button", name="Baixar o que falta do Brasil").click()
        expect(page.locator(".gaps")).to_contain_text("A fonte foi consultada, e não tem o que falta")
        expect(page.get_by_role("row", name="Amazonas")).to_contain_text("7")
        page.goto("/tabela?linha=municipio&uf=AC&de=2015&ate=2015")
        expect(page.locator(".gaps")).to_contain_text("Faltam os dados de 2015.")
        assert page.locator("#figura, [href*=png]").count() == 0 and "mapas" not in page.inner_text("main")


def test_downloads_queue_say_what_they_wait_for_and_are_seen_from_other_pages(copy, serving, visiting):
    copy.put("AC", 2021, rows=7)
    copy.put("AC", 2020, content=b"Esta pagina nao existe")
    with serving(copy.data, copy.files) as server, visiting(server.address) as page:
        with Lake(copy.data):
            for year in (2021, 2020):
                page.goto(f"/tabela?linha=sexo&uf=AC&de={year}&ate={year}")
                page.get_by_role("button", name="Baixar o que falta").click()
                page.wait_for_url("**/importacao*")
            expect(page.get_by_role("status")).to_contain_text("Na fila")
            page.goto("/indicadores")
            expect(page.locator("#downloads .running")).to_contain_text("Esperando outro programa do suslake")
        expect(page.locator("#downloads .done")).to_contain_text("Óbitos, Acre, 2021")
        expect(page.locator("#downloads .failed")).to_contain_text("Um arquivo veio com defeito")
        follow(page, "Ver o que fazer")
        expect(page.get_by_role("alert")).to_contain_text("sim_obitos AC 2020: o arquivo veio com defeito")
        follow(page, "Ver o resultado")
        assert read(page)[-1] == ["Total", "7"] and page.locator("#downloads").is_hidden()


def test_a_server_that_drops_and_an_explorer_that_stops_are_both_told(copy, serving, visiting, monkeypatch):
    copy.put("AC", 2021, rows=700)
    monkeypatch.setenv("SUSLAKE_RETRY_WAIT", "30")
    with FtpServer(copy.files) as ftp, ExitStack() as explorer:
        server = explorer.enter_context(serving(copy.data, ftp.address))
        with visiting(server.address, may_log="net::ERR_") as page:
            ftp.fail("DOAC2021.dbc", drop=0, times=None)
            page.goto("/tabela?linha=sexo&uf=AC&de=2021&ate=2021")
            page.get_by_role("button", name="Baixar o que falta").click()
            expect(page.get_by_role("status")).to_contain_text("O servidor não responde")
            explorer.close()
            expect(page.get_by_role("alert")).to_contain_text("O explorador foi fechado")
            expect(page.locator("progress")).to_be_hidden()


def test_a_lake_published_in_place_still_fetches_and_a_failure_names_its_true_cause(copy, serving, visiting):
    assert copy.cli("bundle", "publish", "--no-index").code == 0
    copy.write("update manifest.publications set active = false where dataset = 'sinan_dengue'")
    with serving(copy.data, copy.files) as server, visiting(server.address) as page:
        page.goto("/tabela?assunto=notificacoes&linha=sexo&uf=AC&de=2023&ate=2023")
        page.get_by_role("button", name="Baixar o que falta").click()
        expect(page.get_by_role("alert")).to_contain_text("Cada agravo tem os seus arquivos")
        assert not re.search("servidor|espelho|--|Somente leitura", page.inner_text("body"))
        follow(page, "Escolher no formulário")
        expect(page.get_by_role("group", name="Agravo", exact=True)).to_be_visible()


def test_a_report_is_fetched_into_an_empty_lake_and_opened(demo, tmp_path, serving, visiting):
    with serving(tmp_path, demo.data / "synthetic-source") as server, visiting(server.address) as page:
        page.goto("/relatorios?uf=AC")
        with page.expect_navigation():
            page.get_by_label("Boletim semanal").check()
        page.get_by_role("button", name="Baixar o que falta").click()
        expect(page.get_by_text("Tudo o que a fonte tem")).to_be_visible(timeout=180_000)
        with page.expect_navigation():
            page.get_by_label("Lugar").select_option(label="Várzea")
        follow(page, "Abrir o relatório")
        cases = sus.tabulate("notificacoes", measures="provaveis", where="regiao_saude=12901", target=tmp_path)
        assert f"Casos prováveis: {cases.total['provaveis']}" in page.inner_text(".summary")
        assert page.inner_text("h1") == "Região de saúde Várzea, Acre" and serious_faults(page) == []
        assert httpx.get(f"{server.address}/relatorio?tipo=/etc/a.yml").status_code == 400


@pytest.mark.parametrize(("state", "address"), [("Roraima", "uf=RR"), ("Brasil", "uf=&")])
def test_a_choice_made_before_the_script_arrives_is_not_dropped(page, state, address):
    held = []
    page.route("**/explore.js", lambda route: held.append(route), times=1)
    page.goto("/relatorios?uf=AC", wait_until="commit")
    page.locator("#uf").select_option(label=state)
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    page.wait_for_url(re.compile(address))


def test_only_our_own_pages_reach_the_server_or_change_the_lake(server):
    with httpx.Client(base_url=server.address) as client:
        assert client.get("/", headers={"Host": "example.invalid"}).status_code == 400
        assert client.get("/acao?acao=atualizar").status_code == 404
        assert client.post("/acao", data={"acao": "atualizar", "token": "é"}).status_code == 403
        assert client.post("/acao", content=b"x" * 200_000).status_code == 413
        assert client.get("/importacao").headers["location"] == "/dados"
        assert "frame-ancestors 'none'" in client.get("/").headers["content-security-policy"]
        assert client.get("/nada").status_code == 404


@pytest.mark.parametrize(
    "query",
    [
        "assunto=sih_aih_reduzida&linha=n_aih",
        "assunto=sih_aih_reduzida&linha=sexo&t.cep=1",
        "assunto=sim_obitos&linha=dtnasc",
        "assunto=sim_obitos&linha=sexo&comparar=dtnasc=1",
        "assunto=sih_aih_reduzida&def=/etc/hostname&linha=Sexo",
        "assunto=manifest.pins&linha=name",
        "assunto=obitos&linha=ano&t.sexo=<script>alert(1)</script>'--",
        "assunto=obitos&linha=ano&uf=<script>",
    ],
)
def test_no_address_reaches_a_record_a_file_or_the_pages_markup(server, query):
    text = httpx.get(f"{server.address}/tabela?{query}", timeout=60).text
    assert 'role="alert"' in text and 'class="figures"' not in text and "<script>" not in text
    assert httpx.get(f"{server.address}/baixar/csv?{query}", timeout=60).status_code == 400


def test_a_label_from_a_file_stays_text_in_the_table_and_the_chart(copy, serving, visiting):
    label = '<img src=x onerror="alert(1)"> & \\u001b'
    own = (
        f"models: [{{name: fichas, meta: {{prefix: F, ftp_dir: /, cadence: yearly}}, "
        f"columns: [{{name: a, meta: {{codes: {{'1': '{label}'}}}}}}]}}]"
    )
    (copy.folder / "own.yml").write_text(own, encoding="utf-8")
    (copy.files / "FAC2020.dbc").write_bytes(dbc_bytes({"A": ["1", "\x1b"]}))
    copy.load("--dataset-file", copy.folder / "own.yml")
    with serving(copy.data) as server, visiting(server.address) as page:
        page.goto("/tabela?assunto=fichas&linha=a")
        expect(page.locator("#figura [data-tip]").first).to_have_attribute("data-tip", f"1 {label}: 1†. Só Acre")
        expect(page.locator(".figures tbody th").first).to_have_text(f"1 {label}")
        expect(page.locator("main img")).to_have_count(0)


def test_a_slow_question_blocks_no_other_and_stops_when_it_is_abandoned(copy, serving, visiting):
    copy.write(
        "create or replace view typed.sim_obitos as select * from main.sim_obitos, range(1000000000000) "
        "where range % 7 <> length(idade)"
    )
    with serving(copy.data) as server, visiting(server.address) as page:
        answer, started, ended = server.session.table, threading.Event(), threading.Event()

        def watched(question):
            started.set()
            try:
                return answer(question)
            finally:
                if question.subject == "sim_obitos":
                    ended.set()

        server.session.table = watched
        page.goto("/tabela?assunto=sim_obitos")
        # A navigation that is under way would hold up Playwright's own clicks.
        page.evaluate("""() => {
            document.querySelector(".submit > button").click();
            addEventListener("storage", () => document.querySelector("#desistir").click());
        }""")
        assert started.wait(60)
        other = page.context.new_page()
        other.goto("/tabela?assunto=nascimentos&linha=sexo")
        assert other.locator(".figures").count() == 1 and not ended.is_set()
        other.evaluate("localStorage.setItem('cancel', '1')")
        assert ended.wait(60)


@pytest.mark.skipif(sys.platform == "win32", reason="it stops the server with a signal")
def test_the_command_serves_a_bundle_on_loopback_and_only_reads_it(copy):
    assert copy.cli("bundle", "publish", "--no-index").code == 0
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Cannot listen" in copy.cli("explore", "--port", taken.getsockname()[1], "--no-browser").err
    words = ("explore", "--dir", copy.places.lake, "--port", "0", "--no-browser")
    default_interrupt = lambda: signal.signal(signal.SIGINT, signal.default_int_handler)  # noqa: E731
    with unchanged(copy.places.lake), copy.spawn(*words, preexec_fn=default_interrupt) as process:
        try:
            (address,) = re.findall(r"http://127\.0\.0\.1:\d+", process.stderr.readline())
            text = httpx.get(f"{address}/tabela?linha=ano&uf=AC&de=2021&ate=2022", timeout=60).text
            assert "Somente leitura" in text and "<td>900</td>" in text and "/acao" not in text
            assert httpx.post(f"{address}/acao", data={"acao": "atualizar"}).status_code == 403
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == ("", 0)
