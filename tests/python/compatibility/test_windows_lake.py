"""The lake that release 9bd94c8 wrote on Windows, with absolute paths, opens in another folder on any system."""

import shutil

import pytest
from support.windows_lake import COUNTS, ROWS, absolute_paths, parquet_files, unpack_windows_lake

import loaders as sus
from loaders.lake.stamp import within_data_path


@pytest.fixture
def lake(workspace):
    return unpack_windows_lake(workspace.folder)


def history(workspace):
    with workspace.activated(), sus.LakeReader() as reader:
        last = reader.query("select max(snapshot_id) from ducklake_snapshots('lake')").fetchone()[0]
        return last, reader.query(f"select count(distinct texto) from meu_caso at (version => {last - 1})").fetchall()


def test_a_reader_gets_every_row_and_changes_nothing(workspace, lake):
    before = (lake / "lake.ducklake").read_bytes()
    assert workspace.cli("query", COUNTS, "--json").json == [ROWS]
    assert workspace.findings("meu_caso") == []
    assert (lake / "lake.ducklake").read_bytes() == before


def test_a_writer_makes_the_paths_relative_and_its_cleanup_takes_only_what_is_obsolete(workspace, lake):
    files, before = parquet_files(lake), history(workspace)
    assert len(absolute_paths(lake)) == 12

    assert workspace.cli("lake", "cleanup-files", "--before", "now", "--execute").code == 0

    assert absolute_paths(lake) == []
    assert [file.rpartition("/")[0] for file in files - parquet_files(lake)] == ["parquet/manifest/publications"] * 2
    assert workspace.query(COUNTS) == [tuple(ROWS.values())]
    assert history(workspace) == before
    assert before[1] == [(6507,)]


def test_published_in_place_it_is_a_bundle_that_checks_elsewhere(workspace, lake):
    assert workspace.cli("bundle", "publish").code == 0
    copy = shutil.move(lake, workspace.folder / "bundle")

    checked = workspace.cli("bundle", "check", copy)

    assert checked.code == 0, checked.text
    assert absolute_paths(copy) == []


@pytest.mark.parametrize(
    ("path", "place"),
    [
        ("C:/main/t/parquet/main/t/_uf=AC/_ano=2020/adopted-1.parquet", "main/t/_uf=AC/_ano=2020/adopted-1.parquet"),
        ("//server/share/parquet/manifest/pins/", "manifest/pins/"),
        ("d:/main/t/ducklake-1.parquet", "main/t/ducklake-1.parquet"),
        ("C:/meus/dados/planilha.parquet", None),
        ("s3://bucket/main/t/ducklake-1.parquet", None),
        ("/home/ana/parquet/main/t/ducklake-1.parquet", None),
    ],
)
def test_only_a_lakes_own_windows_paths_are_rewritten(path, place):
    assert within_data_path(path) == place
