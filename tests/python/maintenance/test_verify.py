"""Missing and changed data files: finding them, working beside them, and repairing them.

SUSLAKE_TEST_FLIPS=200 flips that many bits.
"""

import contextlib
import os
import random
import re
import shutil
from pathlib import Path

import pyarrow.parquet as pq
import pytest
from support.services import storage_of, workspace_on
from support.workspace import CHECKOUT, Workspace

import loaders as sus
from loaders.synthetic.dbc import dbc_bytes

pytestmark = pytest.mark.xdist_group("verify")

COUNTS = {"AC 2017": 5, "RR 2019": 5, "AM 2018": 4, "AC 2020": 3}
ROWS = "select * exclude (_publication_id) from sim_obitos order by all"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """One file holds AC 2017, RR 2019 and a replaced AC 2020. AM 2018 lies within its bounds, in a file of its own."""
    workspace = Workspace(tmp_path_factory.mktemp("verify"))
    for uf, year in (("AC", 2017), ("RR", 2019), ("AC", 2020)):
        workspace.put(uf, year)
    workspace.load("sim_obitos")
    workspace.put("AM", 2018, rows=4)
    workspace.load("sim_obitos")
    assert workspace.cli("cite", "--pin", "tese").code == 0
    workspace.put("AC", 2020, rows=3, seed=1)
    workspace.load("sim_obitos", "--outdated", "--policy", "replace")
    workspace.rows = workspace.query(ROWS)
    return workspace


@pytest.fixture
def lake(original, workspace):
    shutil.copytree(original.folder, workspace.folder, dirs_exist_ok=True)
    workspace.rows = original.rows
    return workspace


def file_of(lake, uf):
    return Path(lake.value(f"select min(filename) from sim_obitos where _uf = '{uf}'"))


def change_a_value(path):
    """The file stays readable, and keeps its size."""
    content = path.read_bytes()
    assert b"final" in content
    path.write_bytes(content.replace(b"final", b"fimal", 1))


def named(found):
    return [(file.table, [*map(str, file.scopes)], file.problem) for file in found.damaged if not file.given_up]


def assert_repaired(lake, *flags):
    repaired = lake.cli("lake", "verify", "--repair", *flags)
    assert repaired.code == 0, repaired.text
    assert lake.query(ROWS) == lake.rows and lake.findings() == []
    assert sus.verify(target=lake.data).ok
    return repaired


def test_a_sound_lake_passes_and_is_not_written_to(lake):
    before = lake.places.catalog.read_bytes()
    found = lake.cli("lake", "verify", "--json")
    assert (found.code, found.json["damaged"], found.json["unvouched"]) == (0, [], {})
    assert found.json["files"] == len(list(lake.places.lake.rglob("*.parquet")))
    assert lake.places.catalog.read_bytes() == before


def test_a_missing_file_is_named_and_the_other_scopes_work_until_it_is_repaired(lake):
    file_of(lake, "RR").unlink()

    found = lake.cli("lake", "verify")
    assert found.code == 1 and "MISSING sim_obitos AC 2017, RR 2019: " in found.out
    status = lake.cli("status", "--json").json["datasets"][0]["findings"]
    assert [(each["scope"], "verify --repair" in each["detail"]) for each in status] == [
        ("AC 2017", True),
        ("RR 2019", True),
    ]
    assert "RR 2019" in lake.cli("cite").err and lake.cli("cite", "--at", "tese").code == 0
    assert lake.cli("export", "sim_obitos", "--year", 2018, "-o", lake.folder / "a.csv", "--json").json["rows"] == 4
    for words in (
        ("export", "sim_obitos", "--year", "2018-2019", "-o", lake.folder / "b.csv"),
        ("query", "select max(sexo) from sim_obitos"),
        ("lake", "optimize", "--execute"),
        ("lake", "cleanup-files", "--before", "now", "--execute"),
    ):
        refused = lake.cli(*words)
        assert refused.code == 1 and "sim_obitos AC 2017, RR 2019: the data file" in refused.err, refused.text

    # Neither takes along the rows of a scope that was not named.
    assert "file with AC 2017" in lake.cli("lake", "delete-scope", "sim_obitos", "--uf", "RR", "--year", 2019).err
    assert "file with AC 2017" in lake.load("sim_obitos", "--ufs", "RR", "--policy", "replace", code=1).out

    repaired = assert_repaired(lake)
    assert "sim_obitos RR 2019: replaced: 5 rows before, 5 after" in repaired.out and "pin tese" in repaired.out
    assert "Only older snapshots" in lake.cli("query", "--at", "tese", "select max(sexo) from sim_obitos").err
    assert lake.cli("status", "--check").code == 0
    for words in (("optimize",), ("expire-snapshots", "--before", "now"), ("cleanup-files", "--before", "now")):
        assert lake.cli("lake", *words, "--execute").code == 0
    assert lake.query(ROWS) == lake.rows


@pytest.mark.parametrize("way", ["replace", "delete"])
@pytest.mark.sampled(1)
def test_the_scope_of_a_missing_file_can_be_replaced_or_deleted(lake, way):
    file_of(lake, "AM").unlink()
    if way == "delete":
        assert "4 rows deleted" in lake.cli("lake", "delete-scope", "sim_obitos", "--uf", "AM", "--year", 2018).out
    lake.put("BA", 2018, rows=0)
    lake.load("sim_obitos", "--ufs", "BA")
    lake.load("sim_obitos", "--ufs", "AM", *["--policy", "replace"] * (way == "replace"))
    assert lake.query(ROWS) == lake.rows and sus.verify(target=lake.data).ok
    # DuckLake's own log of changes names the table in each snapshot that ends one of its files.
    logged = lake.query("""
        select list_contains(changes['tables_deleted_from'], table_id::varchar)
        from __ducklake_metadata_lake.ducklake_data_file join lake.snapshots() on snapshot_id = end_snapshot
    """)
    assert set(logged) == {(True,)}


def test_a_changed_file_is_not_compacted_and_a_compacted_one_is_still_checked(lake):
    file = file_of(lake, "AM")
    sound = file.read_bytes()
    change_a_value(file)
    assert "AM 2018" in lake.cli("lake", "optimize", "--execute").err
    file.write_bytes(sound)
    assert lake.cli("lake", "optimize", "--execute").code == 0
    assert sus.verify(target=lake.data).unvouched == {}

    change_a_value(merged := file_of(lake, "AM"))
    assert named(sus.verify(target=lake.data)) == [("sim_obitos", ["AM 2018", "AC 2020"], "changed")]
    assert_repaired(lake)
    assert (lake.data / "damaged" / merged.name).is_file()


def test_a_lost_list_of_deleted_rows_brings_none_back(lake):
    [file] = lake.places.lake.glob("parquet/main/sim_obitos/*-delete.parquet")
    file.unlink()
    assert named(sus.verify(target=lake.data)) == [("sim_obitos", ["AC 2017", "RR 2019"], "missing")]
    assert_repaired(lake)


@pytest.mark.long
def test_nothing_is_dropped_for_a_scope_that_the_source_lacks_unless_forced(lake):
    change_a_value(file_of(lake, "RR"))
    next(lake.files.rglob("DORR2019.dbc")).unlink()
    failed = lake.cli("lake", "verify", "--repair")
    assert failed.code == 1 and "RR 2019 failed: the source does not list it" in failed.out
    assert lake.counts() == COUNTS

    forced = lake.cli("lake", "verify", "--repair", "--force")
    assert forced.code == 1 and "RR 2019: the manifest records 5 rows, and 5 of them are gone" in forced.out
    assert lake.counts() == {scope: rows for scope, rows in COUNTS.items() if scope != "RR 2019"}
    lake.cli("lake", "delete-scope", "sim_obitos", "--uf", "RR", "--year", 2019)
    assert sus.verify(target=lake.data).ok


def test_the_manifest_comes_back_from_the_catalog_with_its_pins(lake):
    files = lake.places.lake.glob("parquet/manifest/publications/*.parquet")
    change_a_value(max(file for file in files if not file.stem.endswith("delete")))
    assert "manifest.publications: the data file" in lake.load("sim_obitos", "--policy", "append", code=1).text
    shutil.rmtree(lake.places.staging)
    shutil.rmtree(lake.places.lake / "parquet" / "manifest")
    assert "verify --repair" in lake.cli("status").err
    assert {"manifest.format", "manifest.pins"} < {file.table for file in sus.verify(target=lake.data).damaged}
    assert_repaired(lake, "--source", lake.folder / "no source is needed")
    assert lake.cli("query", "--at", "tese", "select count(sexo) as n from sim_obitos", "--json").json == [{"n": 19}]


def test_an_own_dataset_is_repaired_without_its_yaml(workspace):
    (workspace.files / "CASOAC20.dbc").write_bytes(dbc_bytes({"NOME": ["\x87"]}))
    own = workspace.folder / "casos.yml"
    own.write_text(
        "models:\n- name: casos\n  meta: {prefix: CASO, ftp_dir: /, cadence: yearly, encoding: cp850}\n"
        "  columns: [{name: nome, meta: {personal: true, codes: {'010': Dez}}}]\n"
    )
    workspace.load("--dataset-file", own)
    described = workspace.query("from manifest.datasets")
    own.unlink()
    shutil.rmtree(workspace.places.staging)
    shutil.rmtree(workspace.places.lake / "parquet" / "main")
    assert sus.verify(repair=True, source=workspace.files, target=workspace.data).ok
    assert workspace.query("select nome from casos") == [("ç",)]
    assert workspace.query("from manifest.datasets") == described


@pytest.mark.long
def test_a_lake_of_the_release_is_checked_as_far_as_it_can_be(tmp_path):
    shutil.unpack_archive(CHECKOUT / "tests/python/compatibility/9bd94c8/synthetic.tar.xz", tmp_path)
    lake = Workspace(tmp_path)
    shutil.rmtree(lake.places.staging)
    found = lake.cli("lake", "verify")
    assert found.code == 0 and re.search(r"Cannot vouch for \d+ files of .*sim_obitos", found.out)
    assert lake.value("select version from manifest.format") == 1

    counts, file = lake.counts(), file_of(lake, "RR")
    file.write_bytes(file.read_bytes()[:-9])
    assert named(sus.verify(target=lake.data)) == [("sim_obitos", ["RR 2019"], "changed")]
    assert lake.cli("lake", "verify", "--repair").code == 0
    assert (lake.counts(), lake.value("select version from manifest.format")) == (counts, 2)

    # Merging an old file does not make it vouched for, though a later change is seen.
    assert lake.cli("lake", "optimize", "sim_obitos", "--execute").code == 0
    assert file_of(lake, "AC") == file_of(lake, "RR") and "sim_obitos" in sus.verify(target=lake.data).unvouched
    change_a_value(file_of(lake, "AC"))
    assert named(sus.verify(target=lake.data)) == [("sim_obitos", ["AC 2019", "RR 2019"], "changed")]


def test_every_flipped_bit_is_found(lake):
    draw, files = random.Random(2026), sorted(lake.places.lake.rglob("*.parquet"), key=lambda file: file.name)
    flips, changed_a_value = int(os.environ.get("SUSLAKE_TEST_FLIPS", "6")), 0
    for _ in range(flips):
        file = draw.choice(files)
        sound, rows = file.read_bytes(), pq.ParquetFile(file).read()
        flipped = bytearray(sound)
        flipped[draw.randrange(len(sound))] ^= 1 << draw.randrange(8)
        file.write_bytes(flipped)
        found = sus.verify(target=lake.data)
        assert not found.ok and [Path(each.path) for each in found.damaged] == [file]
        assert found.damaged[0].scopes or found.damaged[0].table.startswith("manifest.")
        with contextlib.suppress(Exception):
            changed_a_value += pq.ParquetFile(file).read() != rows
        file.write_bytes(sound)
    print(f"Of {flips} flips, {changed_a_value} silently changed what the file reads as.")


def test_the_manuals_backup_and_restore(lake, monkeypatch):
    page = (CHECKOUT / "docs" / "backup.md").read_text(encoding="utf-8")
    backup, restore = re.findall(r"```python\n(.*?)```", page, re.S)[:2]
    monkeypatch.chdir(lake.folder)
    with lake.activated():
        exec(backup, {})
        lake.places.catalog.write_bytes(b"")
        assert lake.cli("status").code == 1
        exec(restore, {})
    assert lake.query(ROWS) == lake.rows
    assert lake.cli("query", "--at", "tese", "select count(sexo) as n from sim_obitos", "--json").json == [{"n": 19}]


@pytest.mark.services
def test_a_shared_lake_is_verified_and_repaired(tmp_path):
    lake = workspace_on("s3", tmp_path)
    lake.put("AC", 2019)
    lake.load("sim_obitos")
    lake.rows = lake.query(ROWS)
    with storage_of(lake) as storage:
        for table in ("sim_obitos", "manifest.publications"):
            storage.sql(f"copy (select 'x'::blob) to '{lake.value(f'select filename from {table}')}' (format blob)")
    with lake.activated():
        assert [file.table for file in sus.verify().damaged] == ["manifest.publications", "sim_obitos"]
        assert sus.verify(repair=True).ok
    assert lake.query(ROWS) == lake.rows
