import csv
import random
import zipfile
from datetime import date, datetime

import openpyxl
import pyarrow.parquet as pq
import pytest

from loaders import LakeReader
from loaders.core.errors import UsageError
from loaders.core.filters import split_words
from loaders.semantic.loading import usual_dimension
from loaders.semantic.ranges import typed_range

pytestmark = [pytest.mark.dbt, pytest.mark.xdist_group("export")]


@pytest.fixture
def export(export_lake, tmp_path):
    def run(*arguments, to="out.csv"):
        result = export_lake.cli("export", *arguments, "-o", tmp_path / to)
        result.file = tmp_path / to
        result.citation = tmp_path / f"{to}.citation.txt"
        return result

    return run


def read_csv(result, **options):
    assert result.code == 0, result.text
    with result.file.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, **options))


@pytest.mark.parametrize(
    ("words", "column", "expected"),
    [
        ("--municipio 1200401", "codmunres", "12"),
        ("--municipality 120040 --municipio-column CODMUNOCOR", "codmunocor", "45"),
        ("--cid i20-i25", "causabas", "13"),
        ("--icd I21.9,c --raw", "causabas", "15"),
        ("--ufs rr", "_uf", "8"),
        ("--year 2015-2018", "_ano", "67"),
        ("--months 2-3 --raw", "dtobito", "23"),
        ("--ufs AC --cid I --municipio 120020 --months 4", "dtobito", "4"),
    ],
)
def test_filters_on_a_dataset(export, words, column, expected):
    result = export("sim_obitos", *words.split())
    assert "".join(sorted(row["contador"] for row in read_csv(result))) == expected
    assert f"filters on {column}." in result.err


def test_a_mart_is_filtered_and_cites_the_files_behind_it(export):
    result = export("marts.obitos", "--ufs", "AC", "--year", "2019", "--cid", "I64", to="out.parquet")
    assert result.code == 0, result.text
    rows = pq.read_table(result.file, columns=["data_obito", "municipio_residencia"]).to_pylist()
    assert rows == [{"data_obito": date(2019, 2, 2), "municipio_residencia": "120040"}]
    citation = result.citation.read_text(encoding="utf-8")
    assert "DOAC2019" in citation
    assert not any(name in citation for name in ("DORR2019", "DOAC2017", "sinasc"))


def test_a_national_dataset_takes_its_state_from_the_municipality(export):
    result = export("fichas", "--ufs", "RR")
    assert [row["cidade"] for row in read_csv(result)] == ["140010"]
    assert "Left out, as they identify people: paciente, paciente_rotulo." in result.err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["fichas", "--cid", "I21"], "--cid-column"),
        (["marts.mortalidade_geral", "--municipio", "120040"], "does not apply"),
        (["sim_obitos", "--cid", "I21", "--cid-column", "sexo"], "holds no value"),
        (["sim_obitos", "--cid-column", "causabas"], "Add --cid"),
        (["sim_obitos", "--municipio", "1200409"], "Did you mean 1200401"),
        (["sim_obitos", "--municipio", "Rio Branco"], "names no municipio"),
        (["sim_obitos", "--cid", ""], "empty"),
        (["sim_obitos", "--format", "xlsx"], "does not go in a .csv"),
        (["sim_obito"], "sim_obitos"),
        (["obitos"], "marts.obitos"),
        (["--sql", "delete from sim_obitos"], "read-only"),
        (["--sql", "select crm from sim_obitos"], "--include-personal"),
        (["--sql", "select lower(crm) as x from lake.main.sim_obitos"], "uses crm"),
        (["--sql", "select max(crm) from sim_obitos"], "uses crm"),
        (["--sql", "select t from query_table('fichas') t"], "uses paciente"),
        (["--sql", "select paciente_rotulo as x from typed.fichas"], "uses paciente"),
        (["--sql", "select cidade from fichas union all select paciente from fichas"], "uses paciente"),
        (["--sql", "pivot fichas on paciente using count(*) group by cidade"], "uses paciente"),
        (["--sql", "summarize fichas"], "uses paciente"),
    ],
)
def test_refusals_write_nothing(export, tmp_path, words, message):
    result = export(*words)
    assert (result.code, message in result.err) == (2, True), result.text
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("words", [["sim_obitos", "--raw"], ["--sql", "from typed.fichas; -- todas"]])
def test_personal_columns_go_only_when_asked(export, words):
    without, asked = export(*words), export(*words, "--include-personal", to="all.csv")
    assert len(read_csv(without)) == len(read_csv(asked)) > 0
    assert b"SEGREDO" not in without.file.read_bytes()
    assert b"SEGREDO" in asked.file.read_bytes()


def test_csv_as_brazilian_excel_opens_it(export):
    sql = "select 'São;Paulo' as nome, -1234.50 as valor, date '2019-03-02' as dia, '010' as codigo, '1.5' as texto"
    result = export("--sql", sql, "--format", "csv-br")
    expected = '\ufeffnome;valor;dia;codigo;texto\r\n"São;Paulo";-1234,50;02/03/2019;010;1.5\r\n'
    assert result.file.read_bytes() == expected.encode()


FORMULAS = ["=1+1", "+1", "-1+1", "@A1", "\t=1", " =1", "＝1", "{=1}", "<r>&</r>"]
FORMULA_SQL = f"""select unnest([{", ".join(f"'{each}'" for each in FORMULAS)}]) as "=x", -2.5 as n, '007' as c"""


def test_no_csv_cell_is_a_formula(export):
    rows = read_csv(export("--sql", FORMULA_SQL))
    assert [row["'=x"] for row in rows] == [f"'{each}" for each in FORMULAS[:-2]] + FORMULAS[-2:]
    assert (rows[0]["n"], rows[0]["c"]) == ("-2.5", "007")


def test_no_xlsx_cell_is_a_formula(export):
    rows = list(openpyxl.load_workbook(export("--sql", FORMULA_SQL, to="out.xlsx").file).active)
    assert [(row[0].value, row[0].data_type) for row in rows] == [(each, "s") for each in ["=x", *FORMULAS]]
    assert [cell.value for cell in rows[1][1:]] == [-2.5, "007"]


def test_what_excel_cannot_hold_is_kept_as_text(export):
    sql = "select date '1899-05-01' a, date '2019-03-02' b, 1234567890123456789 c, [1, 2] d, 'x' || chr(1) e"
    result = export("--sql", sql, to="out.xlsx")
    values = list(openpyxl.load_workbook(result.file).active.values)[1]
    assert values[:4] == ("1899-05-01", datetime(2019, 3, 2), "1234567890123456789", "[1, 2]")
    assert b"x_x0001_" in zipfile.ZipFile(result.file).read("xl/worksheets/sheet1.xml")
    assert "before March 1900" in result.err


@pytest.mark.parametrize(
    ("sql", "to", "message"),
    [
        ("from range(1048576)", "out.xlsx", "1,048,575 rows"),
        ("select repeat('x', 32768) as a", "out.xlsx", "32,767 characters"),
        ("select if(range < 200000, 1, error('late')) from range(200001)", "out.csv", "late"),
    ],
)
def test_a_failure_keeps_the_old_file(export, tmp_path, sql, to, message):
    (tmp_path / to).write_text("old")
    assert "--force" in export("--sql", sql, to=to).err
    result = export("--sql", sql, "--force", to=to)
    assert (result.code, message in result.err) == (1, True), result.text
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_an_empty_result_is_a_header(export):
    result = export("sim_obitos", "--cid", "Z99")
    assert len(result.file.read_text(encoding="utf-8").splitlines()) == 1
    assert "No row matches" in result.err


def test_an_earlier_snapshot(export, export_lake):
    snapshot = export_lake.value("from lake.current_snapshot()") - 1
    result = export("fichas", "--at", snapshot)
    assert len(read_csv(result)) == 2
    assert f"snapshot {snapshot}." in result.citation.read_text(encoding="utf-8")


def test_a_mart_that_is_not_built_says_what_to_run(export_lake):
    assert export_lake.early_export.code == 1
    assert "suslake dbt build" in export_lake.early_export.err


def test_icd_ranges_read_the_same_however_typed():
    def parse_icd(typed):
        return tuple(typed_range(usual_dimension("cid"), word) for word in split_words(typed, "ICD"))

    draw = random.Random(0)
    for _ in range(200):
        low, high = sorted(f"{draw.choice('ACIX')}{draw.randrange(1000):03}" for _ in range(2))
        dash = draw.choice(["-", " - ", "–", ".."])
        assert parse_icd([f" {low[:3].lower()}.{low[3]}{dash}{high} "]) == ((low, high),)
        if low != high:
            with pytest.raises(UsageError, match="backwards"):
                parse_icd([f"{high}-{low}"])


def test_two_readers_never_share_spill_files(export_lake):
    setting = "select current_setting('temp_directory')"
    with LakeReader(export_lake.data) as one, LakeReader(export_lake.data) as other:
        assert one.query(setting).fetchall() != other.query(setting).fetchall()


def test_a_query_keeps_its_order(export):
    rows = read_csv(
        export("--sql", "select range as n, 2019 as ano from range(300000) order by n desc", "--year", 2019)
    )
    assert [int(row["n"]) for row in rows] == list(reversed(range(300000)))
