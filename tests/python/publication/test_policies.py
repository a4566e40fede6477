"""Every cell of the policy table, decided by one bare `dbt build`: a year for each policy, a state for each case."""

import re
import shutil

import pytest
from support.services import LAKE_KINDS, workspace_on
from support.workspace import Workspace

pytestmark = [pytest.mark.dbt, pytest.mark.xdist_group("policies")]

YEARS = {None: 2011, "append": 2012, "skip_same": 2013, "error_if_exists": 2014, "replace": 2015}
ABSENT, SAME, CHANGED, UNMANAGED, MIXED, EMPTIED, SHORT = "AC", "AL", "AM", "AP", "BA", "CE", "DF"
OLD, NEW, STRAY = 5, 7, 2

# Rows, active publications and the recorded failure, after the build.
EXPECTED = {
    **{(policy, ABSENT): (NEW, 1, None) for policy in YEARS},
    (None, SAME): (OLD, 1, None),
    (None, CHANGED): (OLD, 1, None),
    ("append", SAME): (2 * OLD, 2, None),
    ("append", CHANGED): (OLD + NEW, 2, None),
    ("skip_same", SAME): (OLD, 1, None),
    ("skip_same", CHANGED): (OLD, 1, "source_differs"),
    ("error_if_exists", SAME): (OLD, 1, "scope_exists"),
    ("error_if_exists", CHANGED): (OLD, 1, "scope_exists"),
    ("replace", SAME): (OLD, 1, None),
    ("replace", CHANGED): (NEW, 1, None),
    ("replace", EMPTIED): (OLD, 1, "empty_replacement"),
    **{(policy, UNMANAGED): (STRAY, 0, "unmanaged_rows") for policy in YEARS},
    **{(policy, MIXED): (OLD + STRAY, 1, "unmanaged_rows") for policy in YEARS},
    ("append", UNMANAGED): (STRAY + NEW, 1, None),
    ("append", MIXED): (2 * OLD + STRAY, 2, None),
    ("skip_same", SHORT): (OLD - 1, 1, "missing_rows"),
    ("replace", SHORT): (OLD, 1, None),
}


def state_of(lake):
    found = lake.query("""
        select _ano, _uf, count(*),
            (select count(*) from manifest.publications where active and (uf, ano) = (_uf, _ano)),
            (select string_agg(code) from manifest.attempts where (uf, ano) = (_uf, _ano))
        from sim_obitos group by _ano, _uf
    """)
    return {row[:2]: row[2:] for row in found}


def contents_of(lake):
    """All that a lake holds, but for the times and the batch ids, which no two runs share."""
    tables = "select schema_name || '.' || table_name from duckdb_tables() where database_name = 'lake'"
    kept = "columns(lambda name: name not similar to '(published|settled|attempted)_at|batch_id')"
    contents = {name: lake.query(f"select {kept} from {name} order by all") for (name,) in lake.query(tables)}
    views = "select schema_name, view_name, sql from duckdb_views() where database_name = 'lake' order by all"
    return contents | {"views": lake.query(views), "staged": {path.name for path in lake.places.staging.glob("*/*")}}


@pytest.fixture(scope="module", params=LAKE_KINDS)
def lake(tmp_path_factory, request):
    lake = workspace_on(request.param, tmp_path_factory.mktemp("policies"))
    for policy, uf in EXPECTED:
        if uf not in (ABSENT, UNMANAGED):
            lake.put(uf, YEARS[policy], rows=OLD)
    lake.put("AC", 2010, rows=OLD)
    for uf in ("AC", "RR"):
        lake.put(uf, 2016, rows=OLD)
    lake.put("AC", 2020, 1, rows=OLD)
    lake.put("AC", 2020, 2, rows=OLD)
    lake.load("sim_obitos", "sih_aih_reduzida")
    lake.write(f"""
        insert into sim_obitos (_uf, _ano)
        from unnest(['{UNMANAGED}', '{MIXED}']), range(2011, 2016), (select unnest(range({STRAY}))) as copies (n)
        select #1, #2;
        delete from sim_obitos where _uf = '{SHORT}' and contador = '1'
    """)
    for policy, uf in EXPECTED:
        if uf in (ABSENT, CHANGED, UNMANAGED, EMPTIED):
            lake.put(uf, YEARS[policy], rows=0 if uf == EMPTIED else NEW, seed=1)
    lake.put("AC", 2020, 1, rows=NEW, DIAGSEC1=["A00"] * NEW, DIAS_PERM=None)
    lake.put("GO", YEARS["replace"], content=b"<html>")
    lake.fetches = {
        policy: lake.cli("fetch", "sim_obitos", "--year", year, "--run-id", f"it's {{{{ {year} }}}}", *flag)
        for policy, year in YEARS.items()
        for flag in [["--policy", policy] if policy else []]
    }
    lake.cli("fetch", "sih_aih_reduzida", "--months", 1, "--policy", "replace")
    for uf, flags in (("AC", ["--force"]), ("RR", [])):
        lake.put(uf, 2016).unlink()
        lake.put(uf, 2016, rows=NEW, release="prelim")
        lake.cli("fetch", "sim_obitos", "--year", 2016, "--ufs", uf, "--policy", "replace", *flags)
    lake.twin = shutil.copytree(lake.folder, tmp_path_factory.mktemp("twin") / "twin")
    lake.first = lake.dbt("build", "--select", "sim_obitos", "sih_aih_reduzida")
    lake.state = state_of(lake)
    lake.contents = None if lake.extra_environment else contents_of(lake)
    return lake


@pytest.mark.parametrize(("policy", "uf"), EXPECTED)
def test_policy_table(lake, policy, uf):
    assert lake.state[YEARS[policy], uf] == EXPECTED[policy, uf]


def test_a_preliminary_file_replaces_a_final_one_only_by_force(lake):
    assert (lake.state[2016, "AC"], lake.state[2016, "RR"]) == ((NEW, 1, None), (OLD, 1, "final_to_prelim"))


def test_refusals_fail_the_build_and_are_named(lake):
    assert lake.first.code == 1
    assert "sim_obitos AM 2013 refused: already published from another file" in lake.first.out


def test_import_makes_the_same_lake_and_says_the_same(lake):
    if lake.extra_environment:
        pytest.skip("a shared lake cannot be copied")
    twin = Workspace(lake.twin)
    # These scopes are published already, so the import has only the staged packages to settle.
    result = twin.load("sim_obitos", "sih_aih_reduzida", "--year", "2010,2020", "--months", 2, "--json", code=1)

    assert len(lake.contents) == 11 and contents_of(twin) == lake.contents
    failed = [each for each in result.json["outcomes"] if each["status"] == "failed"]
    codes = {code for _, _, code in EXPECTED.values() if code} | {"not_a_table", "final_to_prelim"}
    assert {each["code"] for each in failed} == codes
    assert f"{len(failed)} of the staged scopes could not be published" in lake.first.out
    assert all(each["reason"] in lake.first.out for each in failed)
    assert len(result.json["problems"]) > 5 and all(line in lake.first.out for line in result.json["problems"])


def test_no_policy_says_that_the_file_changed(lake):
    assert "sim_obitos AM 2011: the source's file has changed" in lake.fetches[None].out


def test_the_dbt_tests_name_what_they_find(lake):
    assert re.search(r"FAIL \d+ scopes_match_manifest_sim_obitos", lake.first.out)
    assert "sim_obitos AP 2012: 2 unmanaged rows" in lake.first.out
    assert "sim_obitos DF 2013: the manifest records 5 rows, and 1 of them are gone" in lake.first.out
    assert "sim_obitos AL 2012: 2 active publications" in lake.first.out


def test_replace_retires_and_records_under_the_run_id(lake):
    history = lake.query(
        "select active, rows, policy, run_id from manifest.publications where uf = 'AM' and ano = 2015 order by 1"
    )
    assert [row[:3] for row in history] == [(False, OLD, "default"), (True, NEW, "replace")]
    assert history[1][3] == "it's {{ 2015 }}"


def test_replace_takes_exactly_one_month(lake):
    assert lake.counts("sih_aih_reduzida") == {"AC 2020-01": NEW, "AC 2020-02": OLD}


def test_new_columns_are_added_and_missing_ones_are_null(lake):
    assert "sih_aih_reduzida: new columns diagsec1" in lake.first.out
    assert lake.query("select _mes, count(diagsec1), count(dias_perm) from sih_aih_reduzida group by 1 order by 1") == [
        (1, NEW, 0),
        (2, 0, OLD),
    ]


def test_a_second_build_changes_nothing_and_still_warns(lake):
    snapshot = lake.value("from lake.current_snapshot()")
    again = lake.dbt("build", "--select", "sim_obitos", "sih_aih_reduzida", "--full-refresh")
    assert lake.value("from lake.current_snapshot()") == snapshot
    assert "sim_obitos AM 2013: refused and not yet resolved" in again.out
    assert "could not be published" not in again.out


def test_vars_override_refused_packages_without_the_source(lake):
    lake.files.rename(lake.folder / "gone")
    if lake.extra_environment:
        lake.publish(policy="replace")  # --vars costs a full parse, and how it arrives is the same on any lake
    else:
        lake.dbt("build", "--select", "sim_obitos", "--vars", "{suslake_policy: replace}")
    after = state_of(lake)
    assert after[2013, CHANGED][:2] == after[2014, CHANGED][:2] == (NEW, 1)
    assert after[2015, EMPTIED][0] == OLD
    assert after[2011, UNMANAGED][:2] == (STRAY, 0)


@pytest.mark.long
def test_a_variable_without_the_prefix_is_refused_and_replaces_nothing(workspace):
    workspace.put("AC", 2019, rows=5)
    workspace.load("sim_obitos")
    workspace.put("AC", 2019, rows=7)
    assert workspace.cli("fetch", "sim_obitos", "--policy", "replace").code == 0
    built = workspace.dbt("run", "--select", "sim_obitos", "--vars", "{policy: error_if_exists}")
    assert built.code != 0 and "Rename it to suslake_policy" in built.out
    assert workspace.counts() == {"AC 2019": 5}
