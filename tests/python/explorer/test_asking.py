"""Every page and control, as a reader uses them. What they show is compared with `tabulate`."""

import io
import re
import shlex
from xml.etree import ElementTree

import openpyxl
import pytest
from playwright.sync_api import expect
from support.browsing import add_filter, as_read, follow, read, serious_faults, tips

CROSSED = (
    "/tabela?assunto=obitos&linha=municipio&coluna=sexo&conteudo=obitos&conteudo=taxa_bruta&uf=AC&de=2023&ate=2023"
)


def test_every_ready_question_has_a_figure_and_says_that_it_is_made_up(page, demo):
    page.goto("/")
    with page.expect_navigation():
        page.get_by_label("Estado").select_option("RR")
    expect(page.locator(".cards .state").first).to_have_text("Roraima, 2023")
    links = page.eval_on_selector_all(".cards a", "links => links.map(link => link.href)")
    assert len(links) == 8
    titles = []
    for link in links:
        page.goto(link)
        titles.append(page.inner_text("h1"))
        assert len(tips(page)) >= 3, link
        assert "Dados inventados" in page.inner_text("header") and "Dados inventados" in page.inner_text(".notes")
    assert titles[0].startswith("Taxa padronizada") and titles[-1].startswith("Partos cesáreos")
    assert demo.printed.rstrip().endswith(f"suslake explore --dir {demo.data}")


def test_the_form_asks_what_tabulate_answers_and_the_address_keeps_it(page, ask):
    page.goto("/")
    follow(page, "Óbitos")
    page.get_by_label("Linha").first.select_option(label="Município de residência")
    page.get_by_label("Coluna").select_option(label="Ano")
    page.locator("[name=de]").select_option("2022")
    page.locator("[name=ate]").select_option("2023")
    causes = add_filter(page, "Causa básica na CID-10")
    causes.get_by_role("searchbox").fill("derrame")
    causes.get_by_role("button", name=re.compile("^I64 ")).click()
    causes.get_by_role("textbox").fill("I20-I25")
    add_filter(page, "Idade em anos").get_by_role("textbox").fill("30-69")
    sex = add_filter(page, "Sexo")
    sex.get_by_label("Feminino").check()
    sex.get_by_label("Todos, exceto").check()
    add_filter(page, "Raça ou cor").get_by_role("button", name="Tirar o filtro").click()
    follow(page, "Mostrar", "button")

    expected = as_read(ask("obitos", "municipio", "ano", where=["cid=I64,I20-I25", "idade=30-69", "sexo!=F"], ufs="AC"))
    assert read(page) == expected and len(expected) == 13
    page.reload()
    expect(page.get_by_label("I64 Acidente vascular cerebral")).to_be_checked()
    page.get_by_label("Coluna").select_option("")
    follow(page, "Mostrar", "button")
    assert len(read(page)[0]) == 2
    page.go_back()
    expect(page.get_by_label("Coluna")).to_have_value("ano")
    assert read(page) == expected


def test_it_offers_only_what_goes_together_and_an_error_keeps_the_form(page):
    page.goto("/tabela?assunto=obitos&uf=AC")
    page.get_by_label("Linha").first.select_option("escolaridade")
    expect(page.get_by_label("Taxa bruta")).to_be_disabled()
    expect(page.locator(".measures")).to_contain_text("têm um denominador que não se divide por Escolaridade")
    assert (
        page.get_attribute("[name=coluna] [value=escolaridade]:disabled", "label") == "Escolaridade (já está na linha)"
    )
    page.get_by_label("Linha").first.select_option("sexo")
    page.get_by_label("Taxa bruta").check()
    assert "não há para Taxa bruta" in page.get_attribute("#novo-filtro [value=escolaridade]:disabled", "label")
    add_filter(page, "Idade em anos").get_by_role("textbox").fill("85-")
    follow(page, "Mostrar", "button")
    expect(page.get_by_role("alert")).to_contain_text("a idade 80 reúne")
    expect(page.get_by_label("Valores de Idade em anos")).to_have_value("85-")
    expect(page.get_by_label("Taxa bruta")).to_be_checked()
    page.goto("/tabela?linha=raca_cor&conteudo=taxa_bruta&de=2023&ate=2023")
    expect(page.get_by_role("alert")).to_contain_text("2022")


def test_sorting_percentages_measures_and_views(page, ask):
    table = ask("obitos", "municipio", "sexo", "obitos,taxa_bruta", ufs="AC", years=2023)
    page.goto(CROSSED)
    assert "Aroeira do Sul: " + as_read(table)[0][-1] in tips(page)
    page.locator("#figura [data-tip]").first.hover()
    expect(page.locator("#dica")).to_contain_text("Aroeira do Sul")
    follow(page, "Total")
    assert read(page)[:-1] == sorted(as_read(table)[:-1], key=lambda row: -int(row[-1]))
    follow(page, "Município de residência")
    follow(page, "% da linha")
    first = table.cells[0]["obitos"] / table.result.row_totals[0]["obitos"]
    assert read(page)[0][1::2] == [f"{100 * first:.1f}".replace(".", ","), "100,0"]
    follow(page, "% da coluna")
    assert set(read(page)[-1][1:]) == {"100,0"}
    follow(page, "Números")
    follow(page, "Taxa bruta")
    assert sorted(read(page)) == sorted(as_read(table, 1))
    follow(page, "Gráfico")
    assert all("IC 95%" in tip for tip in tips(page))
    follow(page, "Só a tabela")
    expect(page.locator("#figura")).to_have_count(0)


def test_paging_a_second_row_own_ages_and_suppression(page, ask):
    page.goto("/tabela?assunto=obitos&linha=municipio")
    page.get_by_text("Mais opções").click()
    page.get_by_label("Segunda linha").select_option("idade_anos")
    page.get_by_label("Agrupar a idade").fill("0, 15, 60")
    page.get_by_label("Ocultar contagens").fill("5")
    follow(page, "Mostrar", "button")
    expected = as_read(ask("obitos", "municipio,idade:0,15,60", suppress=5))
    first = read(page)
    follow(page, "Próxima")
    assert first[:-1] + read(page) == expected and any("X" in row for row in expected)
    follow(page, "Anterior")
    assert read(page) == first


def test_a_map_tells_no_data_from_zero_and_marks_unstable_rates(page):
    page.goto(
        "/tabela?assunto=obitos&linha=municipio&conteudo=taxa_bruta&t.cid10=X70&uf=AC&f.municipio=129001&x.municipio=1"
    )
    assert "129001: fora da tabela" in tips(page)
    assert any(tip.partition(": ")[2].startswith("0,0") for tip in tips(page))
    legend = page.text_content("#figura svg")
    assert all(words in legend for words in ("Zero", "Fora da tabela", "Instável")) and "Sem dado" not in legend

    page.goto("/tabela?assunto=obitos&linha=uf&conteudo=taxa_bruta&uf=AC")
    assert "RR: sem dado" in tips(page) and "Sem dado" in page.text_content("#figura svg")


def test_downloads_and_copies_repeat_the_question(page, ask, demo):
    page.goto(CROSSED + "&f.causa=dcnt")
    table = ask("obitos", "municipio", "sexo", "obitos,taxa_bruta", "causa=dcnt", ufs="AC", years=2023)
    files = {}
    for name in ("Excel", "CSV", "CSV do TabNet", "PNG", "SVG"):
        with page.expect_download() as started:
            page.get_by_role("link", name=name, exact=True).click()
        files[name] = started.value.path().read_bytes()
    assert files["CSV do TabNet"] == table.to_bytes("tabnet") and table.title in files["CSV"].decode()
    assert openpyxl.load_workbook(io.BytesIO(files["Excel"])).active["A1"].value == table.title
    assert files["PNG"].startswith(b"\x89PNG") and "Dados inventados" in "".join(
        ElementTree.fromstring(files["SVG"]).itertext()
    )

    copied = {}
    for name in ("Citação", "Comando", "Python", "SQL"):
        page.get_by_text(name, exact=True).click()
        page.locator(".copy", has_text=re.compile(rf"^\s*{name}")).get_by_role("button").click()
        copied[name] = page.evaluate("navigator.clipboard.readText()")
    assert copied["Citação"] == table.citation
    assert demo.cli(*shlex.split(copied["Comando"])[1:], "--json").json["cells"] == table.cells
    with demo.activated():
        exec(copied["Python"], names := {})
    assert names["tabela"].cells == table.cells
    assert [row[4] for row in demo.query(copied["SQL"])] == [cell["obitos"] for cell in table.cells]


def test_a_dataset_and_a_def(page, ask):
    page.goto("/dados")
    follow(page, "sih_aih_reduzida")
    page.get_by_label("Soma de val_tot").check()
    page.get_by_label("Linha").first.select_option("sexo")
    follow(page, "Mostrar", "button")
    assert read(page) == as_read(ask("sih_aih_reduzida", "sexo", measures="registros,soma_val_tot"))
    page.goto("/tabela?assunto=internacoes")
    assert "sih_aih_reduzida" not in page.inner_text("#assunto")
    page.get_by_text("Mais opções").click()
    with page.expect_navigation():
        page.get_by_label("Arquivo DEF do TabWin").select_option(label="TabWin: DEMO.DEF")
    page.get_by_role("checkbox", name="Valor total").check()
    page.get_by_label("Linha").first.select_option("Sexo")
    add_filter(page, "Sexo").get_by_label("Feminino").check()
    page.get_by_text("Mais opções").click()
    page.get_by_label("Exibir linhas zeradas").check()
    page.get_by_label("Mostrar os não classificados").check()
    follow(page, "Mostrar", "button")
    words = {"measures": "Frequência,Valor total", "where": "Sexo=Feminino", "def_file": "DEMO.DEF"}
    assert read(page) == as_read(ask("sih_aih_reduzida", "Sexo", **words)) and read(page)[0][1] == "0†"


def test_a_question_by_the_keyboard_alone(page, ask):
    def tab_to(selector):
        for _ in range(60):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    page.goto("/tabela")
    tab_to("[name=assunto]")
    page.keyboard.press("ArrowDown")
    expect(page.locator("h1")).to_have_text("Nascidos vivos")
    expect(page.get_by_label("Assunto")).to_be_focused()
    tab_to("[name=linha]")
    page.keyboard.type("Sexo")
    tab_to("#novo-filtro")
    page.keyboard.type("Anomalia na")
    tab_to("#acrescentar")
    page.keyboard.press("Enter")
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("dengue")
    expect(page.locator(".found button").first).to_contain_text("Dengue")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    tab_to(".except input")
    page.keyboard.press("Space")
    tab_to(".submit > button")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert read(page) == as_read(ask("nascimentos", "sexo")) and "exceto A90" in page.inner_text(".headings")


def test_an_indicator_is_found_by_theme_or_words_and_comes_with_its_card(page, ask):
    page.goto("/indicadores?uf=AC")
    page.get_by_role("heading", name="Mortalidade", exact=False).first.click()
    expect(page.get_by_role("link", name="homicídio").first).to_be_visible()
    page.get_by_label("Nome, tema ou código").fill("mortalidade infantil")
    follow(page, "Buscar", "button")
    follow(page, "Taxa de mortalidade infantil")
    assert read(page) == as_read(ask("ripsa:MRT.1.01", "ano", ufs="AC"))
    page.get_by_text("Ficha", exact=True).click()
    expect(page.locator("aside .card")).to_contain_text("Denominador")
    page.get_by_label("Linha").first.select_option("regiao_saude_residencia")
    follow(page, "Mostrar", "button")
    assert read(page) == as_read(ask("ripsa:MRT.1.01", "regiao_saude", ufs="AC"))


def test_the_statistics_on_offer_suit_the_table_and_give_what_tabulate_does(page, ask, demo):
    def offered():
        page.get_by_text("Analisar").click()
        return page.locator(".analyses button").all_inner_texts()

    page.goto("/tabela?assunto=internacoes&linha=sexo&conteudo=valor_total")
    assert offered() == ["Comparar", "Corrigir pelo IPCA"]
    follow(page, "Corrigir pelo IPCA", "button")
    expect(page.get_by_role("alert")).to_contain_text("Falta o IPCA")
    expect(page.get_by_role("button", name="Baixar os dados")).to_be_visible()
    page.goto("/tabela?linha=municipio&conteudo=taxa_bruta&uf=AC&de=2023&ate=2023")
    assert offered() == ["Maiores", "Comparar", "Excesso", "Suavizar", "Agrupamentos"]
    follow(page, "Suavizar", "button")
    table = ask("obitos", "municipio", measures="taxa_bruta", ufs="AC", years=2023, smooth="global")
    assert (read(page), page.inner_text(".finding"), len(tips(page))) == (as_read(table), table.finding, 12)
    command = page.locator(".copy", has_text="Comando").locator("pre").text_content()
    assert demo.cli(*shlex.split(command)[1:], "--json").json["cells"] == table.cells
    page.get_by_label("Linha").first.select_option("sexo")
    follow(page, "Mostrar", "button")
    expect(page.get_by_role("alert")).to_contain_text("lugar")
    follow(page, "Tirar a análise: Taxas suavizadas")
    assert offered() == ["Comparar", "Excesso"]
    page.locator("[name=comparar]").select_option(label="Feminino")
    follow(page, "Comparar", "button")
    words = {"measures": "taxa_bruta", "ufs": "AC", "years": 2023, "compare": "sexo=Feminino"}
    assert read(page) == as_read(ask("obitos", "sexo", **words)) and tips(page)


@pytest.mark.parametrize("width", [1366, 360])
def test_every_page_passes_axe_fits_the_screen_and_has_no_command_in_its_text(server, visiting, width):
    paths = ("/", "/dados", "/indicadores?q=tuberculose", "/relatorios?uf=AC", "/tabela?linha=x")
    tables = (CROSSED + "&t.cid10=I&f.sexo=Feminino&maiores=5", "/tabela?assunto=ripsa:MRT.1.01&linha=ano&de=2020")
    with visiting(server.address, width) as page:
        for path in (*paths, *tables):
            page.goto(path)
            page.wait_for_selector("[aria-busy=true]", state="detached")
            page.eval_on_selector_all("details:not(.copy)", "all => all.forEach(each => each.open = true)")
            assert serious_faults(page) == [], path
            assert page.evaluate("document.documentElement.scrollWidth") <= width, path
            assert not re.search("--[a-z]|suslake (import|tabulate)", page.inner_text("body")), path
