"""A copy never writes or deletes in the original, however it was made."""

import os
import shutil
from datetime import UTC, datetime
from functools import partial

import pytest
from support.bundles import digests, unchanged
from support.workspace import Workspace

import loaders as sus

COUNTS = {"AC 2019": 5, "RR 2019": 7, "AC 2020": 3}


def destroy_history(lake):
    """Deletes the deaths of 2019, and every file of the admissions."""
    lake.query("delete from sim_obitos where _ano = 2019; delete from sih_aih_reduzida")
    lake.expire_snapshots(older_than=datetime.now(UTC), dry_run=False)
    assert lake.cleanup_files(older_than=datetime.now(UTC), dry_run=False)


def copy_of(workspace, tmp_path, **options):
    copy = Workspace(tmp_path / "copy")
    shutil.copytree(workspace.data, copy.data, **options)
    return copy


@pytest.mark.parametrize("copy_function", [shutil.copy2, os.link, os.symlink], ids=["bytes", "links", "symlinks"])
def test_replace_expire_and_cleanup_leave_the_original_as_it_was(working, tmp_path, copy_function):
    copy = copy_of(working, tmp_path, copy_function=copy_function)
    with unchanged(working.data):
        copy.put("AC", 2020, rows=9, seed=1)
        copy.load("sim_obitos", "--policy", "replace")
        with sus.Lake(copy.data) as lake:
            destroy_history(lake)
        assert copy.counts() == {"AC 2020": 9}
    assert working.counts() == COUNTS


@pytest.mark.dbt
def test_bare_dbt_follows_a_copied_lake(working, tmp_path):
    copy = copy_of(working, tmp_path)
    copy.put("RR", 2019, rows=2, seed=1)
    with unchanged(working.data):
        assert copy.cli("fetch", "sim_obitos", "--policy", "replace").code == 0
        built = copy.dbt("run", "--select", "sim_obitos")
    assert built.code == 0, built.text
    shutil.rmtree(working.data)
    assert copy.counts() == COUNTS | {"RR 2019": 2}


def test_readers_of_a_copied_or_moved_lake_use_its_own_files_and_write_nothing(working, tmp_path):
    copy = copy_of(working, tmp_path)
    with sus.Lake(working.data) as original:
        destroy_history(original)
    with unchanged(copy.data):
        assert sus.inspect_bundle(copy.data).verdict.startswith("copied")
        assert copy.value("select count(n_aih) from sih_aih_reduzida where n_aih > '0'") == 4
        shutil.rmtree(working.data)
        assert copy.counts() == COUNTS
    assert not working.data.exists()


def test_open_bundle_on_a_copy(origin, received):
    with unchanged(origin.data):
        with unchanged(received), sus.open_bundle(received, data=sus.Embedded()) as opened:
            assert opened.data_path == f"{received.as_posix()}/parquet/"
            with pytest.raises(sus.BundleDataPathError, match="copy"):
                destroy_history(opened)
        at_original = sus.At(origin.places.lake / "parquet")
        with sus.open_bundle(received, data=at_original) as opened, pytest.raises(sus.BundleDataPathError):
            destroy_history(opened)
        with sus.open_bundle(received) as opened:
            destroy_history(opened)
            assert opened.query("select count(dtobito) from sim_obitos").fetchall() == [(3,)]


def without_parquet(working, tmp_path):
    return copy_of(working, tmp_path, ignore=shutil.ignore_patterns("parquet"))


def with_linked_parquet(working, tmp_path):
    parquet = working.places.lake / "parquet"
    parquet.symlink_to(parquet.rename(tmp_path / "disk"))
    working.write("select 1")
    return copy_of(working, tmp_path, symlinks=True)


def of_a_rebound_lake(working, tmp_path):
    sus.normalize_lake_data_path(working.data, (working.places.lake / "parquet").rename(tmp_path / "disk"))
    return copy_of(working, tmp_path)


@pytest.mark.parametrize("make", [without_parquet, with_linked_parquet, of_a_rebound_lake])
def test_a_copy_that_shares_the_data_only_reads(working, tmp_path, make):
    copy = make(working, tmp_path)
    assert copy.counts() == COUNTS
    assert sus.inspect_bundle(copy.data).verdict.startswith("borrowed")
    with unchanged(working.data), unchanged(tmp_path / "disk"):
        for write in (sus.Lake, sus.publish_bundle):
            with pytest.raises(sus.SuslakeError, match="only reads|link out"):
                write(copy.data)
        with sus.open_bundle(copy.data) as opened, pytest.raises(sus.BundleDataPathError):
            destroy_history(opened)
    working.write("delete from sim_obitos where _ano = 2020")


@pytest.mark.parametrize("make", [with_linked_parquet, of_a_rebound_lake])
def test_shared_data_stays_the_originals_when_that_moves(working, tmp_path, make):
    copy = make(working, tmp_path)
    moved = working.data.rename(tmp_path / "moved")
    before = digests(tmp_path / "disk")
    with sus.open_bundle(copy.data) as opened, pytest.raises(sus.BundleDataPathError, match="--force"):
        destroy_history(opened)
    assert digests(tmp_path / "disk") == before
    sus.Lake(moved).close()
    shutil.rmtree(moved)
    sus.normalize_lake_data_path(copy.data, tmp_path / "disk", force=True)
    with sus.Lake(copy.data) as lake:
        destroy_history(lake)


def test_a_copy_of_a_split_bundle_does_not_write_in_its_storage(bundle, tmp_path):
    sus.normalize_lake_data_path(bundle, "http://127.0.0.1:1/parquet/")
    copy = shutil.copytree(bundle, tmp_path / "copy")
    with sus.open_bundle(copy) as opened, pytest.raises(sus.BundleDataPathError, match="only reads"):
        opened.optimize()


def test_an_import_into_a_published_lake_works_beside_a_reader(working):
    working.put("AP", 2019, rows=2)
    count = "select count(dtobito) from sim_obitos"
    working.write("select 1")
    with sus.LakeReader(working.data) as reader:
        reader.connection.begin()
        ask = partial(reader.rows, count)
        before = ask()
        working.load("sim_obitos")
        assert ask() == before
    assert working.value(count) == 17
