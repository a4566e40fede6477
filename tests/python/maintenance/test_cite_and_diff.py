import hashlib
import shutil

import pytest

import loaders as sus
from loaders.query.citation import cite

pytestmark = pytest.mark.xdist_group("maintenance")
RR = ("sim_obitos", "--uf", "RR", "--year", "2019")


def tidy(workspace):
    for words in (
        ["optimize"],
        ["expire-snapshots", "--before", "now"],
        ["cleanup-files", "--before", "now"],
    ):
        assert workspace.cli("lake", *words, "--execute").code == 0


def test_a_citation_names_files_hashes_dates_and_the_snapshot(template):
    [file] = template.files.rglob("DORR2019.dbc")
    downloaded, snapshot = template.query(
        "select timezone('UTC', downloaded_at)::date, (from lake.current_snapshot()) "
        "from manifest.publication_files where uri like '%DORR2019.dbc'"
    )[0]
    citation = template.cli("cite", *RR, "--json").json
    for text in (citation["abnt"], citation["bibtex"]):
        assert f"DORR2019.dbc, SHA-256 {hashlib.sha256(file.read_bytes()).hexdigest()}" in text
        assert f"baixado em {downloaded}" in text
        assert f"snapshot {snapshot}" in text
        assert "DOAC" not in text
    assert template.cli("cite", "sim_obitos", "--year", "2001").code == 1
    assert "Did you mean sim_obitos" in template.cli("cite", "sim_obito").err


def test_bibtex_keeps_names_and_addresses_as_text(loaded):
    loaded.write(r"update manifest.publication_files set uri = 'file:///a} b/\input{x}%' || chr(10) || '.dbc'")
    with sus.LakeReader(loaded.data) as lake:
        bibtex = cite(lake, ["sim_obitos"], pin="50% } & $").bibtex
    assert "url = {file:///a%7D%20b/}" in bibtex
    assert r"\textbackslash{}input\textbraceleft{}x\textbraceright{}\% .dbc" in bibtex
    assert r"50\% \textbraceright{} \& \$" in bibtex
    assert bibtex.count("{") == bibtex.count("}")


def test_a_pin_keeps_its_numbers_through_maintenance_until_unpinned(loaded):
    name, count = "tese d'água {{ 1 }}", "select count(*) as n from typed.sim_obitos"
    pinned = loaded.cli("cite", *RR, "--pin", name, "--json").json
    assert loaded.cli("cite", *RR, "--pin", name, "--json").json == pinned
    loaded.put("RR", 2019, rows=9, NOVA=["x"] * 9)
    loaded.load(*RR, "--policy", "replace")
    assert loaded.cli("cite", "--pin", name).code == 2
    tidy(loaded)

    assert loaded.cli("query", count, "--json").json == [{"n": 14}]
    assert loaded.cli("query", count, "--json", "--at", name).json == [{"n": 10}]
    assert loaded.cli("cite", *RR, "--at", name, "--json").json == pinned
    assert [pin["name"] for pin in loaded.cli("cite", "--pins", "--json").json] == [name]
    assert "columns added: nova" in loaded.cli("diff", *RR).out

    assert loaded.cli("cite", "--unpin", name).code == 0
    tidy(loaded)
    assert "no pin" in loaded.cli("query", count, "--at", name).err
    assert "expired" in loaded.cli("query", count, "--at", pinned["snapshot"]).err
    assert "history has expired" in loaded.cli("diff", *RR).out


def test_a_number_is_not_a_pins_name_and_a_failed_citation_pins_nothing(loaded):
    assert loaded.cli("cite", "--pin", "2026").code == 2
    assert loaded.cli("cite", "sim_obito", "--pin", "a").code == 2
    assert loaded.value("select count(*) from manifest.pins") == 0


def test_diff_counts_rows_as_multisets_and_follows_a_run(loaded):
    def publish(run, causes, **columns):
        same = {
            "CONTADOR": None,
            "IDADE": None,
            "SEXO": None,
            "RACACOR": None,
            "DTOBITO": ["01012019"] * len(causes),
        }
        loaded.put("RR", 2019, rows=len(causes), CAUSABAS=causes, **same | columns)
        assert loaded.load(*RR, "--policy", "replace", "--run-id", run).code == 0

    assert "nothing was replaced" in loaded.cli("diff", *RR).out
    loaded.cli("lake", "delete-scope", *RR)
    publish("a", ["A", "A", "A", "B", ""], SEXO=["1"] * 5)
    publish("b", ["", "C", "B", "A"], NOVA=["x"] * 4)
    assert loaded.cli("diff", "--run-id", "a", "--json").json[0]["verdict"] == "nothing_replaced"
    loaded.cli("lake", "delete-scope", *RR)
    assert loaded.cli("diff", "sim_obitos", "--run-id", "b").out == (
        "sim_obitos RR 2019: 1 rows added and 2 removed (5 before, 4 after); "
        "columns added: nova; columns removed: sexo.\n"
    )
    assert loaded.cli("diff", "--run-id", "unknown").code == 1


def test_a_real_republish_holds_the_same_rows(workspace, shared):
    path = workspace.put("AC", 2021, 1)
    for edition in ("v2", "v4"):
        shutil.copyfile(shared / "datasus" / "republished" / edition / "RDAC2101.dbc", path)
        workspace.touch(path)
        workspace.load("sih_aih_reduzida", "--policy", "replace")
    assert workspace.cli("diff", "sih_aih_reduzida").out == "sih_aih_reduzida AC 2021-01: the same 3,933 rows.\n"


def test_a_filter_at_a_pin_finds_values_that_the_table_no_longer_has(loaded):
    loaded.cli("cite", "--pin", "antes")
    loaded.cli("lake", "delete-scope", *RR)
    tidy(loaded)
    found = loaded.cli("query", "select contador from sim_obitos where _uf = 'RR'", "--at", "antes", "--json")
    assert len(found.json) == 5
