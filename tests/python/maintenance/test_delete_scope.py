import pytest

import loaders as sus

pytestmark = pytest.mark.xdist_group("maintenance")
ADMISSIONS = "sih_aih_reduzida"


def test_a_year_covers_its_months_in_one_snapshot(loaded):
    snapshots = loaded.value("select count(*) from lake.snapshots()")
    with loaded.activated(), sus.Lake.local() as lake:
        result = lake.delete_scope(ADMISSIONS, sus.ScopeKey(uf="RR", ano=2023))
        retired = {str(row["scope"]) for row in lake.publications() if not row["active"]}
    assert (result.rows_deleted, result.publications_retired) == (10, 2)
    assert retired == {"RR 2023-01", "RR 2023-02"}
    assert loaded.counts(ADMISSIONS) == {"RR 2022-12": 5, "AC 2023-01": 5}
    assert loaded.value("select count(*) from lake.snapshots()") == snapshots + 1


def test_a_dry_run_counts_what_the_command_then_deletes(loaded):
    command = (
        "lake",
        "delete-scope",
        "SIH-aih-reduzida",
        "--uf",
        "rr, ac",
        "--year",
        "2023",
        "--months",
        "01",
    )
    assert "10 rows would be deleted, 2 publications" in loaded.cli(*command, "--dry-run").out
    assert len(loaded.counts(ADMISSIONS)) == 4
    assert loaded.cli(*command, "--json").json["rows_deleted"] == 10
    assert loaded.counts(ADMISSIONS) == {"RR 2022-12": 5, "RR 2023-02": 5}
    assert "0 rows deleted" in loaded.cli(*command, "--execute").out


def test_a_forgotten_or_foreign_filter_deletes_nothing(loaded):
    for words, message in (
        (["sim_obitos"], "every state"),
        (["sim_obitos", "--uf", "RR"], "every year"),
        (["sim_obitos", "--uf", "", "--year", "2019", "--all"], "filter is empty"),
        (["sim_obitos", "--uf", "RR", "--year", "2019", "--months", "1"], "not published by month"),
        (["sim_obito", "--uf", "RR", "--year", "2019"], "Did you mean sim_obitos"),
    ):
        result = loaded.cli("lake", "delete-scope", *words)
        assert result.code == 2
        assert message in result.err
    assert loaded.counts() == {"AC 2019": 5, "RR 2019": 5}
    assert "10 rows deleted" in loaded.cli("lake", "delete-scope", "sim_obitos", "--year", "2019", "--all").out


def test_unmanaged_rows_are_reported_and_can_go_alone(loaded):
    loaded.write("insert into sim_obitos (_uf, _ano) values ('RR', 2019), ('AC', 2019), (null, null), ('ZZ', 1)")
    status = loaded.cli("status", "sim_obitos", "--json").json["datasets"][0]
    assert [finding["kind"] for finding in status["findings"]] == ["unmanaged_rows"] * 4
    assert "AC 2019: 1 unmanaged rows" in loaded.cli("cite", "sim_obitos", "--uf", "AC").err

    whole = loaded.cli("lake", "delete-scope", "sim_obitos", "--uf", "RR", "--year", "2019").out
    assert "6 rows deleted, 1 publications retired" in whole
    assert "1 unmanaged rows were present" in whole
    assert "3 rows deleted, 0 publications" in loaded.cli("lake", "delete-scope", "sim_obitos", "--unmanaged").out
    assert loaded.counts() == {"AC 2019": 5}
    assert loaded.findings() == []


def test_deleting_resolves_failures_and_no_refused_package_comes_back(loaded):
    loaded.put("RR", 2019, seed=1)
    loaded.put("RR", 2020, content=b"not a table")
    loaded.load("sim_obitos", "--ufs", "RR", "--policy", "skip_same", code=1)
    assert loaded.cli("status", "sim_obitos", "--offline", "--check").code == 1

    result = loaded.cli("lake", "delete-scope", "sim_obitos", "--uf", "RR", "--year", "2019-2020", "--json")
    assert result.json["failures_resolved"] == 2
    assert loaded.cli("status", "sim_obitos", "--offline", "--check").code == 0
    loaded.publish("replace")
    assert loaded.counts() == {"AC 2019": 5}
    assert not list(loaded.places.staging.glob("*/*/manifest.json"))
