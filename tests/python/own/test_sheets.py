"""CSV, XLSX, Parquet and zips of made-up deaths give a clean file's rows, or a message that names the cause."""

import csv
import io
import random
import zipfile
from datetime import datetime

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from support.converting import zipped

import loaders as sus
from loaders.formats import sheets
from loaders.synthetic.dbc import dbc_bytes, dbf_bytes
from loaders.synthetic.samples import admissions, deaths

LIKE = ("--like", "sim_obitos", "--name", "meu_sim")
CLEAN = deaths(sus.ScopeKey("AC", 2019), 40) | {"OBS": ['São José; "a", b'] * 40}
CLEAN["IDADE"][0], CLEAN["DTOBITO"][0] = "005", "01022019"
ROWS = [list(CLEAN), *map(list, zip(*CLEAN.values(), strict=True))]


def as_csv(rows, delimiter=";", encoding="utf-8", end="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=end).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(*merged, **named):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in named.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for cells in merged:
        sheet.merge_cells(cells)
    book.save(content)
    return content.getvalue()


def as_parquet(rows):
    content = io.BytesIO()
    pq.write_table(pa.table(dict(zip(rows[0], map(list, zip(*rows[1:], strict=True)), strict=True))), content)
    return content.getvalue()


def retyped(number, day):
    """The rows as a spreadsheet has them: codes as numbers, and dates as dates."""

    def cell(name, text):
        if name == "DTOBITO":
            return day(datetime.strptime(text, "%d%m%Y"))
        return number(text) if text.isdecimal() else text or None

    return [ROWS[0], *([cell(*each) for each in zip(ROWS[0], row, strict=True)] for row in ROWS[1:])]


def saved(workspace, name, content):
    (workspace.folder / name).write_bytes(content)
    return workspace.folder / name


def held(workspace, dataset="meu_sim"):
    found = workspace.query(f"select {', '.join(CLEAN)} from {dataset} order by contador::integer")
    return [[cell or "" for cell in row] for row in found]


@pytest.mark.parametrize(
    ("name", "content", "flags"),
    [
        ("a.xlsx", as_workbook(Plan1=[["Óbitos de 2019"], [], *retyped(int, lambda day: day)], Plan2=[]), ()),
        ("a.xlsx", as_workbook(Capa=[["Relatório"]], Óbitos=ROWS), ("--sheet", "obitos")),
        ("a.parquet", as_parquet(retyped(float, datetime.date)), ()),
        ("a.zip", zipped({"pasta/a.csv": as_csv(ROWS), "leia-me.pdf": b"x"}), ()),
        ("a.txt", as_csv(ROWS, "\t", "utf-16"), ("--encoding", "utf-16")),
    ],
    ids=["typed workbook", "named sheet", "typed parquet", "zip", "unicode text"],
)
def test_each_form_gives_the_clean_rows_with_their_provenance(workspace, name, content, flags):
    workspace.load(saved(workspace, name, content), *LIKE, *flags)
    assert held(workspace) == ROWS[1:] and not workspace.findings("meu_sim")
    ((uri, checksum),) = workspace.query("select uri, sha256 from manifest.publication_files")
    assert name in uri and len(checksum) == 64


@pytest.mark.parametrize("seed", range(6))
def test_a_csv_as_people_save_it_gives_the_clean_rows(workspace, seed):
    draw = random.Random(seed)
    number = draw.choice([int, float, str, lambda text: f"{int(text)},00", '="{}"'.format])
    form = draw.choice(["%d/%m/%Y", "%Y-%m-%d", "%d/%m/%Y 00:00", "%d%m%Y"])
    header, *rows = retyped(number, lambda day: day.strftime(form))
    header = [draw.choice([str.lower, str.title, " {} ".format])(each) for each in header]
    title = draw.choice([[], [["Relação de óbitos"], []], [["Secretaria", "2019"]]])
    encoding = draw.choice(["utf-8", "utf-8-sig", "cp1252"])
    content = as_csv([*title, header, *rows, []], draw.choice(";,\t"), encoding, draw.choice(["\n", "\r\n"]))
    workspace.load(saved(workspace, "a.csv", content), *LIKE, *["--encoding", "cp1252"] * (encoding == "cp1252"))
    assert held(workspace) == ROWS[1:]


def test_decimals_are_read_as_brazilians_write_them(workspace):
    columns = admissions(sus.ScopeKey("AC", 2019, 1), 4) | {"VAL_TOT": ["1.234,5", "R$ 12,30", "7e+00", "1\xa0234,56"]}
    file = saved(workspace, "aih.csv", as_csv([list(columns), *zip(*columns.values(), strict=True)]))
    workspace.load(file, "--like", "sih_aih_reduzida", "--name", "meu_sih")
    assert float(workspace.value("select sum(val_tot) from typed.meu_sih")) == 2488.36


def test_a_code_is_read_with_its_label_its_punctuation_or_as_a_truth(workspace):
    typed = {
        "MORTE": ["VERDADEIRO", "false"],
        "SEXO": ["1 - Masculino", "3-Feminino"],
        "PROC_REA": ["03.10.01.003-9", "310010039"],
        "MUNIC_RES": ["120020 Cruzeiro do Sul", "120.020"],
        "VAL_TOT": [" R$ -   ", "R$ 0,00"],
    }
    columns = admissions(sus.ScopeKey("AC", 2019, 1), 2) | typed
    file = saved(workspace, "aih.csv", as_csv([list(columns), *zip(*columns.values(), strict=True)]))
    workspace.load(file, "--like", "sih_aih_reduzida", "--name", "meu_sih")
    assert workspace.query(f"select {', '.join(typed)} from meu_sih order by morte desc, sexo") == [
        ("1", "1", "0310010039", "120020", "0.00"),
        ("0", "3", "0310010039", "120020", "0.00"),
    ]


def changed(column, value):
    rows = [list(row) for row in ROWS]
    rows[7][ROWS[0].index(column)] = value
    return as_csv(rows)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", as_csv([*ROWS[:20], ROWS[20][:4]]), "has 4 fields on line 21"),
        ("a.csv", as_csv([*ROWS[:9], [*ROWS[9], "x"], *ROWS[10:]]), "fields on line 10"),
        ("a.csv", as_csv(ROWS)[:-6], "quote that never closes, on line 41"),
        ("a.csv", as_csv([*ROWS, ["Total", 40, *[""] * (len(CLEAN) - 2)]]), "line 42 what looks like a total"),
        ("a.csv", as_csv([*ROWS, *ROWS]), "line 42 what looks like a total, a note or a second header"),
        ("a.csv", as_csv([ROWS[0], ["(código)"] * len(CLEAN), *ROWS[1:]]), "line 2 what looks like"),
        ("a.csv", as_csv(ROWS, encoding="cp1252"), "--encoding"),
        ("a.csv", changed("DTOBITO", "12/31/2019"), "dtobito, on line 8, a date with the month first"),
        ("a.csv", changed("CODMUNRES", "1,2E+05"), "codmunres, on line 8, a number in scientific notation"),
        ("a.csv", changed("RACACOR", "Morena"), "racacor, on line 8, words where a code"),
        ("a.csv", changed("CODMUNRES", "Xapuri"), "codmunres, on line 8, words where a code"),
        ("a.csv", changed("DTOBITO", "Fulana Inventada"), "dtobito, on line 8, words where a code"),
        ("a.csv", changed("SEXO", "1 - Feminino"), "sexo, on line 8, words where a code"),
        ("a.xlsx", as_workbook(A=[*ROWS[:3], [*ROWS[3][:-1], "=A1"]]), "in K4 a formula with no value"),
        ("a.xlsx", as_workbook("H3:H5", A=ROWS), "merged from line 3"),
        ("a.xlsx", as_workbook(A=ROWS, B=ROWS), "--sheet: A, B"),
        ("a.xlsx", as_workbook(A=ROWS)[:-200], "cut short"),
        ("a.parquet", as_parquet(ROWS)[:-20], "cut short"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
@pytest.mark.sampled(6)
def test_what_is_unclear_is_refused_with_its_line_and_nothing_is_published(workspace, name, content, cause):
    workspace.put("AC", 2019)
    workspace.load("sim_obitos")
    refused = workspace.cli("import", saved(workspace, name, content), *LIKE)
    assert refused.code in (1, 2) and cause in refused.text, refused.text
    assert workspace.query("select dataset from manifest.publications") == [("sim_obitos",)]


def test_a_workbook_or_a_zip_past_its_limit_is_refused_unread(workspace, monkeypatch):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "dtobito", "x"
    book.save(workspace.folder / "far.xlsx")
    assert "more than 20,000,000 cells" in workspace.load(workspace.folder / "far.xlsx", *LIKE, code=1).err
    monkeypatch.setattr(sheets, "MAX_WORKBOOK_BYTES", 5000)
    assert "Save it as CSV" in workspace.load(saved(workspace, "a.xlsx", as_workbook(A=ROWS)), *LIKE, code=1).err
    with zipfile.ZipFile(workspace.folder / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.csv", b"0" * 10**6)
    refused = workspace.load(workspace.folder / "a.zip", *LIKE, "--max-decompressed-bytes", "1000", code=2)
    assert "--max-decompressed-bytes" in refused.err


def test_the_portals_zip_is_opened_by_name_and_as_a_source(workspace):
    files = {f"DO{uf}2019.dbc": dbc_bytes(deaths(sus.ScopeKey(uf, 2019), 5)) for uf in ("AC", "RR")}
    archive = saved(workspace, "arquivo.zip", zipped(files))
    workspace.load("sim_obitos", "--ufs", "AC", "--source", archive)
    assert workspace.counts() == {"AC 2019": 5}
    workspace.load(archive)
    workspace.load(
        saved(workspace, "DOAC2020.zip", zipped({"DOAC2020.dbf": dbf_bytes(deaths(sus.ScopeKey("AC", 2020), 3))}))
    )
    assert workspace.counts() == {"AC 2019": 5, "RR 2019": 5, "AC 2020": 3} and not workspace.findings()


def test_a_folder_of_csvs_is_fetched_and_one_is_scaffolded(workspace):
    (workspace.files / "DOAC2019.csv").write_bytes(as_csv([row[:-1] for row in ROWS]))
    assert workspace.cli("fetch", "sim_obitos").code == 0
    workspace.publish()
    assert workspace.counts() == {"AC 2019": 40}

    file, drafted = saved(workspace, "CASOS.xlsx", as_workbook(A=ROWS)), workspace.folder / "casos.yml"
    assert workspace.cli("datasets", "scaffold", file, "--name", "casos", "-o", drafted).code == 0
    workspace.load("--dataset-file", drafted, file)
    assert held(workspace, "casos") == ROWS[1:]


def test_the_same_bytes_count_once(workspace):
    first, copy = (saved(workspace, name, dbf_bytes(CLEAN)) for name in ("e.dbf", "e (1).dbf"))
    assert "same bytes" in workspace.load(first, copy, *LIKE).text
    assert "count once" in workspace.load(copy, *LIKE, "--policy", "append").text
    other = saved(workspace, "f.dbf", dbf_bytes(deaths(sus.ScopeKey("AC", 2020), 2)))
    assert "would count twice" in workspace.load(copy, other, *LIKE, "--policy", "append", code=1).text
    assert held(workspace) == ROWS[1:]


def test_a_missing_half_year_is_not_taken_for_months_without_deaths(workspace):
    days = [f"{day + 1:02}{month:02}2019" for month in (1, 2, 3, 10, 11, 12) for day in range(20)]
    columns = deaths(sus.ScopeKey("AC", 2019), len(days)) | {"DTOBITO": days}
    workspace.load(saved(workspace, "a.dbf", dbf_bytes(columns)), *LIKE, "--covers", "AC")
    table = sus.tabulate("obitos", "mes", where="dataset=meu_sim", ufs="AC", target=workspace.data)
    assert [cell["obitos"] for cell in table.cells] == [20] * 3 + [None] * 6 + [20] * 3
    assert table.total["obitos"] == 120 and table.total["obitos_ressalva"]
