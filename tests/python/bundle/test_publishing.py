"""The manifest, everything that `check` finds, and smaller bundles."""

import json
import random
import shutil

import pytest
from support.bundles import digests, edit_database, edited_manifest, unchanged

import loaders as sus
from loaders.bundle.manifest import read_manifest

MANIFEST = "bundle.manifest.json"


def findings(folder, check=None, **options):
    found = sus.check_bundle(folder, **options).findings
    return "\n".join(str(finding) for finding in found if check in (None, finding.check))


def test_the_manifest_describes_the_bundle(origin, received):
    manifest = json.loads((received / MANIFEST).read_bytes())
    files = {name: digest for name, digest in digests(received).items() if digest and name != MANIFEST}
    assert {name: file["sha256"] for name, file in manifest["files"].items()} == files
    assert {name.split("/")[0] for name in files} == {"lake.ducklake", "meta.duckdb", "parquet", "search"}
    section = manifest["suslake"]
    assert section["datasets"] == len(sus.REGISTRY)
    assert section["tables"]["sim_obitos"] == {"publications": 3, "rows": 15}
    assert section["search"]["embedding_model"] is None
    assert section["search"]["languages"]["pt"]["stemmer"] == "portuguese"
    assert section["search"]["annotations"]["types"] == list(sus.SEARCH_ANNOTATION_TYPES)


def test_opening_searching_and_checking_change_nothing(origin):
    with unchanged(origin.places.lake):
        with sus.open_bundle(origin.places.lake) as opened:
            assert opened.search("óbito")
            assert len(opened.publications()) == 4
        assert origin.cli("search", "peso").code == origin.cli("query", "from typed.sim_obitos").code == 0
        assert origin.cli("bundle", "check").code == 0


def test_publishing_again_gives_a_new_token_and_leaves_no_log(working):
    lake = working.places.lake
    token = json.loads((lake / MANIFEST).read_bytes())["token"]
    working.put("AP", 2019, rows=2, crm=["123", ""])
    working.load("sim_obitos")
    working.counts()
    assert "lake.ducklake: changed" in findings(lake)
    shutil.rmtree(lake / "search")
    with pytest.warns(UserWarning, match="identify people.*crm"):
        manifest = sus.publish_bundle(lake, bundle_id="paper", producer=sus.Producer("builder", "1.2"))
    assert manifest["token"] != token
    assert (manifest["bundle_id"], manifest["producer"]) == ("paper", {"name": "builder", "version": "1.2"})
    assert manifest["suslake"]["search"] is None
    assert findings(lake) == ""
    assert not list(lake.glob("*-wal")) + list(lake.glob("*-shm"))
    with sus.open_bundle(lake) as opened:
        opened.build_index()
    assert "present, and not declared" in findings(lake, "search")


def test_a_rewritten_stamp_fails_the_check(bundle):
    assert findings(bundle).startswith("lake.ducklake: changed")


@pytest.mark.parametrize("pattern", ["lake.ducklake", "meta.duckdb", "search/*", "parquet/**/*.parquet", MANIFEST])
def test_one_changed_byte_in_any_file_is_named(received, workspace, pattern):
    chance = random.Random(0)
    files = sorted(received.glob(pattern))
    for file in files:
        content = bytearray(file.read_bytes())
        content[chance.randrange(len(content))] ^= 1
        file.write_bytes(content)
    checked = workspace.cli("bundle", "check", received)
    assert checked.code == 1
    assert [file for file in files if f"{file.relative_to(received).as_posix()}: " not in checked.out] == []


def test_no_byte_of_the_manifest_can_change_unnoticed(received):
    content = (received / MANIFEST).read_bytes()
    chance = random.Random(1)
    for place in chance.sample(range(len(content)), 400):
        other = chance.choice([byte for byte in b'\t 0a"\xff' if byte != content[place]])
        (received / MANIFEST).write_bytes(content[:place] + bytes([other]) + content[place + 1 :])
        try:
            is_intact = read_manifest(received)[1]
        except sus.SuslakeError:
            is_intact = False
        assert not is_intact, place


def test_missing_and_extra_files(received, workspace):
    lost = next((received / "parquet" / "main").rglob("*.parquet"))
    lost.unlink()
    for name in ("notes.txt", "lake.ducklake.writer.lock", "search/.DS_Store"):
        (received / name).touch()
    checked = workspace.cli("bundle", "check", received, "--json")
    files = {each["path"]: each["message"][:7] for each in checked.json["findings"] if each["check"] == "files"}
    assert (checked.code, checked.json["ok"]) == (1, False)
    assert files == {lost.relative_to(received).as_posix(): "missing", "notes.txt": "extra: "}


@pytest.mark.parametrize(
    "content", [None, b"", b"[]", b"[" * 100_000, b'{"format": 9, "suslake": {"format": 1}}'], ids=range(5)
)
def test_a_bad_manifest_is_a_finding(received, content):
    (received / MANIFEST).unlink() if content is None else (received / MANIFEST).write_bytes(content)
    assert findings(received, "manifest").startswith(MANIFEST)


def test_a_path_that_leaves_the_bundle_is_refused(received, tmp_path):
    (tmp_path / "outside").write_text("not the bundle's")
    (received / "link").symlink_to(tmp_path / "outside")
    names = [
        "../outside",
        str(tmp_path / "outside"),
        "..\\outside",
        "C:outside",
        "parquet/../../outside",
        "link",
    ]
    with edited_manifest(received) as manifest:
        manifest["files"] |= dict.fromkeys(names, {"sha256": digests(tmp_path)["outside"]})
    assert [(each.path, each.message[:7]) for each in sus.check_bundle(received).findings] == [
        (name, "refused") for name in names
    ]
    with pytest.raises(sus.SuslakeError, match="link out of the bundle"):
        sus.publish_bundle(received)


def test_a_lake_that_does_not_attach(received):
    (received / "lake.ducklake").write_bytes(b"not a catalog" * 100)
    assert "lake.ducklake: cannot be read" in findings(received, "lake")


@pytest.mark.filterwarnings("ignore:The bundle holds")
def test_rows_that_disagree_with_the_publications(bundle):
    with sus.open_bundle(bundle) as opened:
        opened.query("delete from sim_obitos where _uf = 'RR'")
    sus.publish_bundle(bundle)
    with edited_manifest(bundle) as manifest:
        manifest["suslake"]["tables"]["sih_aih_reduzida"]["rows"] += 1
    found = findings(bundle, "rows")
    assert "sim_obitos RR 2019: the manifest records 7 rows, and 7 of them are gone" in found
    assert "sih_aih_reduzida: declared as" in found


def test_dangling_references_are_found_unless_skipped(received):
    edit_database(
        received / "meta.duckdb",
        """
        delete from datasets where dataset = 'sih_aih_reduzida';
        delete from codelists where codelist = 'sim_obitos.sexo';
        update codes set parent = 'nobody' where codelist = 'sim_obitos.racacor';
        insert into annotations values ('sim_obitos.racacor', 'none', 'colour', 'red', null)
        """,
    )
    found = findings(received)
    for expected in (
        f"describes {len(sus.REGISTRY) - 1} datasets",
        "publication of an unknown dataset: sih_aih_reduzida",
        "column of an unknown dataset: sih_aih_reduzida.",
        "unknown code list: sim_obitos.sexo",
        "unknown parent code: sim_obitos.racacor nobody",
        "annotation of an unknown code: sim_obitos.racacor none",
    ):
        assert expected in found
    assert findings(received, "references", references=False) == ""


@pytest.mark.parametrize("change", [{"rows": 1}, {"stemmer": "english"}])
def test_an_index_that_differs_from_its_declaration(received, change):
    with edited_manifest(received) as manifest:
        manifest["suslake"]["search"]["languages"]["pt"] |= change
    assert findings(received).startswith("search/pt.duckdb: declared as")
    shutil.rmtree(received / "search")
    assert "declared, and absent" in findings(received, "search")


def test_a_smaller_bundle_stands_alone(working, tmp_path):
    working.write("""
        create schema marts;
        create view marts.a_total as select 1;
        create view marts.deaths as from typed.sim_obitos;
        create or replace view marts.a_total as select count(*) from marts.deaths;
        create view marts.admissions as from typed.sih_aih_reduzida;
        create table marts.stored as from sim_obitos
    """)
    paper = tmp_path / "paper"
    published = working.cli("bundle", "publish", "--to", paper, "--dataset", "sim_obitos", "--ufs", "ac", "--json")
    assert published.code == 0, published.text
    assert published.json["suslake"]["derived_from"]["ufs"] == ["AC"]
    provenance = """
        from manifest.publications join manifest.publication_files using (publication_id)
        where dataset = 'sim_obitos' and uf = 'AC' order by ano
    """
    expected = working.query(provenance), working.query("from sim_obitos where _uf = 'AC' order by all")
    shutil.rmtree(working.data)
    assert findings(paper) == ""
    with sus.open_bundle(paper) as opened:
        assert (
            opened.query(provenance).fetchall(),
            opened.query("from sim_obitos order by all").fetchall(),
        ) == expected
        assert len(opened.publications()) == len(opened.rows("from manifest.publication_files")) == 2
        assert opened.query("from marts.a_total").fetchall() == [(8,)]
        marts = opened.query("select table_name from information_schema.tables where table_schema = 'marts'")
        assert sorted(marts.fetchall()) == [("a_total",), ("admissions",), ("deaths",)]
        assert opened.rows("from marts.admissions") == []
        assert opened.search("causa básica")


def test_a_wrong_request_for_a_smaller_bundle_writes_nothing(origin, received, tmp_path):
    new = tmp_path / "new"
    with unchanged(tmp_path), unchanged(origin.data):
        for arguments, message in (
            (("--to", new, "--dataset", "sim_obito"), "Did you mean sim_obitos"),
            (("--to", new, "--dataset", "sinan_dengue"), "suslake import sinan_dengue"),
            (("--to", new, "--year", "1999"), "passes the filters"),
            (("--to", received), "not empty"),
            (("--to", origin.places.lake / "inner"), "inside the lake"),
            (("--year", "2019"), "Add --to"),
        ):
            refused = origin.cli("bundle", "publish", *arguments)
            assert (refused.code, message in refused.err) == (2, True), refused.text
