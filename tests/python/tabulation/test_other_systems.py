"""The national files of deaths, the stocks of CNES, and cases that are followed for months. All rows are made up."""

import os
import shutil
from datetime import date

import pytest
from support.converting import zipped
from support.official import draw_population, put_file
from support.workspace import Workspace

import loaders as sus
from loaders.semantic import for_dbt
from loaders.synthetic.dbc import dbc_bytes, dbf_bytes

RIO_BRANCO, CRUZEIRO, BOA_VISTA = "120040", "120020", "140010"


def put_rows(lake, dataset, name, fields, rows, **same):
    columns = dict(zip(fields.split(), map(list, zip(*rows, strict=True)), strict=True))
    put_file(lake, dataset, name, dbc_bytes(columns | {key: [value] * len(rows) for key, value in same.items()}))


def put_deaths(lake, dataset, name, year, rows, **same):
    same = {"DTOBITO": f"1506{year}", "TIPOBITO": "2", "SEXO": "2"} | same
    put_rows(lake, dataset, name, "CODMUNRES IDADE CAUSABAS", rows, **same)


def put_leprosy(lake, year, rows):
    fields = "DT_DIAG CLASSATUAL ESQ_ATU_N TPALTA_N MODOENTR"
    put_rows(
        lake,
        "sinan_hanseniase",
        f"HANSBR{year % 100}.dbc",
        fields,
        rows,
        DT_NOTIFIC=f"{year}0701",
        ID_MN_RESI=RIO_BRANCO,
    )


@pytest.fixture(scope="module")
def more(lake, tmp_path_factory):
    """The tables' lake, which has Acre's and Roraima's deaths of 2019 and lacks Roraima's of 2018."""
    more = Workspace(tmp_path_factory.mktemp("systems"))
    shutil.copytree(lake.places.lake, more.places.lake)
    infants = [(RIO_BRANCO, "203", "P220")] * 7 + [(BOA_VISTA, "203", "P220"), (BOA_VISTA, "305", "W780")] * 2
    for year in (2018, 2019):
        put_deaths(more, "sim_obitos_infantis", f"DOINF{year % 100}.dbc", year, infants)
    external = [(BOA_VISTA, "425", "X954")] * 3 + [(BOA_VISTA, "305", "W780")] * 2
    put_deaths(more, "sim_obitos_externos", "DOEXT18.dbc", 2018, external)
    put_deaths(more, "sim_obitos_maternos", "DOMAT18.dbc", 2018, [(BOA_VISTA, "425", "O150")])
    fetal = [("2", "22", ""), ("1", "21", "0500"), ("1", "21", "0499"), ("9", "99", ""), ("5", "", "")]
    same = {"CODMUNRES": BOA_VISTA, "DTOBITO": "15062018", "TIPOBITO": "1", "CAUSABAS": "P95"}
    put_rows(more, "sim_obitos_fetais", "DOFET18.dbc", "GESTACAO SEMAGESTAC PESO", fetal, **same)

    put_leprosy(
        more,
        2017,
        [("20170601", "2", "2", "1", "1"), ("20170601", "2", "2", "7", "1"), ("20170601", "1", "1", "1", "1")],
    )
    put_leprosy(
        more,
        2018,
        [("20180601", "1", "1", exit, "1") for exit in ("1", "", "4", "8")] + [("20180601", "1", "1", "7", "6")],
    )
    put_leprosy(more, 2019, [("20181220", "1", "1", "1", "1"), ("20190601", "2", "2", "", "1")])
    # This edition came out four months after its year.
    os.utime(next(more.files.rglob("HANSBR19.dbc")), (1_588_291_200,) * 2)

    posts = [
        (RIO_BRANCO, "225125", "11111111112", ""),
        (RIO_BRANCO, "225250", "11111111112", "700000000000001"),
        (CRUZEIRO, "225125", "11111111112", "700000000000001"),
        (CRUZEIRO, "223505", "99999999999", "700000000000002"),
        (CRUZEIRO, "223505", "99999999999", "700000000000003"),
    ]
    put_rows(
        more, "cnes_profissionais", "PFAC1912.dbc", "CODUFMUN CBO CPF_PROF CNS_PROF", posts, COMPETEN="201912", CNES="1"
    )
    teams = [("70", "900001"), ("01", "201912"), ("71", "202001")]
    put_rows(
        more,
        "cnes_equipes",
        "EPAC1912.dbc",
        "TIPO_EQP DT_DESAT",
        teams,
        COMPETEN="201912",
        CNES="1",
        CODUFMUN=CRUZEIRO,
        IDEQUIPE="1",
    )
    more.load("--all")
    return more


@pytest.fixture
def ask(more):
    return lambda *words, **named: sus.tabulate(*words, **named, target=more.data)


def figures(table, measure):
    return [cell[measure] for cell in table.cells]


def test_a_national_file_answers_only_where_the_state_has_none(ask, lake):
    words = {"rows": "uf,ano", "where": "idade=0", "ufs": "AC,RR", "years": "2018-2019"}
    of_states = figures(sus.tabulate("obitos", **words, target=lake.data), "obitos")
    assert of_states[2] is None
    table = ask("obitos", **words)
    assert figures(table, "obitos") == [*of_states[:2], 4, of_states[3]] and table.total["completo"]


def test_each_measure_takes_only_the_national_file_that_has_all_its_deaths(ask):
    measures = "obitos,taxa_bruta,mortalidade_infantil,obitos_maternos"
    total = (table := ask("obitos", measures=measures, ufs="RR", years=2018)).total
    assert [total[name] for name in measures.split(",")] == [None, None, 1000 * 4 / 100, 1]
    assert any("só há arquivo nacional" in note and "import sim_obitos --ufs RR" in note for note in table.notes)


@pytest.mark.parametrize(
    ("where", "deaths"),
    [("causa=homicidio", 3), ("cid=V01-Y98", 5), (["cid=W78", "idade=0"], 2), ("cid=U99-Y98", None), ("cid=X85-", None)]
    + [
        ("cid!=X85", None),
        ("idade=0-1", None),
        ("cid_mencionada=X95", None),
        ("causa=homicidio,dcnt", None),
        ((), None),
    ],
)
def test_a_filter_reads_a_national_file_only_if_it_selects_nothing_else(ask, where, deaths):
    assert ask("obitos", where=where, ufs="RR", years=2018).total["obitos"] == deaths


def test_a_national_file_by_its_name_gives_its_count_and_no_rate_of_all_deaths(ask, more):
    total = ask("sim_obitos_infantis", measures="obitos,mortalidade_infantil", ufs="AC", years=2019).total
    assert (total["obitos"], total["mortalidade_infantil"]) == (7, 1000 * 7 / 500)
    assert ask("sim_obitos_infantis", measures="taxa_bruta", ufs="AC", years=2019).total["taxa_bruta"] is None
    assert more.query("select distinct dataset from marts.obitos where ano = 2018") == [("sim_obitos",)]


def test_a_column_of_the_states_files_is_read_from_the_national_one_too(ask):
    cells = ask("obitos", "sim_obitos.causabas", where="idade=0", ufs="RR", years=2018).cells
    assert [(cell["sim_obitos.causabas"], cell["obitos"]) for cell in cells] == [("P220", 2), ("W780", 2)]
    by_dataset = ask("obitos", "dataset", where="idade=0", ufs="RR", years=2019)
    assert figures(by_dataset, "dataset") == ["sim_obitos"] and by_dataset.total["completo"]


def test_a_code_of_another_era_is_blank_and_a_whole_profession_is_refused_by_name(ask):
    for where in ("tipo=70", "tipo=Saúde da família (eSF)"):
        assert ask("equipes", where=where, ufs="AC").total["equipes"] is None
    assert ask("equipes", where="tipo=01,70", ufs="AC").total["equipes"] == 1
    with pytest.raises(sus.UsageError, match="categoria"):
        ask("profissionais", where="familia_ocupacao=médicos")


def test_a_models_query_reads_a_national_file_that_is_imported_after_it_was_made(copy):
    with sus.LakeReader(copy.data) as lake:
        words = {"rows": "ano", "columns": None, "measures": None, "where": {"uf": "RR"}, "include_personal": False}
        sql = for_dbt.tabulate(lake.macros, "ripsa:MRT.1.01", **words, totals=False, either_side=False)
    put_deaths(copy, "sim_obitos_infantis", "DOINF18.dbc", 2018, [(BOA_VISTA, "203", "P220")] * 4)
    copy.load("sim_obitos_infantis")
    cells = sus.tabulate("ripsa:MRT.1.01", "ano", ufs="RR", target=copy.data).cells
    assert copy.query(f"select ano, valor from ({sql})") == [(cell["ano"], cell["valor"]) for cell in cells]
    assert cells[0]["valor"] == 40


def test_fetal_and_perinatal_mortality_count_from_22_weeks_or_500_g(ask):
    total = ask("obitos_fetais", measures="obitos_fetais,mortalidade_fetal", ufs="RR").total
    assert (total["obitos_fetais"], total["mortalidade_fetal"]) == (5, pytest.approx(1000 * 3 / 103))
    total = ask("obitos", measures="mortalidade_perinatal", ufs="RR", years=2018).total
    assert total["mortalidade_perinatal_ic95_inf"] < total["mortalidade_perinatal"] == pytest.approx(1000 * 5 / 103)
    assert ask("obitos", measures="mortalidade_perinatal", ufs="RR", years=2019).total["mortalidade_perinatal"] is None


def test_a_mentioned_cause_cannot_split_a_table(ask):
    with pytest.raises(sus.UsageError, match="only a filter"):
        ask("obitos", "cid_mencionada")


def test_a_cohort_of_leprosy_is_of_two_years_files_and_waits_for_both(ask):
    cells = ask("pactuacao:6", "ano", ufs="AC").cells
    assert [(cell["ano"], cell["valor_numerador"], cell["valor_denominador"], cell["completo"]) for cell in cells] == [
        (2017, 0, 0, False),
        (2018, 1, 1, False),
        (2019, 3, 5, True),
    ]
    assert ask("pactuacao:6", ufs="AC").total["valor_denominador"] == 6


def test_an_outcome_is_blank_in_a_file_from_before_its_cases_could_close(ask):
    table = ask("notificacoes", "ano", measures="pct_cura,pct_abandono", where="agravo=hanseniase", ufs="AC")
    assert figures(table, "pct_cura") == pytest.approx([200 / 3, 50, None])
    assert figures(table, "pct_abandono") == pytest.approx([100 / 3, 0, None])
    assert any("antes do prazo de encerramento" in note for note in table.notes)
    entries = ask("notificacoes", "tipo_entrada", where="agravo=hanseniase", years=2018).cells
    assert [(cell["tipo_entrada"], cell["notificacoes"]) for cell in entries] == [("Caso novo", 4), ("Recidiva", 1)]


def test_a_person_counts_once_in_each_cell_and_total_and_is_in_no_mart(ask, more):
    table = ask("profissionais", "municipio", "categoria", "profissionais,vinculos", ufs="AC").to_dict()
    assert [(each["profissionais"], each["vinculos"]) for each in table["row_totals"]] == [(3, 3), (1, 2), (0, 0)]
    assert [each["profissionais"] for each in table["column_totals"]] == [1, 2] and table["total"]["profissionais"] == 3
    assert ask("profissionais", measures="vinculos", where="ocupacao=2251", ufs="AC").total["vinculos"] == 2
    sus.export("marts.profissionais", more.folder / "postos.csv", target=more.data)
    assert not any(each in (more.folder / "postos.csv").read_text(encoding="utf-8") for each in ("1111", "70000"))


def test_a_team_counts_until_the_month_before_it_ends(ask):
    total = ask("equipes", measures="equipes,equipes_saude_familia", ufs="AC").total
    assert (total["equipes"], total["equipes_saude_familia"]) == (2, 1)


def fetched(lake, *words):
    before = lake.query("select publication_id from manifest.publications")
    asked = lake.cli("tabulate", *words, "--fetch", "--json")
    assert asked.code == 0, asked.text
    found = lake.query("select publication_id, dataset, uf, ano, mes from manifest.publications order by 2, 3, 4, 5")
    return [row[1:] for row in found if row[:1] not in before], asked.json


def put_beds(lake, year, month):
    same = {"COMPETEN": f"{year}{month:02}", "CNES": "1", "CODUFMUN": RIO_BRANCO}
    put_rows(lake, "cnes_leitos", f"LTAC{year % 100}{month:02}.dbc", "CODLEITO QT_EXIST", [("75", str(month))], **same)


@pytest.mark.parametrize("subject", ["leitos", "cnes_leitos"])
@pytest.mark.sampled(1)
def test_fetch_takes_one_month_of_each_period_of_a_stock(copy, subject):
    for year, month in ((2018, 6), (2018, 12), (2019, 1), (2019, 2), (2019, 11)):
        put_beds(copy, year, month)
    assert fetched(copy, subject, "--rows", "ano")[0] == [
        ("cnes_leitos", "AC", 2018, 12),
        ("cnes_leitos", "AC", 2019, 11),
    ]
    assert fetched(copy, subject, "--year", "2019", "--months", "1-6")[0] == [("cnes_leitos", "AC", 2019, 2)]


def test_this_years_beds_divide_by_the_newest_population(copy):
    year = date.today().year
    put_beds(copy, year, 1)
    put_file(
        copy,
        "ibge_populacao_idade_sexo",
        f"POPSBR{year % 100 - 1}.zip",
        zipped({"pop.dbf": dbf_bytes(draw_population(year - 1))}),
    )
    files, table = fetched(copy, "leitos", "--measures", "leitos_uti_por_10_mil", "--ufs", "AC")
    assert [each[2] for each in files] == [year, year - 1] and table["total"]["leitos_uti_por_10_mil"] > 0
    assert f"população de {year - 1}" in table["total"]["leitos_uti_por_10_mil_ressalva"]


def test_fetch_takes_the_smaller_of_a_states_file_and_the_national_one(copy):
    for year, rows in ((2015, 1), (2016, 3000)):
        copy.put("AC", year, rows=50)
        infants = [(f"12{number:04}", "203", f"P{number % 900:03}") for number in range(rows)]
        put_deaths(copy, "sim_obitos_infantis", f"DOINF{year % 100}.dbc", year, infants)
    files, _ = fetched(copy, "obitos", "--where", "idade=0", "--ufs", "AC", "--year", "2015-2016")
    assert files == [("sim_obitos", "AC", 2016, None), ("sim_obitos_infantis", None, 2015, None)]
    assert fetched(copy, "obitos", "--where", "idade=0", "--ufs", "AC", "--year", "2015-2016")[0] == []
    assert fetched(copy, "obitos", "--ufs", "AC", "--year", "2015")[0] == [("sim_obitos", "AC", 2015, None)]
