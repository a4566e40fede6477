"""A dataset's own columns, each cell's extent, and marts that are made without dbt."""

import hashlib
import subprocess
from collections import Counter

import pytest

import loaders as sus
from loaders.core.errors import UsageError
from loaders.semantic.loading import load_subject
from loaders.semantic.reading import reading_of
from loaders.semantic.rendering import render

RATE = {"subject": "obitos", "rows": "sexo", "measures": "obitos,taxa_padronizada", "ufs": "AC", "years": 2019}


def test_a_datasets_column_splits_and_filters_a_subject(lake, ask):
    raw = lake.deaths["AC", 2019]
    counted = Counter(age for age, kind in zip(raw["IDADE"], raw["TIPOBITO"], strict=True) if kind == "2")
    table = ask("obitos", "sim_obitos.idade", ufs="AC", years=2019)
    assert {cell["sim_obitos.idade"]: cell["obitos"] for cell in table.cells} == counted
    years = ask("obitos", "ano", where="sim_obitos.idade=430", ufs="AC", years="1985,2019")
    assert [(cell["ano"], cell["obitos"]) for cell in years.cells] == [(1985, None), (2019, counted["430"])]
    others = ask("obitos", "ano", where="sim_obitos.idade!=430", ufs="AC", years="1985,2019")
    assert [cell["obitos"] for cell in others.cells] == [None, counted.total() - counted["430"]]


def test_a_column_of_one_diseases_form_takes_that_disease_alone(ask):
    table = ask("notificacoes", "agravo,sinan_zika.evolucao")
    assert {cell["agravo"] for cell in table.cells} == {"Zika"} and table.total["notificacoes"] == 4


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("obitos", "sim_obitos.idade", None, "taxa_bruta"), "cannot be split in the same way"),
        (("obitos", "sim_obitos.idad"), "sim_obitos.idade"),
        (("obitos", "sinan_zika.evolucao"), "has no dataset 'sinan_zika'"),
        (("internacoes", "sih_aih_reduzida.cep"), "identifies people"),
    ],
)
def test_a_column_that_cannot_serve_is_refused(ask, words, said):
    with pytest.raises(UsageError, match=said):
        ask(*words)


def test_each_cell_has_the_scopes_that_it_stands_on(ask):
    table = ask("obitos", "uf", "ano", ufs="AC,RR", years="2018-2020")
    result = table.result
    for cell in (*result.cells, *result.row_totals, *result.column_totals):
        extent = cell["_extent"]
        assert {(each.uf, each.ano) for each in extent.scopes} == {
            (uf, year)
            for uf in ("AC", "RR")
            for year in (2018, 2019, 2020)
            if cell["uf"] in (uf, None) and cell["ano"] in (year, None)
        }
        assert cell["completo"] == (not extent.missing) and cell["preliminar"] == (2020 in extent.years)
    assert [(each.uf, each.ano) for each in table.extent.missing] == [("RR", 2018)]
    assert "_extent" not in table.cells[0] | table.total


def test_the_mart_looks_up_places_and_causes(lake):
    records = "('120040', 'D489'), ('120000', 'D49'), ('358001', 'D50'), ('220191', null)"
    given = f"(from (values {records}) as given (residencia, cid10))"
    towns = "('120040', '120040', '1200401', 'Rio Branco'), ('358001', '355030', '3550308', 'São Paulo')"
    columns = [
        "uf_residencia",
        "municipio_residencia",
        "municipio_residencia_7",
        "municipio_residencia_nome",
        "capitulo_cid10",
    ]
    with sus.LakeReader(lake.data) as reader:
        reader.macros.stand_ins["municipios"] = (
            f"(from (values {towns}) as towns (codigo, municipio, municipio_7, nome))"
        )
        sql = render("records", reading=reading_of(reader.macros, load_subject("obitos"), given, columns))
        assert reader.query(f"select {', '.join(columns)} from ({sql}) order by 2").fetchall() == [
            ("AC", "120000", "1200000", None, None),
            ("AC", "120040", "1200401", "Rio Branco", "II"),
            ("PI", "220191", "2201919", None, None),
            ("SP", "355030", "3550308", "São Paulo", "III"),
        ]


@pytest.fixture
def without_marts(copy, monkeypatch):
    copy.write("; ".join(f"drop schema {name} cascade" for name in ("marts", "intermediate", "reference", "formulas")))
    monkeypatch.setattr(subprocess, "Popen", lambda *words, **named: pytest.fail("a question started a process"))
    return copy


def snapshots(lake):
    return lake.value("select count(*) from lake.snapshots()")


def test_missing_marts_are_made_once(without_marts, ask):
    before = snapshots(without_marts)
    for _ in range(2):
        assert sus.tabulate(**RATE, target=without_marts.data).cells == ask(**RATE).cells
    assert snapshots(without_marts) == before + 1


@pytest.mark.parametrize(("version", "commits"), [("0.0.1", 1), ("99.0.0", 0)])
def test_another_versions_mart_is_never_read_and_only_an_older_one_is_replaced(copy, ask, version, commits):
    copy.write(
        "create or replace view intermediate.int_obitos as select 1 as uf; "
        f"comment on view intermediate.int_obitos is 'suslake {version} abc def'"
    )
    before = snapshots(copy)
    assert sus.tabulate(**RATE, target=copy.data).cells == ask(**RATE).cells
    assert snapshots(copy) == before + commits


def test_a_question_answers_while_a_writer_has_the_lake(without_marts, ask, monkeypatch):
    monkeypatch.undo()
    words = ("tabulate", "obitos", "--ufs", "AC", "--year", "2019", "--format", "csv")
    with sus.Lake(without_marts.data), without_marts.spawn(*words) as process:
        assert str(ask(**RATE).total["obitos"]) in process.communicate()[0]
    assert without_marts.query("from duckdb_views() where schema_name = 'marts'") == []


@pytest.mark.filterwarnings("ignore:The bundle holds")
def test_a_bundle_without_marts_answers_and_stays_as_it_was(without_marts, ask):
    sus.publish_bundle(without_marts.places.lake, index=False)
    files = sorted(
        path for path in without_marts.places.lake.rglob("*") if path.suffix in (".ducklake", ".parquet", ".json")
    )
    before = [hashlib.sha256(path.read_bytes()).digest() for path in files]
    assert sus.tabulate(**RATE, target=without_marts.places.lake).cells == ask(**RATE).cells
    assert [hashlib.sha256(path.read_bytes()).digest() for path in files] == before


@pytest.mark.long
def test_exporting_a_mart_makes_it(without_marts, ask, tmp_path):
    done = sus.export(
        "marts.obitos", tmp_path / "a.csv", ufs="AC", years=2019, where="obito_fetal=não", target=without_marts.data
    )
    assert done.rows == ask(**RATE).total["obitos"]


@pytest.mark.parametrize(
    ("flag", "value"), [("cid", "I20-I25"), ("municipio", "cruzeiro do sul"), ("municipio", "1200401")]
)
@pytest.mark.parametrize("name", ["sim_obitos", "marts.obitos"])
@pytest.mark.sampled(2)
def test_an_exports_flag_is_a_spelling_of_where(lake, tmp_path, name, flag, value):
    by_flag = sus.export(name, tmp_path / "a.csv", **{flag: value}, target=lake.data)
    by_where = sus.export(name, tmp_path / "b.csv", where={flag: value}, target=lake.data)
    assert by_flag.rows == by_where.rows > 0
