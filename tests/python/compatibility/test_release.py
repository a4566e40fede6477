"""What each release wrote opens whole, and what the latest one's manual shows is still there. See write_fixture.py."""

import json
import lzma
import re
import shutil
from collections import Counter
from pathlib import Path

import duckdb
import pytest
from support.surface import surface
from support.workspace import CHECKOUT, Workspace

import loaders as sus
from loaders.lake.extensions import OFFLINE_CONFIG
from loaders.lake.local_catalog import attach_local

HERE = Path(__file__).parent
FIRST, LATEST = "9bd94c8", "6c60e56"
# Names of the latest release that were removed on purpose.
REMOVED = {
    *(f"column sinan_animais_peconhentos.{name}" for name in ("nu_ampol_5", "nu_ampol_7", "com_compar")),
    *(f"column sinan_doencas_exantematicas.{name}" for name in ("nm_mun_ho", "menor_5an", "de5a14ano", "cs_descar")),
    *(f"column sinan_violencia.{name}" for name in ("num_envol", "atend_mul", "deleg_mul")),
    "column sinan_botulismo.resalim2",
    "column sinan_hanseniase.bacilosco",
    "column sinan_rotavirus.tip_leite",
    *(f"variable {name}" for name in ("policy", "datasets", "selection")),
}
# The manual shows no view of these schemas, so a later version may build others.
INTERNAL = ("intermediate.", "codes.", "labels.")
# A later version may describe a dataset better, and so change these.
DESCRIPTIONS = ("manifest.datasets", "manifest.format", "quality.", "audit.data_quality", "audit.layout_drift")


def only(release):
    return pytest.mark.parametrize("released", [release], indirect=True)


@pytest.fixture(params=[FIRST, LATEST])
def released(request, tmp_path):
    shutil.unpack_archive(HERE / request.param / "synthetic.tar.xz", tmp_path)
    workspace = Workspace(tmp_path)
    workspace.release = request.param
    workspace.answers = json.loads((tmp_path / "answers.json").read_text(encoding="utf-8"))
    return workspace


def assert_same_answers(lake, answers, but_for_the_rows_of=(), but_for_columns="^$", but_for_codes=()):
    lake.query("set timezone = 'UTC'")
    for name, then in answers.items():
        now = lake.query(f"from {name}")
        assert then["columns"].items() <= dict(zip(now.columns, map(str, now.types), strict=True)).items(), name
        if not name.startswith(but_for_the_rows_of):
            kept = {at: column for at, column in enumerate(then["columns"]) if not re.search(but_for_columns, column)}
            rows = now.project(", ".join(f'"{column}"::varchar' for column in kept.values())).fetchall()
            recorded = [tuple(row[at] for at in kept) for row in then["rows"]]
            rows, recorded = ([row for row in each if not set(but_for_codes) & set(row)] for each in (rows, recorded))
            if Counter(rows) != Counter(recorded):  # rounding is slow
                assert rounded(rows) == rounded(recorded), name


def rounded(rows):
    """The last digits of a sum depend on the order of its terms."""
    return sorted(re.sub(r"\d+\.\d+", lambda found: f"{float(found[0]):.6f}", repr(list(row))) for row in rows)


def test_every_name_that_the_manual_showed_is_still_there():
    promised = set(lzma.decompress((HERE / LATEST / "surface.txt.xz").read_bytes()).decode().splitlines())
    assert {"command import --policy", "python loaders.Lake.delete_scope(dry_run)", "macro tabulate"} <= promised
    offered = surface()
    # A removed name takes its arguments, members and flags with it.
    removed = re.compile(rf"({'|'.join(map(re.escape, REMOVED))})(?![\w-])")
    assert sorted(line for line in promised - offered if not removed.match(line)) == []
    assert REMOVED & offered == set()


def test_the_upgrade_guide_names_what_was_removed():
    newest = (CHECKOUT / "docs/upgrading.md").read_text(encoding="utf-8").split("\n## ")[1]
    shown = set(re.findall(r"[\w-]+", " ".join(re.findall("`[^`]+`", newest))))
    assert sorted(line for line in REMOVED if re.findall(r"[\w-]+", line)[-1] not in shown) == []


@only(LATEST)
@pytest.mark.parametrize("place", [("data", None), ("data", "tese"), ("recebido", None)], ids=["lake", "pin", "bundle"])
@pytest.mark.sampled(2)
def test_its_questions_give_the_same_tables(released, place, monkeypatch):
    monkeypatch.chdir(released.folder)
    shutil.copytree("bundle", "recebido/lake")
    recorded = json.loads(Path("tables.json").read_text(encoding="utf-8"))
    asked = [each for each in recorded if (each["words"]["target"], each["words"].get("at")) == place]
    assert len(asked) == 9
    # The marts of a pin or a bundle are made again for each question, so those two share the nine.
    for each in {"data": asked[::2] if place[1] else asked, "recebido": asked[1::2]}[place[0]]:
        with released.activated():
            now = json.loads(sus.tabulate(**each["words"]).write("table.json", force=True).read_bytes())
        for table in (now, each["answer"]):  # rows with nothing loaded are now left out
            table["cells"] = [cell for cell in table["cells"] if cell.get("obitos", 0) is not None]
            # A rate is now blank beside a count of more states.
            table["total"] = {key: value for key, value in table["total"].items() if "infantil" not in key}
        assert_same_figures(now, each["answer"], each["words"])


def assert_same_figures(now, then, words):
    """A later version may add keys."""
    if isinstance(then, dict):
        assert then.keys() <= now.keys(), words
        for key in then:
            if key == "completo" and not now[key]:  # it is false in more cases
                continue
            assert_same_figures(now[key], then[key], (words, key))
    elif isinstance(then, list):
        assert len(now) == len(then), words
        for position, pair in enumerate(zip(now, then, strict=True)):
            assert_same_figures(*pair, (words, position))
    else:
        assert now == pytest.approx(then), words


def test_its_lake_gives_the_same_answers(released):
    assert len(released.answers["marts.obitos"]["rows"]) == 12
    with sus.LakeReader(released.data) as lake:
        assert_same_answers(lake, released.answers)
    assert released.cli("query", "--at", "tese", "select count(*) as n from marts.obitos", "--json").json == [{"n": 10}]
    assert "7 after" in released.cli("diff", "sim_obitos", "--ufs", "AC").out
    exported = released.cli("export", "marts.obitos", "-o", released.folder / "obitos.csv", "--json")
    names = ["aux_tabwin_sih"] if released.release == FIRST else ["aux_tabwin_sih", "aux_territorio"]
    assert (exported.json["rows"], exported.json["datasets"]) == (12, [*names, "sim_obitos"])


def test_an_import_takes_its_packages_and_its_marts_follow(released):
    (released.files / "dissemin/publicos/SIM/CID10/DORES/DORR2020.dbc").unlink()
    result = released.cli("import", "sim_obitos", "--year", "2019", "--policy", "skip_same", "--json")
    assert sorted((each["ano"], each["uf"], each["status"]) for each in result.json["outcomes"]) == [
        (2019, "AC", "skipped"),
        (2019, "RR", "skipped"),
        (2020, "AC", "published"),
        (2020, "RR", "failed"),
    ]
    assert released.value("select run_id from manifest.publications where ano = 2020") == "pendente"
    assert released.value("select count(*) from marts.obitos") == 15
    assert released.value("select count(*) from marts.notificacoes") == 2


@pytest.mark.dbt
def test_todays_marts_give_its_answers_and_dbt_takes_its_packages(released):
    if released.release == FIRST:  # a question makes the same views as dbt, and sooner
        assert released.cli("tabulate", "obitos").code == 0
    else:
        marts = ("path:seeds", "config.materialized:steady_view")
        built = released.dbt("build", "--select", *marts, "--exclude-resource-type", "test")
        assert built.code == 0, built.text
    with sus.LakeReader(released.data) as lake:
        public = {name: each for name, each in released.answers.items() if not name.startswith(INTERNAL)}
        # The first release's intervals were approximate, and are now exact.
        changed = "_ic95_" if released.release == FIRST else "^$"
        changed += "|macrorregiao_saude.*_nome"  # one without a name now goes by its code
        # B34.2 is now in the cause covid, and four lists are new or longer.
        assert_same_answers(
            lake,
            public,
            DESCRIPTIONS,
            but_for_columns=changed,
            but_for_codes=("B342", "covid", "causa_agrupada", "macrorregiao_saude", "sexo", "familia_ocupacao"),
        )

    built = released.dbt("build", "--select", "sim_obitos")
    assert built.code == 1 and "sim_obitos RR 2020 failed" in built.out
    assert released.counts() == {"AC 2019": 7, "RR 2019": 5, "AC 2020": 3}
    assert released.cli("query", "--at", "tese", "select count(*) as n from marts.obitos", "--json").json == [{"n": 10}]


@only(FIRST)
def test_the_first_write_mends_statistics_that_a_nul_spoiled(released):
    with duckdb.connect(config=OFFLINE_CONFIG) as plain:
        attach_local(plain, released.places, ["data_inlining_row_limit 0"], read_only=False)
        plain.execute("create table lake.t (x varchar)")
        for values in (["m", "m"], ["a\0b", "z\0y"], ["n"]):
            plain.execute("insert into lake.t select unnest(?)", [values])
    question = "select count(*) from t where x = 'm'"
    assert released.value(question) == 0
    assert released.cli("cite", "--pin", "antes").code == released.cli("cite", "--pin", "antes").code == 0
    assert (released.value(question), released.value("select version from manifest.format")) == (2, 2)


def test_a_run_that_it_left_unfinished_is_known_by_the_same_text():
    assert repr(sus.Dataset(name="a", prefix="A", ftp_dir="/", cadence="yearly")) == (
        "Dataset(name='a', prefix='A', ftp_dir='/', cadence='yearly', coverage=(None, None), prelim_dir=None, "
        "geography='uf', extension='dbc', partition_by=(), dictionary=None)"
    )


@pytest.mark.filterwarnings("ignore:The bundle holds")
@only(FIRST)
def test_its_old_index_is_passed_over_until_publishing_renews_it_with_its_overlay(released):
    folder = released.folder / "bundle"
    before = {file: file.read_bytes() for file in (folder / "search").iterdir()}
    # Only the overlay has the first word, and only today's index has the second.
    for text, name in {"senhoras": "2", "assassinato": "homicidio"}.items():
        assert released.cli("search", text, "--bundle", folder, "--json").json[0]["name"] == name
    assert {file: file.read_bytes() for file in (folder / "search").iterdir()} == before
    assert released.cli("bundle", "publish", folder, "--json").json["suslake"]["search"]["index_version"] == 2
    assert sus.check_bundle(folder).findings == ()
    with sus.open_bundle(folder, access_mode="read_only") as bundle:
        assert [bundle.search(text)[0].name for text in ("senhoras", "assassinato")] == ["2", "homicidio"]


def test_its_bundle_checks_answers_and_searches(released):
    folder = released.folder / "bundle"
    assert sus.check_bundle(folder).findings == ()
    with sus.open_bundle(folder, access_mode="read_only") as bundle:
        assert_same_answers(bundle, {name: each for name, each in released.answers.items() if "marts." in name})
        assert [(hit.name, hit.found_in) for hit in bundle.search("senhoras")] == [("2", ("sim_obitos.sexo",))]
        assert bundle.search("rotulo inventado")[0].name == "I219"
    sus.publish_subset(folder, released.folder / "part", datasets="sim_obitos", ufs="RR", index=False)
    with sus.open_bundle(released.folder / "part", access_mode="read_only") as part:
        assert part.query("select count(*) from marts.obitos").fetchall() == [(5,)]
