"""The marts against TabNet's totals. With `-s`, it prints the comparisons of docs/validation.md."""

import csv
from decimal import Decimal

import pytest
from support.listings import read_table
from support.workspace import CHECKOUT

from loaders import LakeReader
from loaders.core.scope import UF_CODES

MONTHS = ["Jan", "Fev", "Mar", "Abr", "Mai", "Jun", "Jul", "Ago", "Set", "Out", "Nov", "Dez"]


@pytest.fixture(scope="module")
def tabnet(shared):
    return shared / "datasus" / "reference" / "tabnet"


def compare(title, ours, theirs):
    print(f"\n{title}", *(f"| {key} | {ours.get(key)} | {theirs[key]} |" for key in sorted(theirs)), sep="\n")
    assert {key: ours.get(key) for key in theirs} == theirs


@pytest.mark.parametrize(
    ("measure", "figure", "years"),
    [
        ("deaths_by_residence", "obitos from marts.mortalidade_geral", (2016, 2018, 2019)),
        (
            "live_births_by_mother_residence",
            "nascidos_vivos from marts.nascimentos_por_ano",
            range(2015, 2020),
        ),
    ],
)
def test_acre_equals_tabnet(mirror_lake, tabnet, measure, figure, years):
    rows = read_table(tabnet / "deaths_and_births.tsv")
    theirs = {row["period"]: int(row["value"]) for row in rows if (row["measure"], row["uf"]) == (measure, "AC")}
    ours = dict(mirror_lake.query(f"select ano, {figure} where uf = 'AC'"))
    compare(measure, ours, {year: theirs[str(year)] for year in years})


def test_hospital_costs_equal_tabnet_to_the_cent(mirror_lake, mirror, tabnet):
    text = (tabnet / "sih_valor_total_uf_mes_processamento.csv").read_text(encoding="latin-1")
    states = {row["Unidade da Federação"][:2]: row for row in csv.DictReader(text.splitlines()[3:], delimiter=";")}
    theirs = {}
    for path in mirror.rglob("RD*.dbc"):
        uf, year, month = path.name[2:4], 2000 + int(path.name[4:6]), int(path.name[6:8])
        if 2008 <= year <= 2020:
            value = states[UF_CODES[uf]][f"{year}/{MONTHS[month - 1]}"]
            theirs[f"{uf} {year}-{month:02}"] = Decimal(value.replace(",", "."))
    assert len(theirs) == 17
    ours = mirror_lake.query("select printf('%s %d-%02d', uf, ano, mes), valor_total from marts.internacoes_por_mes")
    compare("valor_total", dict(ours), theirs)


def test_santa_catarina_has_fewer_admissions_than_aihs(mirror_lake):
    assert mirror_lake.query(
        "select aihs, internacoes from marts.internacoes_por_mes where (uf, ano, mes) = ('SC', 2012, 1)"
    ) == [(32_159, 31_584)]


def test_the_rates_of_acre_in_2019(mirror_lake):
    def acre(figures):
        return mirror_lake.query(f"select {figures} uf = 'AC' and ano = 2019")

    assert acre("obitos_infantis, round(taxa_por_mil, 1) from marts.mortalidade_infantil where") == [(259, 15.9)]
    assert acre("obitos from marts.mortalidade_por_capitulo where capitulo_cid10 = 'IX' and") == [(926,)]
    assert acre("populacao, round(taxa_bruta, 2), round(taxa_padronizada, 1) from marts.mortalidade_geral where") == [
        (857_919, 477.67, 616.2)
    ]


def test_the_derived_check_digit_is_the_official_one(mirror_lake):
    with LakeReader(mirror_lake.data) as lake:
        derived = lake.macros.with_check_digit("six")
        assert lake.query(f"""
            select count(*) > 5570, list(code) filter ({derived} is distinct from code)
            from (
                select code, left(code, 6) as six
                from (select muncoddv as code from ibge_municipios union select cod_mun from ibge_populacao_idade_sexo)
            )
        """).fetchall() == [(True, None)]


def test_the_worked_questions(mirror_lake):
    compiled = mirror_lake.dbt("compile", "--select", "resource_type:analysis")
    assert compiled.code == 0, compiled.text
    folder = mirror_lake.dbt_target() / "compiled" / "suslake" / "analyses"
    answers = {
        path.stem: mirror_lake.query((folder / path.name).read_text(encoding="utf-8"))
        for path in (CHECKOUT / "analyses").glob("*.sql")
    }
    assert all(answers.values()), answers.keys()
    # uf, ano, code, name, obitos, populacao: the municipalities add up to the state.
    towns = answers["mortalidade_por_municipio"]
    assert (sum(row[4] for row in towns), sum(row[5] or 0 for row in towns)) == (4098, 857_919)
