"""The origins that are not FTP, against a stand-in on loopback. All rows are made up."""

from datetime import date, datetime
from decimal import Decimal
from itertools import product

import pytest
from support.archives import csv_bytes, parquet_bytes
from support.origins import AGES, RACES, SEXES, OriginServer, census_reply, save_census

YEAR = date.today().year
SLUG = f"srag-2019-a-{YEAR}"
PEOPLE = {
    town: dict.fromkeys(product(RACES.values(), SEXES.values(), AGES.values()), 3) for town in ("1200401", "1200203")
}


def cases(rows, day="30/04/2024", **others):
    same = {"DT_NOTIFIC": day, "DT_SIN_PRI": day, "CO_MUN_RES": "120040", "CLASSI_FIN": "3", "TP_IDADE": "3"} | others
    return {name: [value] * rows for name, value in same.items()}


@pytest.fixture
def server(workspace):
    with OriginServer(workspace.files) as server:
        workspace.source, server.pages[SLUG] = server.address, "opendatasus/SRAG"
        server.census[2022], server.ipca = PEOPLE, {202401: "100.5", 202402: "101"}
        yield server


@pytest.fixture
def publish(workspace):
    """Each edition of 2024 takes the place of the one before."""

    def publish(name, content):
        folder = workspace.files / "opendatasus/SRAG/2024"
        folder.mkdir(parents=True, exist_ok=True)
        for old in folder.iterdir():
            old.unlink()
        (folder / name).write_bytes(content)
        workspace.touch(folder / name)
        return folder / name

    return publish


def test_a_file_under_a_new_name_is_the_same_scope_published_again(workspace, server, publish):
    publish("INFLUD24-06-05-2024.csv", csv_bytes(cases(3)))
    workspace.load("sivep_srag")
    assert workspace.cli("outdated").code == 0
    publish("INFLUD24-13-05-2024.csv", csv_bytes(cases(5)))
    assert "sivep_srag" in workspace.cli("outdated").out
    workspace.load("sivep_srag", "--policy", "replace")
    assert workspace.counts("sivep_srag") == {"2024": 5}
    assert workspace.query("select release, active from manifest.publications order by 2") == [
        ("prelim", False),
        ("prelim", True),
    ]
    assert not workspace.findings("sivep_srag")
    assert workspace.cli("lake", "verify").code == 0
    assert workspace.cli("diff", "sivep_srag", "--year", 2024).code == 0
    cited = workspace.cli("cite", "sivep_srag").out
    assert "INFLUD24-13-05-2024.csv" in cited and "CC BY-ND 3.0" in cited


def test_of_two_editions_the_later_is_taken_whatever_the_order_of_their_names(workspace, server, publish):
    later = publish("INFLUD24-01-02-2026.csv", csv_bytes(cases(5)))
    later.with_name("INFLUD24-30-12-2025.csv").write_bytes(csv_bytes(cases(3)))
    workspace.load("sivep_srag")
    assert workspace.query("select release, rows from manifest.publications") == [("final", 5)]


def test_an_earlier_edition_does_not_replace_a_later_one_and_a_file_without_a_time_settles(workspace, server, publish):
    server.headers = {"Last-Modified": None, "ETag": None}
    publish("INFLUD24-06-05-2024.csv", csv_bytes(cases(5)))
    workspace.load("sivep_srag")
    assert "sivep_srag" not in workspace.cli("outdated").out
    earlier = publish("INFLUD24-29-04-2024.csv", csv_bytes(cases(3)))
    for named in ("sivep_srag", earlier):
        assert "older edition" in workspace.load(named, "--policy", "replace", code=1).text
    assert workspace.counts("sivep_srag") == {"2024": 5}


def test_last_years_page_is_found_until_it_is_renamed(workspace, server, publish):
    publish("INFLUD24-06-05-2024.csv", csv_bytes(cases(3)))
    server.pages = {f"srag-2019-a-{YEAR - 1}": "opendatasus/SRAG"}
    workspace.load("sivep_srag")
    assert workspace.counts("sivep_srag") == {"2024": 3}


@pytest.mark.parametrize(
    "pages",
    [
        {"srag-hospitalizados": "opendatasus/SRAG"},
        {SLUG: b"<html>Em manutencao</html>"},
        {SLUG: OriginServer.page_of([])},
        {SLUG: OriginServer.page_of(["http://127.0.0.1/SRAG/casos_2024.csv"])},
    ],
    ids=["another slug", "no data", "no resources", "other names"],
)
@pytest.mark.sampled(2)
def test_a_page_that_changed_says_how_to_go_on_by_hand(workspace, server, publish, pages):
    saved = publish("INFLUD24-06-05-2024.csv", csv_bytes(cases(3)))
    server.pages = pages
    for command in ("import", "available"):
        result = workspace.cli(command, "sivep_srag")
        assert result.code and "dadosabertos.saude.gov.br" in result.text, result.text
    assert workspace.cli("datasets", "check", "sivep_srag").code == 1
    workspace.load(saved.rename(workspace.folder / "INFLUD24-06-05-2024 (1).csv"))
    assert workspace.counts("sivep_srag") == {"2024": 3}


def test_a_file_that_is_forbidden_fails_alone_and_loses_nothing(workspace, server, publish):
    publish("INFLUD24-06-05-2024.csv", csv_bytes(cases(3)))
    workspace.load("sivep_srag")
    publish("INFLUD24-13-05-2024.csv", csv_bytes(cases(5)))
    server.fail("INFLUD24-13-05-2024.csv", reply=403, times=None)
    failed = workspace.load("sivep_srag", "--policy", "replace", code=1)
    assert "403" in failed.text and "by hand" in failed.text
    assert workspace.counts("sivep_srag") == {"2024": 3}


@pytest.mark.parametrize("fault", ["drop", "short"])
def test_a_cut_transfer_is_resumed(workspace, server, publish, fault):
    publish("INFLUD24-06-05-2024.csv", csv_bytes(cases(3000)))
    server.fail("INFLUD24-06-05-2024.csv", **{fault: 40_000})
    workspace.load("sivep_srag")
    assert server.offsets == [0, 40_000] and workspace.counts("sivep_srag") == {"2024": 3000}


def test_a_named_source_is_not_left_for_a_host_that_its_page_names(workspace, server, publish):
    publish("INFLUD24-06-05-2024.csv", csv_bytes(cases(3)))
    with OriginServer(workspace.files) as other:
        address = other.address.replace("127.0.0.1", "localhost")
        server.pages[SLUG] = server.page_of([f"{address}/opendatasus/SRAG/2024/INFLUD24-06-05-2024.csv"])
        assert "localhost" in workspace.load("sivep_srag", code=1).text
        assert other.connections == 0


@pytest.mark.parametrize(
    ("ending", "content"),
    [
        ("csv", csv_bytes(cases(2, "30/04/2024", ID_MN_RESI="BRASILÉIA"))),
        ("csv", csv_bytes(cases(2, "2024-04-30", ID_MN_RESI="BRASILÉIA"), "latin-1")),
        ("csv", csv_bytes(cases(2, '"2024-04-30T00:00:00.000Z"', ID_MN_RESI='"BRASILÉIA"'))),
        (
            "parquet",
            parquet_bytes(
                cases(2, datetime(2024, 4, 30), ID_MN_RESI="BRASILÉIA", CLASSI_FIN=Decimal("3.0"), CO_MUN_RES=120040.0)
            ),
        ),
    ],
    ids=["day first", "ISO in Latin-1", "ISO with a time", "Parquet"],
)
def test_every_way_in_which_srag_was_published_gives_the_same_values(workspace, server, publish, ending, content):
    publish(f"INFLUD24-06-05-2024.{ending}", content)
    workspace.load("sivep_srag")
    found = workspace.query(
        "select distinct dt_sin_pri, id_mn_resi, co_mun_res, classi_fin_rotulo from typed.sivep_srag"
    )
    assert found == [(date(2024, 4, 30), "BRASILÉIA", "120040", "Outro agente etiológico")]


def test_the_census_comes_in_replies_that_fit_the_limit_of_the_api(workspace, server):
    """Minas Gerais has the most municipalities, whose 180,000 values no one reply could hold."""
    server.census[2022] = {f"31{number:04}0": {("Preta", "Feminino", 20): 2} for number in range(853)} | PEOPLE
    server.census[2022]["5300108"] = {}
    workspace.load("ibge_censo_raca", "--year", 2022, "--ufs", "MG")
    assert workspace.query("select count(*), sum(valor) from typed.ibge_censo_raca") == [(853 * 210, 853 * 2)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"lacks": {93084}}, "were asked for"), ({"lacks": {5}}, "were asked for"), ({"limit": 60}, "500")],
)
def test_a_short_reply_or_one_past_the_limit_publishes_nothing(workspace, server, change, cause):
    server.census[2022] = PEOPLE | {"5300108": {}}
    vars(server).update(change)
    failed = workspace.load("ibge_censo_raca", "--year", 2022, "--ufs", "AC", code=1)
    assert cause in failed.text and "servicodados.ibge.gov.br/api/v3/agregados/9606" in failed.text, failed.text
    assert workspace.query("select count(*) from manifest.publications") == [(0,)]


def test_replies_saved_by_hand_import_only_when_all_are_there_and_add_up(workspace):
    save_census(workspace.folder, "AC", 2022, PEOPLE)
    *others, last = sorted((workspace.folder / "ibge").iterdir())
    assert "_5" in workspace.load(*others, code=1).text
    whole = last.read_bytes()
    for content, cause in [
        (whole.replace(b'"3"', b'"4"', 1), "do not add up"),
        (census_reply(PEOPLE, 2022, [2776]), "were asked for"),
        (census_reply({"1200401": PEOPLE["1200401"]}, 2022, [2780]), "only some of its replies"),
        (whole[:-9], "not a reply"),
    ]:
        last.write_bytes(content)
        assert cause in workspace.load(*others, last, code=1).text
    last.write_bytes(whole)
    workspace.load(*others, last)
    assert workspace.counts("ibge_censo_raca") == {"AC 2022": 420}


@pytest.mark.parametrize("fault", [{"drop": 50}, {"reply": 500}])
def test_a_reply_that_fails_once_is_asked_again(workspace, server, fault):
    server.fail("tabela1737")
    server.fail("tabela1737", **fault)
    workspace.load("ibge_ipca")
    assert workspace.query("select periodo, valor from typed.ibge_ipca order by 1") == [
        (202401, "100.5"),
        (202402, "101"),
    ]


def test_a_new_month_of_the_ipca_makes_it_outdated_and_a_missing_one_is_refused(workspace, server):
    workspace.load("ibge_ipca")
    assert workspace.cli("outdated").code == 0
    server.ipca[202404] = "103"
    assert "ibge_ipca" in workspace.cli("outdated").out
    assert "lacks some months" in workspace.load("ibge_ipca", "--policy", "replace", code=1).text
    server.ipca[202403] = "102"
    workspace.load("ibge_ipca", "--policy", "replace")
    assert workspace.query("select count(*) from ibge_ipca") == [(4,)]


def test_datasets_check_asks_each_origin(workspace, server, publish):
    server.census[2022] = {"5300108": {}}
    for year in range(2019, YEAR + 1):
        publish("x", b"").parent.with_name(f"INFLUD{year % 100}-06-05-{YEAR}.csv").write_bytes(b"x")
    checked = workspace.cli("datasets", "check", "sivep_srag", "ibge_censo_raca", "ibge_ipca")
    assert checked.code == 0, checked.text
    assert {path.split("/periodos")[0] for path in server.asked} >= {
        f"/dataset/{SLUG}",
        "/api/v3/agregados/9606",
        "/api/v3/agregados/1737",
    }
    server.fail("tabela9606", reply=404, times=None)
    assert workspace.cli("datasets", "check", "ibge_censo_raca").code == 1


def test_a_bundle_names_the_licence_of_srag(workspace, server, publish):
    publish("INFLUD24-06-05-2024.csv", csv_bytes(cases(3, DT_NASC="01/02/1990")))
    workspace.load("sivep_srag")
    made = workspace.cli("bundle", "publish", "--to", workspace.folder / "bundle")
    assert made.code == 0 and "CC BY-ND 3.0" in made.text, made.text
    assert '"sivep_srag": "CC BY-ND 3.0"' in "".join(
        path.read_text() for path in (workspace.folder / "bundle").glob("*.json")
    )
