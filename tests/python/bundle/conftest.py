"""One small published bundle of synthetic files. Tests take copies of it."""

import shutil

import pytest
from support.workspace import Workspace

import loaders as sus


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "origin" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.xdist_group("bundle"))


@pytest.fixture(scope="session")
def origin(tmp_path_factory):
    """Never written after this."""
    workspace = Workspace(tmp_path_factory.mktemp("origin"))
    workspace.put("AC", 2019, rows=5)
    workspace.put("RR", 2019, rows=7)
    workspace.put("AC", 2020, rows=3)
    workspace.put("AC", 2019, 1, rows=4)
    workspace.load("sim_obitos", "sih_aih_reduzida")
    published = workspace.cli("bundle", "publish")
    assert published.code == 0, published.text
    return workspace


@pytest.fixture
def received(origin, tmp_path):
    """A copy, byte for byte, whose stamp still names the original."""
    return shutil.copytree(origin.places.lake, tmp_path / "received", ignore=shutil.ignore_patterns("*.lock"))


@pytest.fixture
def bundle(received):
    """A copy that owns its stamp."""
    sus.normalize_lake_data_path(received, received / "parquet")
    for lock in received.glob("*.lock"):
        lock.unlink()
    return received


@pytest.fixture
def working(origin, workspace):
    """A workspace whose lake is its own, and holds the same rows."""
    shutil.copytree(origin.places.lake, workspace.places.lake)
    sus.normalize_lake_data_path(workspace.data, workspace.places.lake / "parquet")
    return workspace
