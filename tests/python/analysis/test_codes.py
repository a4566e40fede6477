"""The lists of codes, from made-up official tables that arrive one by one, and what the audit makes of odd values."""

import random
from datetime import date, timedelta

import duckdb
import pytest
from support.converting import zipped
from support.official import cnv, put_file, put_sigtap, put_territory
from support.workspace import Workspace

import loaders as sus
from loaders.lake.macros import Macros
from loaders.synthetic.dbc import dbc_bytes, dbf_bytes

pytestmark = pytest.mark.xdist_group("codes")

CAUSES = {
    "X95": "X95   Agressao disparo arma de fogo",
    "X959": "X95.9 Local NE",
    "I21": "I21   Infarto agudo",
    "I219": "I21.9 Infarto agudo NE",
    "Q02": "Q02   Microcefalia",
}
DEATHS = {
    "CAUSABAS": ["X959", "I219", "Q02X", "i21.9", "Q020", "Z999"],
    "LINHAA": ["*I219*Q02X", "*Z999", "", "", "", ""],
    "OCUP": ["999993", "010105", "000000", "123456", "", ""],
}
OWN = """
models:
  - name: fichas
    meta: {prefix: FI, ftp_dir: /, cadence: yearly, geography: national}
    columns:
      - {name: fim, meta: {codes: {"4": Outra causa}, eras: [{last: 2006, codes: {"4": Óbito}}]}}
      - {name: curto, meta: {labels: aux_tabwin_sim/CURTO.CNV}}
      - {name: dia, meta: {type: date, format: "%Y%m%d", week: semana}}
      - {name: peso, meta: {type: integer}}
"""
FORMS = {
    "FIM": ["4"] * 6,
    "CURTO": ["N390", "Q02X", "Q02", "1", "N3901", "0000"],
    "DIA": ["20190305", "20190503", "19430301", "********", "00000000", "20190231"],
    "SEMANA": ["201910", "201910", "094 ", "201910", "", ""],
    "PESO": ["***", "0", "1,5", "", "", ""],
}


def labels(lake, column="causabas"):
    return [label for (label,) in lake.query(f"select {column}_rotulo from typed.sim_obitos")]


@pytest.fixture(scope="module")
def lake(tmp_path_factory):
    lake = Workspace(tmp_path_factory.mktemp("codes"))
    lake.put("AC", 2019, rows=6, **DEATHS)
    for year in (2006, 2019):
        (lake.files / f"FI{year}.dbc").write_bytes(dbc_bytes(FORMS))
    (lake.folder / "fichas.yml").write_text(OWN, encoding="utf-8")
    lake.first = lake.load("sim_obitos")
    lake.without_tables = labels(lake), labels(lake, "ocup")

    tables = {
        "TAB/CID10_3D.CNV": cnv(3, {label: code for code, label in CAUSES.items() if len(code) == 3}),
        "TAB/CID10_20.CNV": cnv(4, {"Não preenchido": "A00 -Z999"} | {label: code for code, label in CAUSES.items()}),
        "TAB/CBO2002.CNV": cnv(6, {"Oficial general": "010105"}),
        "TAB/CURTO.CNV": cnv(4, {"Urinária": "N39 ", "Microcefalia": "Q020", "Mil": "1000"}),
    }
    put_file(lake, "aux_tabwin_sim", "OBITOS_CID10_TAB.zip", zipped(tables))
    put_file(
        lake, "ibge_municipios", "CADMUN.DBF", dbf_bytes({"MUNCOD": ["120040"], "MUNNOME": ["Velha"], "UFCOD": ["12"]})
    )
    lake.second = lake.load("--labels")
    lake.with_archive = labels(lake), labels(lake, "linhaa"), labels(lake, "ocup")

    put_sigtap(lake, causes={"X95": "Agressão", "X959": "Agressão em local não especificado"})
    put_territory(lake)
    lake.third = lake.load("fichas", "--dataset-file", lake.folder / "fichas.yml")
    with lake.activated():
        lake.report = sus.import_labels("sim_obitos")
    return lake


def test_an_import_says_in_one_line_which_tables_would_name_its_codes(lake):
    [line] = [line for line in lake.first.err.splitlines() if "aux_" in line]
    assert "aux_sigtap, aux_tabwin_sim, aux_territorio" in line and "suslake import --labels" in line
    assert "aux_" not in lake.third.err
    assert lake.without_tables == ([None] * 6, ["Aposentado/Pensionista", *[None] * 5])


def test_labels_brings_what_the_source_has_and_names_the_rest(lake):
    assert "aux_tabwin_sim: 1 published" in lake.second.out and "ibge_municipios: 1 published" in lake.second.out
    assert "The source gave no aux_sigtap, aux_territorio" in lake.second.err
    assert {outcome.dataset for outcome in lake.report.published} == {"aux_sigtap", "aux_territorio"}


def test_labels_needs_a_dataset_to_name(workspace):
    assert "no datasets yet" in workspace.load("--labels", code=2).err


def test_a_systems_own_archive_gives_names_that_stand_alone(lake):
    causes, lines, occupations = lake.with_archive
    infarction, microcephaly = CAUSES["I219"], CAUSES["Q02"]
    assert causes == [
        "X95.9 Agressao disparo arma de fogo: Local NE",
        infarction,
        microcephaly,
        infarction,
        microcephaly,
        None,
    ]
    assert lines[:3] == [f"{infarction}; {microcephaly}", None, None]
    assert occupations[:4] == ["Aposentado/Pensionista", "Oficial general", None, None]


def test_sigtaps_names_win_and_the_archive_keeps_giving_the_others(lake):
    assert labels(lake)[:2] == ["Agressão em local não especificado", CAUSES["I219"]]
    assert lake.query("select pai, primeiro_ano, fonte from codes.cid10 where codigo = 'X959'") == [
        ("X95", 1996, "aux_sigtap/TB_CID.TXT")
    ]


def test_a_label_follows_its_files_era_in_the_view_and_in_search(lake):
    assert lake.query("select distinct _ano, fim_rotulo from typed.fichas order by 1") == [
        (2006, "Óbito"),
        (2019, "Outra causa"),
    ]
    with lake.activated():
        assert ("4", "Óbito (até 2006)") in [(hit.name, hit.label) for hit in sus.search("óbito até 2006", limit=30)]
        assert sus.search("agressão local especificado")[0].name == "X959"
        assert sus.search("Baixo Acre")[0].label == "Baixo Acre (AC)"


def test_a_cnv_is_matched_by_tabwins_rules(lake):
    assert lake.query("select curto_rotulo from typed.fichas where _ano = 2019") == [
        (label,) for label in ("Urinária", "Microcefalia", "Microcefalia", None, "Urinária", None)
    ]


def test_fillers_are_no_faults_and_dates_that_contradict_their_week_or_year_are(lake):
    counts = lake.query("""
        select column_name, failed_casts, unlabelled, fillers, against_week, against_year from quality.fichas
        where ano = 2019 and column_name in ('dia', 'peso', 'curto')
    """)
    assert {row[0]: row[1:] for row in counts} == {
        "dia": (1, None, 2, 1, 1),
        "peso": (1, None, 1, None, None),
        "curto": (None, 1, 1, None, None),
    }


def test_a_subset_takes_the_tables_that_name_its_codes_and_places(lake, tmp_path):
    with lake.activated():
        sus.publish_subset(None, tmp_path / "paper", datasets="sim_obitos", index=False)
    with sus.open_bundle(tmp_path / "paper", access_mode="read_only") as bundle:
        assert bundle.query("select causabas_rotulo from typed.sim_obitos").fetchall() == [(x,) for x in labels(lake)]
        assert "aux_territorio" in {row["dataset"] for row in bundle.publications()}


@pytest.mark.parametrize(
    ("meta", "message"),
    [
        ("{labels: cid11}", "one of the lists cid10"),
        ("{eras: [{codes: {A: a}}]}", "an era needs"),
        ("{eras: [{first: 2010, last: 2006, codes: {A: a}}]}", "in that order"),
        ("{eras: [{last: 06, codes: {A: a}}]}", "greater than or equal to 1900"),
        ("{eras: [{last: 2006, codes: {A: a}}, {first: 2006, codes: {A: b}}]}", "already labels 'A'"),
        ("{week: semana}", "Add 'type: date'"),
    ],
)
def test_a_wrong_key_is_named_with_its_line(tmp_path, meta, message):
    (tmp_path / "meu.yml").write_text(f"models:\n- name: meu\n  columns:\n  - {{name: a, meta: {meta}}}\n")
    with pytest.raises(sus.UsageError, match=f"line 4: .*{message}"):
        sus.read_dataset_file(tmp_path / "meu.yml")


@pytest.mark.parametrize(
    ("cases", "message"),
    [
        ("{confirmed: all}", "'disease' is missing"),
        ("{disease: X, confirmed: todos}", "a rule is all"),
        ("{disease: X, confirmed: {except: {b: ['1']}}}", "no column 'b'"),
        ("{disease: X, deaths: {a: [01]}}", "is not quoted"),
        ("{disease: X, per: mil}", "'populacao' or 'nascimentos'"),
    ],
)
def test_a_wrong_rule_of_cases_is_named_with_its_line(tmp_path, cases, message):
    (tmp_path / "meu.yml").write_text(f"models:\n- name: meu\n  columns: [{{name: a}}]\n  meta: {{cases: {cases}}}\n")
    with pytest.raises(sus.UsageError, match=f"line 4: .*{message}"):
        sus.read_dataset_file(tmp_path / "meu.yml")


def evaluate(expression, values):
    connection = duckdb.connect()
    query = f"select {expression(Macros(connection))} from (select unnest(?) as given)"
    return [value for (value,) in connection.execute(query, [values]).fetchall()]


def test_a_week_runs_from_sunday_and_the_first_has_four_days_in_its_year():
    def first_sunday(year):
        fourth = date(year, 1, 4)
        return fourth - timedelta(fourth.isoweekday() % 7)

    draw = random.Random(0)
    days = [date(year, 1, 1) + timedelta(shift) for year in range(1999, 2031) for shift in range(-7, 8)]
    days += [date(2000, 1, 1) + timedelta(draw.randrange(11_000)) for _ in range(300)]
    years = [max(year for year in range(1990, 2035) if first_sunday(year) <= day) for day in days]
    assert evaluate(lambda macros: macros.epidemiological_week("given"), days) == [
        year * 100 + (day - first_sunday(year)).days // 7 + 1 for day, year in zip(days, years, strict=True)
    ]


@pytest.mark.parametrize(
    ("form", "months"),
    [
        ("%y%m%d", {"810500": 5, "8105": 5, "811231": 12, "810000": None, "81": None, "811301": None}),
        ("%d%m%Y", {"022000": 2, "00022000": 2, "01122019": 12, "2000": None, "1122019": None}),
    ],
)
def test_a_date_without_its_day_still_has_a_month(form, months):
    assert evaluate(lambda macros: macros.as_month("given", form), list(months)) == list(months.values())
