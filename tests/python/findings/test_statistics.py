"""Each statistic on a made-up Acre: sixteen towns in a square, whose first row is deadlier, and one island."""

import io
import json
import random
import statistics
import subprocess
import sys
from collections import Counter

import numpy as np
import openpyxl
import pyarrow.parquet
import pytest
from support.converting import zipped
from support.kept_open import kept_open
from support.official import draw_population, put_file, put_territory
from support.workspace import Workspace

import loaders as sus
from loaders import UsageError
from loaders.statistics.intervals import exact_rate_ratio
from loaders.statistics.moran import Neighbourhoods
from loaders.statistics.smoothing import Prior
from loaders.statistics.trends import annual_changes
from loaders.synthetic.archives import map_bytes
from loaders.synthetic.dbc import dbf_bytes

pytestmark = pytest.mark.xdist_group("findings")

YEARS = range(2012, 2021)
SQUARE, ISLAND = [f"12{number:02}10" for number in range(1, 17)], "122010"
TOWNS = {code: (f"Vila {code[2:4]}", "12002" if code < "1209" else "12003", "1950") for code in [*SQUARE, ISLAND]}
NEAR = [
    [other for other in range(16) if max(abs(at // 4 - other // 4), abs(at % 4 - other % 4)) == 1] for at in range(16)
]


def draw_deaths(year):
    """Town, sex, age, month and cause. The island is small, and April of 2020 has an epidemic."""
    draw, deaths = random.Random(year), []
    for town in TOWNS:
        usual = 3 * (year != 2015) if town == ISLAND else (120 if town in SQUARE[:4] else 40) * 1.04 ** (year - 2012)
        months = [*range(1, 13), *[4] * (6 * (year == 2020))]
        for _ in range(round(usual * len(months) / 12 * draw.uniform(0.9, 1.1))):
            cause = draw.choices(["I219", "J189", "C349", "X954", "E149"], [40, 25, 20, 14, 1])[0]
            deaths.append((town, draw.choice("11122"), draw.randint(1, 90), draw.choice(months), cause))
    return deaths


DEATHS = {year: draw_deaths(year) for year in YEARS}
PEOPLE = {year: list(zip(*draw_population(year, TOWNS).values(), strict=True)) for year in YEARS}


def people_of(year, test=lambda town, sex, age: True):
    return sum(int(count) for town, _, sex, age, count in PEOPLE[year] if test(town[:6], sex, int(age)))


def put_deaths(lake, year, deaths, **more):
    towns, sexes, ages, months, causes = map(list, zip(*deaths, strict=True))
    days = [f"{1 + at % 28:02}{month:02}{year}" for at, month in enumerate(months)]
    columns = {"CODMUNRES": towns, "SEXO": sexes, "IDADE": [f"4{age:02}" for age in ages], "CAUSABAS": causes}
    lake.put("AC", year, rows=len(deaths), DTOBITO=days, TIPOBITO=["2"] * len(deaths), **columns, **more)


def square(x, y):
    return [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    source = Workspace(tmp_path_factory.mktemp("source"))
    put_territory(source, TOWNS)
    shapes = [(code, "", square(-72 + at % 4, -8 - at // 4)) for at, code in enumerate(SQUARE)]
    maps = {"ac_municip.map": map_bytes([*shapes, (ISLAND, "", square(-66, -9))])}
    put_file(source, "aux_mapas", "br_mapas_2013.zip", zipped(maps))
    for year in YEARS:
        put_deaths(source, year, DEATHS[year])
        people = zipped({"pop.dbf": dbf_bytes(draw_population(year, TOWNS))})
        put_file(source, "ibge_populacao_idade_sexo", f"POPSBR{year % 100}.zip", people)
    return source


@pytest.fixture(scope="module")
def lake(source):
    """It also has a preliminary 2021 that ends in May, and lacks 2011."""
    put_deaths(source, 2021, [each for each in DEATHS[2019] if each[3] <= 5], release="prelim")
    put_deaths(source, 2010, DEATHS[2012])
    source.load("--all")
    with kept_open(source):
        yield source


@pytest.fixture(scope="module")
def ask(lake):
    return lambda *words, **named: sus.tabulate("obitos", *words, **{"ufs": "AC"} | named, target=lake.data)


def by(table, dimension, column):
    return {cell[dimension]: cell[column] for cell in table.cells}


def test_percents_add_up_along_what_is_asked(ask):
    counts = Counter((cause[:3], sex) for _, sex, _, _, cause in DEATHS[2019])
    table = ask("categoria_cid10", "sexo", years=2019)
    (cell,) = (c for c in table.percent("row").cells if (c["categoria_cid10"], c["sexo"]) == ("I21", "Masculino"))
    assert cell["obitos_pct"] == pytest.approx(100 * counts["I21", "1"] / (counts["I21", "1"] + counts["I21", "2"]))
    for of, wholes in (("column", 2), ("total", 1)):
        assert sum(cell["obitos_pct"] or 0 for cell in table.percent(of).cells) == pytest.approx(100 * wholes)


def test_the_rest_of_a_ranking_has_its_own_rate(ask):
    table = ask("municipio", measures="obitos,taxa_bruta", years=2019, top=3)
    counts = Counter(town for town, *_ in DEATHS[2019])
    *first, rest = table.cells
    assert [cell["obitos"] for cell in first] == [count for _, count in counts.most_common(3)]
    others = TOWNS.keys() - {cell["municipio"] for cell in first}
    assert rest["demais"] and rest["obitos"] == sum(counts[town] for town in others)
    assert rest["taxa_bruta_denominador"] == people_of(2019, lambda town, *_: town in others)
    assert first[0]["municipio_rotulo"] in table.finding and table.total["obitos"] == len(DEATHS[2019])


def test_a_pooled_period_sums_both_halves(ask):
    cells = ask("ano:2012,2015", measures="taxa_bruta", years="2012-2017").cells
    for cell, years in zip(cells, (range(2012, 2015), range(2015, 2018)), strict=True):
        assert cell["taxa_bruta_numerador"] == sum(len(DEATHS[year]) for year in years)
        assert cell["taxa_bruta_denominador"] == sum(map(people_of, years))


def test_men_against_women(ask):
    table = ask(measures="taxa_bruta,taxa_padronizada", years=2019).compare("sexo=F")
    men, women = (
        (sum(each[1] == sex for each in DEATHS[2019]), people_of(2019, lambda _, own, __, sex=sex: own == sex))
        for sex in "12"
    )
    cell, reference = (next(c for c in table.cells if c["sexo"] == each) for each in ("Masculino", "Feminino"))
    assert cell["taxa_bruta_razao"] == pytest.approx(men[0] / men[1] / (women[0] / women[1]))
    ends = cell["taxa_bruta_razao_ic95_inf"], cell["taxa_bruta_razao_ic95_sup"]
    assert ends == pytest.approx(exact_rate_ratio(*men, *women))
    assert cell["taxa_padronizada_razao"] == pytest.approx(cell["taxa_padronizada"] / reference["taxa_padronizada"])
    assert 1 < cell["taxa_padronizada_razao_ic95_inf"] < cell["taxa_padronizada_razao"]
    assert (reference["taxa_bruta_razao"], reference["taxa_bruta_razao_ic95_inf"]) == (1, None)
    assert "entre Masculino e Feminino" in table.finding and "Tiwari" in table.method


def test_half_a_year_is_not_compared_with_a_whole_one_by_its_count(ask):
    (_, cell) = ask("ano", years="2020-2021", compare="ano=2020").cells
    assert cell["obitos_razao"] is None and "períodos diferentes" in cell["obitos_razao_motivo"]


def test_a_trend_is_that_of_the_rows_own_years(ask):
    table = ask("municipio", measures="taxa_bruta", years="2012-2019").trend()
    first = SQUARE[0]
    rates = [
        sum(each[0] == first for each in DEATHS[year]) / people_of(year, lambda town, *_: town == first)
        for year in range(2012, 2020)
    ]
    (expected,) = annual_changes(np.array([rates]))
    assert by(table, "municipio", "taxa_bruta_vpa")[first] == pytest.approx(expected["vpa"])
    assert table.total["taxa_bruta_tendencia"] == "crescente" and "de 2012 a 2019" in table.finding
    assert "zero" in by(table, "municipio", "taxa_bruta_vpa_motivo")[ISLAND]


@pytest.mark.parametrize(
    ("years", "reason"),
    [("2015-2019", "são precisos 7"), ("2010-2019", "lacuna em 2011"), ("2012-2021", "inacabado")],
)
def test_a_series_that_would_mislead_has_a_reason_and_no_trend(ask, years, reason):
    table = ask(years=years, trend=True)
    assert table.total["obitos_vpa"] is None and table.total["obitos_tendencia"] is None
    assert reason in table.total["obitos_vpa_motivo"] and reason in repr(table)


def test_a_control_diagram_finds_the_epidemic(ask):
    table = ask("mes", years=2020, control="2015-2019")
    aprils = [sum(each[3] == 4 for each in DEATHS[year]) for year in range(2015, 2020)]
    april = table.cells[3]
    assert (april["obitos_esperado"], april["obitos_limite_sup"]) == (statistics.median(aprils), sorted(aprils)[3])
    assert april["obitos_acima"] is True and "em abril" in table.finding
    assert table.control("2015-2019", "mean").cells[3]["obitos_esperado"] == pytest.approx(statistics.mean(aprils))


def test_the_months_still_to_come_have_limits_and_no_verdict(ask):
    june = ask("mes", years=2021, control="2015-2019").cells[5]
    assert (june["obitos"], june["obitos_acima"]) == (None, None) and june["obitos_limite_sup"] > 0


def test_a_year_of_reference_that_is_not_loaded_leaves_the_diagram_blank(ask):
    cells = ask("mes", years=2020, control="2011-2016").cells
    assert {(cell["obitos_esperado"], cell["obitos_esperado_motivo"]) for cell in cells} == {(None, "sem dado em 2011")}


def test_an_excess_applies_the_earlier_rates_by_age(ask):
    table, before, expected = ask("mes", years=2020, excess="2018-2019"), (2018, 2019), 0
    for group in range(17):

        def is_of_group(_town, _sex, age, group=group):
            return min(age // 5, 16) == group

        deaths = sum(is_of_group(*each[:3]) and each[3] == 4 for year in before for each in DEATHS[year])
        expected += deaths / sum(people_of(year, is_of_group) for year in before) * people_of(2020, is_of_group)
    april = table.cells[3]
    assert april["obitos_esperado"] == pytest.approx(expected)
    assert april["obitos_excesso"] == pytest.approx(april["obitos"] - expected) and april["obitos_excesso_ic95_inf"] > 0


def test_the_excess_of_an_unfinished_year_is_against_the_same_months(ask):
    whole, part = (ask(years=year, excess="2018-2019").total["obitos_esperado"] for year in (2020, 2021))
    assert 0.35 < part / whole < 0.5


@pytest.fixture(scope="module")
def places():
    counts = Counter(town for town, *_ in DEATHS[2019])
    return {code: (counts[code], people_of(2019, lambda town, *_, code=code: town == code)) for code in TOWNS}


def test_smoothing_goes_toward_all_the_places_or_the_neighbours(ask, places):
    table = ask("municipio", measures="taxa_bruta", years=2019)
    found = by(table.smooth(), "municipio", "taxa_bruta_suavizada")
    assert found[ISLAND] == pytest.approx(1e5 * Prior.of(list(places.values())).smoothed(*places[ISLAND]))
    local, corner = table.smooth("local"), [places[SQUARE[at]] for at in (0, *NEAR[0])]
    found = by(local, "municipio", "taxa_bruta_suavizada")
    assert found[SQUARE[0]] == pytest.approx(1e5 * Prior.of(corner).smoothed(*corner[0])) and found[ISLAND] is None
    assert "ilha" in by(local, "municipio", "taxa_bruta_suavizada_motivo")[ISLAND]


def test_clusters_go_by_the_maps_neighbours_and_leave_the_island_out(ask, places):
    table = ask("municipio", measures="taxa_bruta", years=2019, clusters=True)
    rates, weights = np.array([np.divide(*places[code]) for code in SQUARE]), Neighbourhoods(NEAR)
    assert table.total["taxa_bruta_moran"] == pytest.approx(weights.of_all(rates).value)
    found = by(table, "municipio", "taxa_bruta_lisa")
    assert [found[code] for code in SQUARE] == pytest.approx(weights.of_each(rates).values) and found[ISLAND] is None
    assert table.clusters().cells == table.cells


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ({"rows": "sexo", "measures": "taxa_bruta", "percent": "total"}, "add up"),
        ({"rows": "sexo", "percent": "linha"}, "row or column or total"),
        ({"top": 3}, "Add --rows"),
        ({"rows": "sexo", "top": 0}, "whole number"),
        ({"rows": "sexo", "sort": "obito"}, "Did you mean obitos"),
        ({"compare": "sexo=Homens e mulheres"}, "names no sexo"),
        ({"rows": "ano:2012,2015", "trend": True}, "single years"),
        ({"rows": "sexo", "control": "2012-2018"}, "by week or by month"),
        ({"rows": "mes", "control": "2016-2018"}, "at least 5 years"),
        ({"rows": "mes", "control": "2014-2019"}, "compared with itself"),
        ({"measures": "taxa_padronizada", "excess": 2018}, "a crude rate"),
        ({"rows": "sexo", "measures": "taxa_bruta", "smooth": "global"}, "one kind of place"),
        ({"rows": "municipio", "measures": "taxa_padronizada", "smooth": "global"}, "crude rate or a share"),
        ({"rows": "municipio", "clusters": True}, "where many people live"),
    ],
)
def test_what_would_mislead_is_refused(ask, question, said):
    with pytest.raises(UsageError, match=said):
        ask(years=2019, **question)


EACH = {
    "pct": {"rows": "municipio", "years": 2019, "percent": "total", "top": 5},
    "razao": {"rows": "municipio", "years": 2019, "measures": "taxa_bruta", "compare": f"municipio={SQUARE[5]}"},
    "vpa": {"rows": "municipio", "years": "2012-2019", "measures": "taxa_bruta", "trend": True},
    "limite_sup": {"rows": "mes", "years": 2020, "control": "2015-2019"},
    "excesso": {"rows": "municipio", "years": 2020, "excess": "2018-2019"},
    "suavizada": {"rows": "municipio", "years": 2019, "measures": "taxa_bruta", "smooth": "global"},
    "lisa": {"rows": "municipio", "years": 2019, "measures": "taxa_bruta", "clusters": True},
}


@pytest.mark.parametrize("ending", EACH)
def test_each_goes_to_every_format_with_its_sentence_and_citation(ask, ending):
    table = ask(**EACH[ending])
    name = f"{EACH[ending].get('measures', 'obitos')}_{ending}"
    values = [cell[name] for cell in table.cells]
    assert any(values) and "Acre" in table.finding and "sim_obitos" in table.citation
    assert pyarrow.parquet.read_table(io.BytesIO(table.to_bytes("parquet")))[name].to_pylist() == values
    assert json.loads(table.to_bytes("json"))["finding"] == table.finding and name.encode() in table.to_bytes("csv")
    written = {
        cell
        for sheet in openpyxl.load_workbook(io.BytesIO(table.to_bytes("xlsx")))
        for row in sheet.values
        for cell in row
    }
    assert any(each == pytest.approx(next(filter(None, values))) for each in written)
    assert table.to_bytes("svg").count(b"<path") > 5 and b"Total" in table.to_bytes("tabnet")


@pytest.mark.parametrize("ending", EACH)
def test_no_statistic_stands_beside_a_hidden_count_nor_rests_on_a_few(ask, ending):
    question = EACH[ending] | {"top": None} | ({"where": "cid=E14"} if ending == "limite_sup" else {})
    table, measure = ask(**question, suppress=25 if ending == "vpa" else 5), question.get("measures", "obitos")
    hidden = [cell for cell in table.cells if cell["suprimido"]]
    figures = [key for key in table.cells[0] if key.startswith(measure) and not key.endswith(("_motivo", "_ressalva"))]
    assert hidden and {cell[key] for cell in hidden for key in figures} == {None}
    if ending in ("suavizada", "lisa"):  # each would be one more equation in the hidden counts
        assert {cell[f"{measure}_{ending}"] for cell in table.cells} == {None}


def test_a_figure_keeps_the_mark_of_what_it_rests_on(ask):
    table = ask("sexo", years=2019, ufs="AC,RR", percent="total")
    assert all("Acre" in cell["obitos_pct_ressalva"] for cell in table.cells) and "†" in table.finding


def test_fetch_brings_the_years_of_reference_and_the_maps(source, tmp_path):
    lake = Workspace(tmp_path, source=source.files)
    acre = ("tabulate", "obitos", "--ufs", "AC", "--year", 2020, "--fetch", "--format", "json")
    assert lake.cli(*acre, "--excess", "2018-2019").json["total"]["obitos_excesso"] > 0
    assert set(lake.counts()) == {"AC 2018", "AC 2019", "AC 2020"}
    found = lake.cli(*acre, "--rows", "municipio", "--measures", "taxa_bruta", "--clusters")
    assert found.json["total"]["taxa_bruta_moran"] > 0


def test_a_dataset_takes_a_statistic_as_a_subject_does(lake, ask):
    found = sus.tabulate("sim_obitos", years="2012-2019", ufs="AC", trend=True, target=lake.data)
    assert found.total["registros_vpa"] == pytest.approx(ask(years="2012-2019", trend=True).total["obitos_vpa"])


def test_a_table_without_statistics_does_not_load_scipy(lake):
    script = "import sys, loaders; loaders.tabulate('obitos', 'sexo', top=1, target=sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script, lake.data], capture_output=True, text=True).stdout.split()
    assert "duckdb" in loaded and "scipy" not in loaded


def test_counts_of_periods_of_unequal_length_are_not_compared(ask):
    table = ask("ano:2012,2015", measures="obitos,taxa_bruta", years="2012-2018", compare="ano=2012-2014")
    (_, cell) = table.cells
    assert (cell["ano_rotulo"], cell["obitos_razao"]) == ("2015-2018", None) and 1 < cell["taxa_bruta_razao"] < 1.3


def test_two_years_are_compared_only_over_the_same_states(tmp_path):
    lake = Workspace(tmp_path)
    for uf, year in (("AC", 2018), ("AC", 2019), ("RR", 2019)):
        lake.put(uf, year, rows=60)
    lake.load("sim_obitos")
    for rows, reference in (("ano", "ano=2018"), ("uf", "uf=AC")):
        (_, cell) = sus.tabulate("sim_obitos", rows, compare=reference, target=lake.data).cells
        assert "períodos diferentes" in cell["registros_razao_motivo"]


def test_a_measure_without_an_interval_has_a_ratio(ask):
    table = ask("sexo", measures="apvp", years=2019, compare="sexo=F")
    assert table.cells[0]["apvp_razao"] > 1 and "IC 95%" not in table.finding


def test_the_citation_has_the_years_of_reference_and_their_population(ask):
    citation = ask(years=2020, excess=2018).citation
    assert all(name in citation for name in ("DOAC2020", "DOAC2018", "POPSBR18", "POPSBR20"))


def test_a_ranking_keeps_no_row_that_suppression_would_hide(ask):
    table = ask("municipio", where="cid=C34", years=2019, top=16, suppress=8)
    counts = Counter(town for town, *_, cause in DEATHS[2019] if cause == "C349")
    assert {cell["municipio"] for cell in table.cells} == {None, *(town for town in counts if counts[town] >= 8)}
