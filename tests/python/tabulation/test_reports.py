"""Each kind of report on a complete lake, an uneven one and an empty one. Its figures are those of `tabulate`."""

import json
import os
import random
import re
from functools import cache
from html import unescape

import openpyxl
import pytest
from support.figures import MARK, final_ones, in_image, keyed
from support.manual import code_blocks

import loaders as sus
from loaders.presenting.layout import Figure, grids

KINDS = ("boletim", "perfil", "gestao", "semanal")
SAMPLE = int(os.environ.get("SUSLAKE_TEST_INDICATORS", "6"))
TOWN = "120040"


@cache
def page_of(lake, kind):
    path = lake.folder / f"{kind}.html"
    place = {"municipio": TOWN} if kind == "perfil" else {"ufs": "AC"}
    sus.report(path, kind=kind, year=2020, target=lake.data, **place)
    return path.read_text(encoding="utf-8")


def tables_of(page):
    """By caption and disease: its heading, its markup and its rows."""
    found = re.findall(r'<figcaption>(.*?)</figcaption>\s*<p class="soft">(.*?)</p>(.*?)</figure>', page, re.S)
    return {
        " ".join([unescape(caption), *re.findall("Agravo: \\w+", heading)]): (
            heading,
            body,
            [cells_of(row) for row in re.findall(r"<tr.*?>(.*?)</t(?:r|head)>", body)],
        )
        for caption, heading, body in found
    }


def cells_of(row):
    return [unescape(each) for each in re.split("<t[hd][^>]*>", row)[1:]]


def standings_of(page):
    """By indicator: its period, and the figures of the place, its region and its state."""
    found = {}
    for name, row in re.findall(r'<tr data-indicator="(.*?)">(.*?)</tr>', page, re.S):
        period = re.search(r"<small>.*? · .*? · ([^<,·]*)", row)[1].strip()
        found[name] = (
            period,
            *re.findall(r"<b>(.*?)</b>", row),
            *re.findall(r'<td data-title="(?:Região|Acre)[^"]*">([^<]*)</td>', row),
        )
    return found


def figures_of(page):
    tiles = re.findall(r"<li><b>(.*?)</b><span>(.*?)</span>\s*<strong>(.*?)</strong>", page)
    found = {(title, period): text for title, period, text in tiles}
    for caption, (_, body, rows) in tables_of(page).items():
        labels = body.partition("</thead>")[0].count('class="text"')
        found |= keyed(caption, rows[0], rows[1:], labels) if rows else in_image(body, caption)
    for name, (period, *figures) in standings_of(page).items():
        found |= {(name, period, at): text for at, text in enumerate(figures) if text}
    return found


def rows_of(table):
    grid = grids(table.result)[0]
    return [[*grid.labels(line), *map(str, line.figures)] for line in grid.lines]


def total_of(table):
    return str(Figure(table.result.total, table.result.measures[0]))


@pytest.mark.parametrize("kind", KINDS)
def test_each_figure_of_an_uneven_lake_is_unchanged_blank_or_marked_and_has_its_place_and_period(
    complete, thinned, kind
):
    page = page_of(thinned, kind)
    counts = final_ones(figures_of(page), figures_of(page_of(complete, kind)), kind)
    unknown = re.findall("não tem o valor[^<]*", page_of(complete, kind))
    assert [each for each in unknown if "Falta baixar a tabela" not in each] == []
    assert counts["marked"] and (counts["final"] > 10 or kind == "semanal")
    for caption, (heading, *_) in tables_of(page).items():
        assert "Acre" in heading and re.search("20[12][0-9]", heading), caption
    assert all(re.search("20[12][0-9]", period) for period, *_ in standings_of(page).values())
    assert not re.search(r"(?<![\w-])--[a-z]|<script", re.sub("<style.*?</style>", "", page, flags=re.S))


def test_the_bulletins_headlines_are_tabulates(complete):
    figures, ask = figures_of(page_of(complete, "boletim")), {"ufs": "AC", "years": 2020, "target": complete.data}
    for title, subject, measure in (
        ("Óbitos", "obitos", "obitos"),
        ("Mortalidade padronizada", "obitos", "taxa_padronizada"),
        ("Mortalidade infantil", "obitos", "mortalidade_infantil"),
        ("Partos cesáreos", "nascimentos", "pct_cesareos"),
    ):
        assert figures[title, "2020"].replace("%", "") == total_of(sus.tabulate(subject, measures=measure, **ask))


@pytest.mark.parametrize(
    ("kind", "caption", "question"),
    [
        ("gestao", "3.1", ("populacao", "idade:0,5,10,15,20,30,40,50,60,70,80", "sexo", None, "ano=2020")),
        ("gestao", "3.3", ("internacoes", "capitulo_cid10", "ano", None, ["ano=2016-2020", "uf_residencia=AC"])),
        ("gestao", "3.4", ("obitos", "capitulo_cid10", "ano", None, "ano=2016-2019")),
        ("gestao", "4.4", ("producao", "grupo_procedimento", None, "quantidade,valor_total", "ano=2020")),
        (
            "gestao",
            "5.1",
            ("estabelecimentos", "tipo_estabelecimento", "gestao", None, ["ano=2020", "mes=12", "publico_ou_sus=sim"]),
        ),
        ("boletim", "Taxa padronizada e", ("obitos", "regiao_saude", None, "taxa_padronizada,obitos", "ano=2020")),
        (
            "semanal",
            "Semanas 1 a",
            ("srag", "ano_epi_sintomas", None, "notificacoes,incidencia", "ano_epi_sintomas=2019-2020"),
        ),
    ],
)
def test_a_reports_table_is_tabulates(complete, kind, caption, question):
    name, (_, _, rows) = next(
        each for each in tables_of(page_of(complete, kind)).items() if each[0].startswith(caption)
    )
    weeks = [f"semana_epi_sintomas=1-{name.split()[3].rstrip(',')}"] if kind == "semanal" else []
    *words, where = question
    where = [*([where] if isinstance(where, str) else where), *weeks]
    expected = rows_of(sus.tabulate(*words, where=where, ufs="AC", target=complete.data))
    # The report may leave out rows of zeros, intervals and codes.
    assert len(rows) > 2
    for row in rows[1:]:
        assert any(own[0].endswith(row[0]) and (own[1], own[-1]) == (row[1], row[-1]) for own in expected), row


def test_a_profiles_figures_are_tabulates_and_it_judges_only_by_the_interval(complete):
    page = page_of(complete, "perfil")
    standings = standings_of(page)
    region = sus.tabulate("obitos", "regiao_saude", where=f"municipio={TOWN}", target=complete.data)
    places = (
        f"municipio={TOWN}",
        f"regiao_saude={next(each for each in region.cells if each['obitos'])['regiao_saude']}",
        None,
    )
    assert len(standings) > 50
    for name in random.Random(0).sample(sorted(standings), min(SAMPLE, len(standings))):
        period, *figures = standings[name]
        for where, figure in zip(places, figures, strict=True):
            if figure:
                assert figure == total_of(
                    sus.tabulate(name, where=where, ufs="AC", years=period[-4:], target=complete.data)
                ), name
    judged = re.findall(
        r'<small>([\d.,]+) a ([\d.,]+)</small> <span class="verdict (\w+)">(?s:.*?)"Acre">([\d.,]+)', page
    )
    assert len(judged) > 20
    for low, high, verdict, state in judged:
        low, high, state = (float(each.replace(".", "").replace(",", ".")) for each in (low, high, state))
        assert low <= state <= high if verdict == "semelhante" else not low < state < high
    crude = re.findall(r'data-indicator="ripsa:MRT.[^"]*">(?:(?!</tr>).)*?100 mil hab.*?</tr>', page, re.S)
    assert crude and not re.search("verdict (melhor|pior)", "".join(crude)) and "empata com" in page
    assert not re.search(rf'{MARK}</b>(<small>[^<]*</small>)? <span class="verdict', page)


@pytest.mark.parametrize("kind", KINDS)
def test_an_empty_lake_gives_no_figure_and_says_what_to_do(workspace, kind):
    path = workspace.folder / "r.html"
    assert "--fetch" in workspace.cli("report", "--kind", kind, "--ufs", "AC", "-o", path).err and not path.exists()


def test_what_a_lake_cannot_fill_is_named_with_its_reason(lake, tmp_path):
    written = sus.report(tmp_path / "g.xlsx", kind="gestao", ufs="RR", year=2020, target=lake.data)
    assert "4.1 Atenção básica" in written.lacking and "5.1 Estabelecimentos por tipo e gestão" in written.lacking
    sheets = {sheet["A1"].value: list(sheet.values) for sheet in openpyxl.load_workbook(written.file)}
    assert "Não há nenhum arquivo de estabelecimentos" in str(sheets["5.1 Estabelecimentos por tipo e gestão"])
    births = next(rows for title, rows in sheets.items() if title.startswith("3.2"))
    assert {("2018", 100), ("2019", 300)} <= {row[:2] for row in births}


def test_a_department_makes_its_own_kind_as_the_manual_shows(lake, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "reports").mkdir()
    (saved,), (template,) = code_blocks("reports.md", "yaml"), code_blocks("reports.md", "html")
    (tmp_path / "reports" / "violencia.yml").write_text(saved, encoding="utf-8-sig")
    (tmp_path / "reports" / "secretaria.html").write_text(template, encoding="utf-8")
    assert lake.cli("report", "--kind", "violencia", "--ufs", "AC", "--year", "2019").code == 0
    page = (tmp_path / "relatorio.html").read_text(encoding="utf-8")
    homicides = sus.tabulate("obitos", where="causa=homicidio", ufs="AC", years=2019, target=lake.data)
    assert figures_of(page)["Homicídios", "2019"] == total_of(homicides) and "Secretaria de Saúde" in page
    assert "<li>Taxa bruta (causa: Homicídios), de 2018 para 2019" in page

    def changed(old, new):
        (tmp_path / "reports" / "violencia.yml").write_text(saved.replace(old, new), encoding="utf-8")
        return lake.cli("report", "--kind", "violencia", "--municipio", TOWN, "--year", "2019")

    for slip, said in (
        (("taxa_bruta", "taxa_brutal"), "taxa_bruta"),
        (("figure,", "figure, years: [-4, 0],"), "no 'years'"),
    ):
        failed = changed(*slip)
        assert failed.code == 2 and "violencia.yml" in failed.err and said in failed.err
    assert changed("causa: homicidio", "municipio: 120020").code == 0
    page = (tmp_path / "relatorio.html").read_text(encoding="utf-8")
    assert "se contradizem" in page and figures_of(page) == {}


def test_a_bulletin_of_no_named_place_names_its_states_and_months(lake, tmp_path):
    page = sus.report(tmp_path / "b.html", year=2019, target=lake.data).file.read_text(encoding="utf-8")
    assert "<h1>Acre e Roraima" in page and "Para trazer as outras" in page and "† Só Acre" in page
    assert "<b>Internações evitáveis</b><span>janeiro de 2019</span>" in page


def test_a_count_is_marked_only_where_other_states_files_could_add_to_it(lake, tmp_path):
    blocks = [
        {"title": "Aqui", "rows": "uf", "place": "ocorrencia"},
        {"title": "Daqui", "rows": "uf_ocorrencia", "place": "residencia"},
        {"title": "Misto", "subject": "internacoes", "rows": "sexo", "place": "residencia"}
        | {"measures": ["internacoes", "pct_obitos"]},
    ]
    (kind := tmp_path / "meu.yml").write_text(
        json.dumps({"title": "Meu", "sections": [{"name": "a", "subject": "obitos", "blocks": blocks}]})
    )
    page = sus.report(tmp_path / "a.html", kind=kind, ufs="AC", year=2019, target=lake.data).file.read_text("utf-8")
    here, from_here, mixed = tables_of(page).values()
    assert here[2][0][0] == "UF de ocorrência" and here[2][-1][-1].endswith("†")
    assert "† Só registros com residência em Acre." in here[1]
    assert from_here[2][-1][-1] and "†" not in from_here[1]
    said = "† Internações: só janeiro de 2019; só registros com ocorrência em Acre. Mortalidade hospitalar: só janeiro"
    assert said in mixed[1]
