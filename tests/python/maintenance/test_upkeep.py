"""Compaction, expiry and cleanup. test_model.py checks that they keep every row and snapshot right."""

import os
import re
import shutil
from datetime import UTC, datetime, timedelta, timezone

import pytest
from support.workspace import CHECKOUT, Workspace

import loaders as sus
from loaders.lake.sql_functions import register_functions
from loaders.staging.packages import Staging

pytestmark = pytest.mark.xdist_group("maintenance")
LONG_AGO = "2001-01-01T00:00:00+00:00"


def parquet_files(workspace):
    return set(workspace.places.lake.rglob("*.parquet"))


def leave(path, old=True):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"left by a kill")
    for each in (path, path.parent) if old else ():
        os.utime(each, (1e9, 1e9))
    return path


def test_each_command_is_a_dry_run_until_executed(loaded, template):
    originals = parquet_files(template)
    loaded.cli("lake", "delete-scope", "sim_obitos", "--year", "2019", "--all")
    files, snapshots = parquet_files(loaded), loaded.query("select snapshot_id from lake.snapshots()")
    assert "manifest.packages" in loaded.cli("lake", "optimize").out
    preview = loaded.cli("lake", "expire-snapshots", "--before", "now", "--json").json["snapshots"]
    assert len(preview) == len(snapshots) - 1
    assert loaded.query("select snapshot_id from lake.snapshots()") == snapshots

    tables = {t["table"]: t for t in loaded.cli("lake", "optimize", "--execute", "--json").json["tables"]}
    assert (tables["manifest.packages"]["files_before"], tables["manifest.packages"]["files_after"]) == (3, 1)
    assert "0 snapshots expired" in loaded.cli("lake", "expire-snapshots", "--before", LONG_AGO, "--execute").out
    loaded.cli("lake", "expire-snapshots", "--before", "now", "--execute")
    assert loaded.value("select count(*) from lake.snapshots()") == 1

    doomed = loaded.cli("lake", "cleanup-files", "--before", "now", "--dry-run", "--json").json["files"]
    assert files <= parquet_files(loaded)
    assert loaded.cli("lake", "cleanup-files", "--before", "now", "--execute", "--json").json["files"] == doomed
    assert not [path for path in parquet_files(loaded) if path.parent.name == "sim_obitos"]
    assert len(loaded.counts("sih_aih_reduzida")) == 4
    assert parquet_files(template) == originals, "cleaning a copy reached the original"


def test_the_python_methods_compact_at_once_and_only_preview_the_rest(loaded):
    loaded.write("insert into sim_obitos (_uf) values ('AC')")
    with loaded.activated(), sus.Lake.local() as lake:
        lake.connection.execute("set global timezone = 'Pacific/Kiritimati'")  # its date is often UTC's tomorrow
        assert [(t["files_before"], t["files_after"]) for t in lake.optimize("sim_obitos")] == [(2, 1)]
        now = datetime.now(UTC)
        assert lake.expire_snapshots(older_than=now) == lake.expire_snapshots(older_than=now) != []
        assert len(lake.cleanup_files(older_than=now)) == len(lake.cleanup_files(older_than=now)) == 2
        # The same moments, on other clocks.
        for session in ("America/Rio_Branco", "Asia/Tokyo"):
            lake.connection.execute(f"set timezone = '{session}'")
            assert len(lake.cleanup_files(older_than=now.astimezone(timezone(timedelta(hours=-5))))) == 2
            earlier = (now - timedelta(hours=1)).astimezone(timezone(timedelta(hours=9)))
            assert lake.cleanup_files(older_than=earlier) == lake.expire_snapshots(older_than=earlier) == []
        with pytest.raises(ValueError, match="time zone"):
            lake.expire_snapshots(older_than=datetime(2026, 8, 1))
        with pytest.raises(sus.UsageError, match="Did you mean sim_obitos"):
            lake.optimize("sim_obito")
        assert "WriterBusyError" in loaded.cli("lake", "optimize").err


@pytest.mark.parametrize("cutoff", ["2026-08-01", "2026-08-01T00:00:00", "01/08/2026", ""])
def test_a_cutoff_needs_a_time_zone(workspace, cutoff):
    result = workspace.cli("lake", "expire-snapshots", "--before", cutoff)
    assert result.code == 2
    assert "time zone" in result.err


def test_maintenance_does_not_create_a_lake(workspace):
    for words in (
        ["lake", "optimize", "--execute"],
        ["lake", "cleanup-files", "--before", "now"],
        ["lake", "delete-scope", "sim_obitos", "--all"],
        ["cite", "--pin", "a"],
    ):
        result = workspace.cli(*words)
        assert result.code == 1
        assert "no lake" in result.err
    assert not workspace.data.exists()


def test_cleanup_takes_what_a_kill_left_before_the_cutoff(loaded, caplog):
    staging = Staging(loaded.places)
    table = loaded.places.lake / "parquet" / "main" / "sim_obitos"
    loaded.put("AC", 2020)
    loaded.cli("fetch", "sim_obitos", "--year", "2020")
    kept = [leave(table / "new.parquet", old=False), leave(staging.downloads / "new", old=False)]
    kept += [leave(staging.runs / "unfinished.json")]
    orphan = leave(table / "orphan.parquet")
    temporary = [leave(staging.downloads / "partial"), leave(staging.drafts / "draft" / "part1.parquet")]
    command = ("lake", "cleanup-files", "--before", "2010-01-01T00:00:00Z")

    assert "3 files would be deleted" in loaded.cli(*command).out
    with staging.exclusively(on_wait=pytest.fail):
        assert "1 files deleted" in loaded.cli(*command, "--execute").out
    assert "A fetch is running" in caplog.text
    assert not orphan.exists()
    assert all(path.exists() for path in temporary)

    loaded.cli(*command, "--execute")
    assert not any(path.exists() for path in temporary)
    assert all(path.exists() for path in kept)
    loaded.publish()
    assert loaded.counts() == {"AC 2019": 5, "RR 2019": 5, "AC 2020": 5}


def test_cleanup_never_reaches_a_lake_that_its_path_matches_as_a_pattern(template, tmp_path):
    odd, neighbour = Workspace(tmp_path / "lake[1]"), Workspace(tmp_path / "lake1")
    for each in (odd, neighbour):
        shutil.copytree(template.data, each.data)
    files = parquet_files(neighbour)
    odd.cli("lake", "cleanup-files", "--before", "now", "--execute")
    assert parquet_files(neighbour) == files


@pytest.mark.dbt
def test_the_documented_rebuild_leaves_the_legacy_lake_untouched(loaded, monkeypatch, capsys):
    loaded.write("update sim_obitos set _publication_id = null")
    loaded.write("insert into sim_obitos (_uf, _ano) values ('RR', 2019); drop schema manifest cascade")
    loaded.data.rename(loaded.folder / "old")
    before = {path: path.read_bytes() for path in (loaded.folder / "old").rglob("*") if path.is_file()}
    manual = (CHECKOUT / "docs" / "maintenance.md").read_text(encoding="utf-8")
    recipe = re.search(r"## Rebuild a legacy lake.*?```python\n(.*?)```", manual, re.S)[1]

    monkeypatch.chdir(loaded.folder)
    with loaded.activated():
        exec(recipe, {})
        assert capsys.readouterr().out == "RR 2019: 6 rows before, 5 now\n"
        exec(recipe, {})
    with sus.LakeReader("new") as lake:
        assert [(str(p["scope"]), p["run_id"]) for p in lake.publications()] == [
            ("AC 2019", "rebuild-01"),
            ("RR 2019", "rebuild-01"),
        ]
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.dbt
@pytest.mark.long
def test_dbt_runs_the_same_operations(loaded, tmp_path):
    def operation(workspace, name, arguments):
        return workspace.dbt("run-operation", name, "--args", arguments)

    deleted = operation(loaded, "delete_scope", "{dataset: sih_aih_reduzida, ufs: rr, years: 2023, months: 1-3}")
    assert "rows deleted: 10" in deleted.out
    assert loaded.counts("sih_aih_reduzida") == {"RR 2022-12": 5, "AC 2023-01": 5}

    partial = leave(Staging(loaded.places).downloads / "partial")
    cleaned = operation(loaded, "cleanup_files", "{before: 2010-01-01T00:00:00-03:00, dry_run: false}")
    assert cleaned.code == 0, cleaned.text
    assert not partial.exists()

    nowhere = Workspace(tmp_path / "nowhere")
    refused = operation(nowhere, "optimize", "{dry_run: false}")
    assert refused.code == 1
    assert "no lake" in refused.out
    assert not nowhere.data.exists()


def test_the_macros_check_their_own_arguments(loaded):
    with sus.Lake(loaded.data) as lake:
        register_functions(lake.connection, lake.places)
        for name, arguments, message in (
            ("expire_snapshots", {"before": "2026-08-01 00:00:00"}, "time zone"),
            ("cleanup_files", {}, "time zone"),
            ("optimize", {"table": "nada"}, "no table nada"),
            ("delete_scope", {"dataset": "sim_obitos", "ufs": "RR"}, "every year"),
            ("delete_scope", {"dataset": "sim_obitos", "all": "false"}, "every state"),
            ("delete_scope", {"dataset": "sim_obitos", "ufs": "", "all": True}, "state filter is empty"),
            ("delete_scope", {"dataset": "sim_obitos", "years": "2020-2019", "all": True}, "runs backwards"),
        ):
            with pytest.raises(sus.SuslakeError, match=message):
                getattr(lake.macros, name)(**arguments)
