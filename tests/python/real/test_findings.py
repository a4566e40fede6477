"""Statistics on the real files, and the manual's way from a question to a paper."""

import json
import re
import shlex
import shutil
import subprocess

import openpyxl
import pytest
from shapely.geometry import shape as shape_of
from support.manual import code_blocks
from support.needs import installed
from support.workspace import Workspace

import loaders as sus
from loaders.presenting.charts.shapes import read_shapes


def test_the_manual_goes_from_a_question_to_a_paper(real_files, tmp_path, monkeypatch, capsys):
    desk, page = Workspace(tmp_path, source=real_files), "statistics.md"
    monkeypatch.chdir(tmp_path)
    (command,), (script,) = code_blocks(page, "sh"), code_blocks(page, "python")
    finding, method = (" ".join(each.split()) for each in code_blocks(page, "text"))
    assert finding in desk.cli(*shlex.split(command)[1:]).out
    with desk.activated():
        exec(script, {})
    printed = capsys.readouterr().out
    assert printed.startswith(f"{finding}\n\n{method}\n\n") and "DOAC2004" in printed and "DNAC2011" in printed
    assert (tmp_path / "figura-1.png").read_bytes().startswith(b"\x89PNG")
    assert any("decrescente" in row for row in openpyxl.load_workbook(tmp_path / "tabela-1.xlsx").active.values)


def test_the_federal_districts_dengue_of_2019_was_an_epidemic(shared, workspace):
    for path in (shared / "datasus" / "more" / "unlisted").glob("DENGDF*"):
        shutil.copy(path, workspace.files / path.name.replace("DF", "BR"))
    workspace.load("sinan_dengue", "sinan_dengue_2013")
    question = {"measures": "provaveis", "where": "agravo=dengue", "years": 2019, "target": workspace.data}
    table = sus.tabulate("notificacoes", "semana_epi_sintomas", **question, control="2013-2018")
    weeks = {cell["semana_epi_sintomas"]: cell for cell in table.cells}
    assert all(weeks[each]["provaveis"] > 2 * weeks[each]["provaveis_limite_sup"] for each in range(18, 25))
    assert weeks[22]["provaveis_acima"] is True and "na semana 22" in table.finding
    page = sus.report(workspace.folder / "s.html", kind="semanal", ufs="DF", target=workspace.data).file.read_text(
        "utf-8"
    )
    assert "Casos prováveis: 38.409†, contra 2.528 nas mesmas semanas de 2018" in page and "na semana 22: 3.382" in page


def test_paras_homicides_have_a_smoothed_map_and_clusters(mirror_lake):
    question = {"measures": "taxa_bruta", "where": "causa=homicidio", "ufs": "PA", "years": 2019}
    table = sus.tabulate("obitos", "municipio", **question, smooth="local", clusters=True, target=mirror_lake.data)
    towns = [cell for cell in table.cells if cell["taxa_bruta_suavizada"] is not None]
    assert len(towns) == 144 and table.total["taxa_bruta_moran"] == pytest.approx(0.318, abs=5e-4)
    assert min(cell["taxa_bruta"] for cell in towns) == 0 < min(cell["taxa_bruta_suavizada"] for cell in towns)
    assert {cell["taxa_bruta_agrupamento"] for cell in towns} > {"não significativo"}


def test_gdal_reads_a_tables_shapes_with_their_figures(mirror_lake, tmp_path):
    def read(sql, *words):
        file = tmp_path / "t.geojson"
        written = mirror_lake.cli("tabulate", "obitos", *words, "-o", file, "--force")
        assert written.code == 0, written.text
        command = [installed("gdal", "ogrinfo"), "-json", "-features", "-dialect", "sqlite", "-sql", sql, file]
        return [each["properties"] for each in json.loads(subprocess.check_output(command))["layers"][0]["features"]]

    acre, shape = ("--ufs", "AC", "--year", "2018-2019"), "st_isvalid(geometry) valid, st_area(geometry) area"
    towns = read(
        f"select *, {shape} from t", "--rows", "municipio", "--columns", "ano", "--measures", "obitos,taxa_bruta", *acre
    )
    table = sus.tabulate(
        "obitos", "municipio", "ano", "obitos,taxa_bruta", ufs="AC", years="2018-2019", target=mirror_lake.data
    )
    found = {each["municipio"]: each for each in towns}
    for cell in table.cells:
        own = found[cell["municipio"]]
        assert [own[f"{name}_{cell['ano']}"] for name in ("obitos", "taxa_bruta")] == pytest.approx(
            [cell["obitos"], cell["taxa_bruta"]]
        )
    assert sum(each["obitos"] for each in towns) == table.total["obitos"]
    drawn = [each for each in towns if each["area"]]
    assert len(drawn) == 22 and all(each["valid"] == 1 for each in drawn)
    assert "DOAC2019" in (tmp_path / "t.geojson.citation.txt").read_text(encoding="utf-8")
    holding = "select regiao_saude from t where st_contains(geometry, makepoint(-67.81, -9.97)) = 1"
    assert read(holding, "--rows", "regiao_saude", *acre) == [{"regiao_saude": "12002"}]
    for place in ("regiao_saude", "uf"):
        areas = read(f"select {shape} from t where geometry is not null", "--rows", place, *acre)
        assert sum(each["area"] for each in areas) == pytest.approx(sum(each["area"] for each in drawn), rel=0.002)
    refused = mirror_lake.cli("tabulate", "obitos", "--rows", "municipio,sexo", *acre, "-o", tmp_path / "x.geojson")
    assert refused.code == 2 and "--columns" in refused.err and not (tmp_path / "x.geojson").exists()


@pytest.mark.parametrize("place", ["regiao_saude", "macrorregiao_saude"])
def test_regions_whose_towns_meet_badly_have_valid_shapes_of_their_states_area(mirror_lake, place):
    with sus.LakeReader(mirror_lake.data) as lake:
        regions, states = (
            list(map(shape_of, read_shapes(lake, each, {"41", "42"}).values())) for each in (place, "uf")
        )
    assert len(regions) > 2 and all(each.is_valid for each in regions)
    assert sum(each.area for each in regions) == pytest.approx(sum(each.area for each in states), rel=0.002)


def test_a_town_inside_another_is_a_hole_in_it(mirror_lake):
    with sus.LakeReader(mirror_lake.data) as lake:
        shapes = read_shapes(lake, "municipio", {"35"})
    outer, inner = (shape_of(shapes[each]) for each in ("355040", "350060"))
    assert outer.intersection(inner).area < inner.area / 100


def test_a_maps_legend_sums_no_hidden_cells_and_tells_a_filter_from_no_data(mirror_lake):
    def drawn(rows, **question):
        table = sus.tabulate("obitos", rows, ufs="AC", years=2019, **question, target=mirror_lake.data)
        return " ".join(re.sub("<[^>]+>", " ", table.to_bytes("svg").decode()).split())

    assert "local ignorado: 83" in drawn("municipio_ocorrencia")
    hiding = drawn("municipio_ocorrencia", suppress=5)
    assert "local ignorado:" not in hiding and "números suprimidos" in hiding
    filtered = drawn("municipio", where="regiao_saude=12002")
    assert "Fora da tabela" in filtered and "Sem dado" not in filtered


def test_the_unknown_place_does_not_lead_a_ranking(mirror_lake):
    question = {"measures": "mortalidade_infantil", "ufs": "AC", "years": "2004-2011", "target": mirror_lake.data}
    first, *_, unknown = sus.tabulate("obitos", "regiao_saude", **question).sort().cells
    assert unknown["regiao_saude"] is None and unknown["mortalidade_infantil"] > first["mortalidade_infantil"]
